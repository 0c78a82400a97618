#include "render/paint/batch.hpp"

namespace gabion::render {
namespace {

sf::Color premultiplied(Tint tint) { return tint.lit(tint.alpha).colour(); }

}  // namespace

void Batch::place(std::string_view name, Pose pose, sf::Color colour) {
    if (name.empty()) return;
    const auto& [texels, extent] = atlas_[name];
    const Point heading = toward(pose.heading) * pose.scale;
    for (const Point corner : {Point(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
        vertices_.emplace_back(
            pose.at + turned({extent.left + extent.width * corner.x, extent.top + extent.height * corner.y}, heading),
            colour, sf::Vector2f(texels.left + texels.width * corner.x, texels.top + texels.height * corner.y));
    }
}

void Batch::sprite(std::string_view name, Pose pose, Tint tint) { place(name, pose, premultiplied(tint)); }

void Batch::glow(std::string_view name, Pose pose, Tint tint) {
    place(name, pose, tint.lit(tint.alpha).faded(0).colour());
}

void Batch::triangle(Point a, Point b, Point c, Tint tint) {
    for (const Point corner : {a, b, c}) vertices_.emplace_back(corner, premultiplied(tint), Atlas::white());
}

void Batch::line(Point from, Point to, float width, Tint tint) {
    const Point aside = turned({0, width / 2}, toward(heading_of(to - from)));
    triangle(from - aside, from + aside, to + aside, tint);
    triangle(from - aside, to + aside, to - aside, tint);
}

void Batch::dashes(Point from, Point to, float width, Tint tint) {
    const std::int32_t count = 1 + floored(length_of(to - from) / (width * 8));
    for (std::int32_t dash = 0; dash < count; ++dash) {
        line(blend(from, to, real(dash) / real(count)), blend(from, to, (real(dash) + 0.6F) / real(count)), width,
             tint);
    }
}

void Batch::arc(Point centre, float radius, Radians from, Radians to, float width, Tint tint) {
    const std::int32_t count = 20 + floored(radius * 2);
    const auto point = [&](std::int32_t step) {
        return centre + toward(blend(from, to, real(step) / real(count))) * radius;
    };
    for (std::int32_t step = 0; step < count; ++step) line(point(step), point(step + 1), width, tint);
}

void Batch::fill(Point low, Point high, Tint tint) {
    triangle(low, {high.x, low.y}, high, tint);
    triangle(low, high, {low.x, high.y}, tint);
}

void Batch::frame(Point low, Point high, float width, Tint tint) {
    fill(low, {high.x, low.y + width}, tint);
    fill({low.x, high.y - width}, high, tint);
    fill({low.x, low.y + width}, {low.x + width, high.y - width}, tint);
    fill({high.x - width, low.y + width}, {high.x, high.y - width}, tint);
}

void Batch::draw(sf::RenderTarget& target) {
    sf::RenderStates states(&atlas_.texture());
    states.blendMode = {sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha};
    target.draw(vertices_.data(), vertices_.size(), sf::Triangles, states);
    vertices_.clear();
}

}  // namespace gabion::render
