#include "render/world/canvas.hpp"

namespace gabion::render {

void Canvas::lay(const std::array<Point, 4>& corners, Point anchor, UvRect uv, Tint tint) {
    std::array<Vec3, 4> placed{};
    for (std::size_t each = 0; each < corners.size(); ++each)
        placed[each] = {corners[each],
                        ground_ != nullptr ? ground_->surface_in(ground_->nearest_tile(anchor), corners[each]) : 0};
    add_quad(mesh_, placed, uv, tint.premultiplied());
}

void Canvas::icon(std::string_view name, Point middle, float side, Tint tint, Radians heading) {
    if (name.empty()) return;
    const Sprite& sprite = atlas_[name];
    const Point size = sprite.high - sprite.low;
    const Point half = size * (side / 2 / std::max({size.x, size.y, 0.001F}));
    const auto corner = [&](float x, float y) { return middle + turned(half * Point(x, y), toward(heading)); };
    lay({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)}, middle, sprite.uv, tint);
}

void Canvas::line(Point from, Point to, float width, Tint tint) {
    const Point aside = turned({0, width / 2}, toward(heading_of(to - from)));
    const std::int32_t pieces = ground_ != nullptr ? 1 + floored(length_of(to - from) * 1.9F) : 1;
    for (std::int32_t piece = 0; piece < pieces; ++piece) {
        const Point start = blend(from, to, real(piece) / real(pieces));
        const Point end = blend(from, to, real(piece + 1) / real(pieces));
        lay({start - aside, end - aside, end + aside, start + aside}, (start + end) / 2.F, Atlas::white(), tint);
    }
}

void Canvas::dashes(Point from, Point to, float width, Tint tint) {
    const std::int32_t count = 1 + floored(length_of(to - from) / (width * 8));
    for (std::int32_t dash = 0; dash < count; ++dash)
        line(blend(from, to, real(dash) / real(count)), blend(from, to, (real(dash) + 0.6F) / real(count)), width,
             tint);
}

void Canvas::lay_arc(Point centre, float radius, Radians from, Radians to, float width, Tint tint, bool is_one_piece) {
    const std::int32_t count = 20 + floored(radius * (ground_ != nullptr ? 1.5F * (to - from) : 0.3F));
    const Metres inner = radius - width / 2;
    const Metres outer = radius + width / 2;
    for (std::int32_t step = 0; step < count; ++step) {
        const Point start = toward(blend(from, to, real(step) / real(count)));
        const Point end = toward(blend(from, to, real(step + 1) / real(count)));
        lay({centre + start * inner, centre + start * outer, centre + end * outer, centre + end * inner},
            is_one_piece ? centre : centre + (start + end) * (radius / 2), Atlas::white(), tint);
    }
}

void Canvas::arc(Point centre, float radius, Radians from, Radians to, float width, Tint tint) {
    lay_arc(centre, radius, from, to, width, tint, false);
}

void Canvas::ring(Point centre, float radius, float width, Tint tint) {
    lay_arc(centre, radius, 0, kTurn, width, tint, radius < 0.9F);
}

void Canvas::fill(Point low, Point high, Tint tint) {
    const auto part = [&](Point from, Point to) {
        lay({from, {to.x, from.y}, to, {from.x, to.y}}, (from + to) / 2.F, Atlas::white(), tint);
    };
    if (ground_ == nullptr) return part(low, high);
    for (const TilePos tile : TileRect{tile_at(low), tile_at(high - Point(0.001F))})
        part(glm::max(low, corner_of(tile)), glm::min(high, corner_of(tile) + Point(1)));
}

void Canvas::frame(Point low, Point high, float width, Tint tint) {
    fill(low, {high.x, low.y + width}, tint);
    fill({low.x, high.y - width}, high, tint);
    fill({low.x, low.y + width}, {low.x + width, high.y - width}, tint);
    fill({high.x - width, low.y + width}, {high.x, high.y - width}, tint);
}

void Canvas::triangle(Point a, Point b, Point c, Tint tint) {
    lay({a, b, c, c}, (a + b + c) / 3.F, Atlas::white(), tint);
}

}  // namespace gabion::render
