#include "render/paint/atlas.hpp"

#include <utility>

namespace gabion::render {
namespace {

constexpr std::int32_t kAtlasSide = 2048;
/// Keeps neighbours from bleeding into one another in the smaller mipmaps.
constexpr std::int32_t kGutter = 8;
constexpr std::int32_t kWhiteSide = 16;

/// A blank picture gives its first texel.
TileRect drawn_part(const Picture& picture) {
    std::optional<TileRect> drawn;
    for (const TilePos texel : picture.bounds()) {
        if (picture[texel][3] > 0) drawn = drawn.value_or(TileRect{texel, texel}).including(texel);
    }
    return drawn.value_or(TileRect{});
}

/// Copies that part of the picture to `place`, and describes it.
Sprite paste(Picture& sheet, TilePos place, const Picture& picture, TileRect drawn) {
    Tint sum{0, 0, 0, 0.001F};
    for (const TilePos texel : drawn) {
        const auto [red, green, blue, alpha] = picture[texel];
        const Tint colour = Tint{real(red), real(green), real(blue), real(alpha)} * (1.F / 255);
        sheet[place + texel - drawn.low] = colour.premultiplied();
        sum = sum + colour.lit(colour.alpha);
    }
    const Point span(drawn.width(), drawn.height());
    const float tiles_a_texel = 2 / real(picture.width);
    const Point low = (corner_of(drawn.low) - Point(picture.width, picture.height) / 2.F) * tiles_a_texel;
    return {.uv = {corner_of(place) / real(kAtlasSide), (corner_of(place) + span) / real(kAtlasSide)},
            .low = low,
            .high = low + span * tiles_a_texel,
            .colour = sum * (1 / sum.alpha)};
}

}  // namespace

Atlas::Atlas(const std::map<std::string, Picture>& pictures, Problems& problems)
    : sheet_(Picture::filled(kAtlasSide, kAtlasSide)) {
    for (const TilePos texel : TileRect{{0, 0}, {kWhiteSide - 1, kWhiteSide - 1}}) sheet_[texel] = kPlain.bytes();
    struct Entry {
        const std::string* name;
        const Picture* picture;
        TileRect drawn;
    };
    std::vector<Entry> entries;
    entries.reserve(pictures.size());
    for (const auto& [name, picture] : pictures) entries.push_back({&name, &picture, drawn_part(picture)});
    // The smallest first, so that a mod's large pictures never crowd out the icons.
    std::stable_sort(entries.begin(), entries.end(),
                     [](const Entry& a, const Entry& b) { return a.drawn.height() < b.drawn.height(); });

    TilePos pen{kWhiteSide + kGutter, 0};
    std::int32_t row_height = kWhiteSide;
    for (const auto& [name, picture, drawn] : entries) {
        if (pen.x + drawn.width() > kAtlasSide) pen = {0, pen.y + std::exchange(row_height, 0) + kGutter};
        if (pen.y + drawn.height() > kAtlasSide) {
            note(problems, {fmt::format("sprites/{}.png", *name), 0, "", "there is no room for more sprites"});
            continue;
        }
        sprites_[*name] = paste(sheet_, pen, *picture, drawn);
        pen.x += drawn.width() + kGutter;
        row_height = std::max(row_height, drawn.height());
    }
    missing_ = (*this)["missing"];
}

const Sprite& Atlas::operator[](std::string_view name) const {
    const auto found = sprites_.find(name);
    return found != sprites_.end() ? found->second : missing_;
}

UvRect Atlas::white() {
    const glm::vec2 middle(real(kWhiteSide) / 2 / kAtlasSide);
    return {middle, middle};
}

}  // namespace gabion::render
