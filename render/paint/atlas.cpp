#include "render/paint/atlas.hpp"

#include <SFML/Graphics/Image.hpp>

#include "render/paint/measure.hpp"

namespace gabion::render {
namespace {

constexpr std::int32_t kAtlasSide = 2048;
constexpr std::uint32_t kLargestPicture = 512;
/// Keeps neighbours from bleeding into one another in the smaller mipmaps.
constexpr std::int32_t kGutter = 8;
constexpr std::int32_t kWhiteSide = 16;

TileRect drawn_part(const sf::Image& picture) {
    const TilePos size{static_cast<std::int32_t>(picture.getSize().x), static_cast<std::int32_t>(picture.getSize().y)};
    const TileRect whole{{0, 0}, size - TilePos{1, 1}};
    TileRect drawn{whole.high, whole.low};
    for (const TilePos texel : whole) {
        if (picture.getPixel(texel.x, texel.y).a == 0) continue;
        drawn = {TileRect::spanning(drawn.low, texel).low, TileRect::spanning(drawn.high, texel).high};
    }
    return drawn;
}

}  // namespace

Status Atlas::load(std::span<const std::filesystem::path> pictures) {
    sf::Image sheet;
    sheet.create(kAtlasSide, kAtlasSide, sf::Color::Transparent);
    for (const TilePos texel : TileRect{{0, 0}, {kWhiteSide - 1, kWhiteSide - 1}})
        sheet.setPixel(texel.x, texel.y, sf::Color::White);
    TilePos pen{kWhiteSide + kGutter, 0};
    std::int32_t shelf = kWhiteSide;
    sprites_.clear();
    for (const std::filesystem::path& path : pictures) {
        sf::Image picture;
        if (!picture.loadFromFile(path.string())) return fail("cannot read the sprite ", printable(path.string()));
        const sf::Vector2u size = picture.getSize();
        if (std::max(size.x, size.y) > kLargestPicture)
            return fail("the sprite ", printable(path.string()), " is over ", kLargestPicture, " pixels a side");
        const TileRect drawn = drawn_part(picture);
        if (pen.x + drawn.width() > kAtlasSide) pen = {0, pen.y + std::exchange(shelf, 0) + kGutter};
        if (pen.y + drawn.height() > kAtlasSide)
            return fail("there are too many sprites: no room is left for ", printable(path.string()));
        for (const TilePos texel : drawn) {
            const sf::Color colour = picture.getPixel(texel.x, texel.y);
            const TilePos place = pen + texel - drawn.low;
            sheet.setPixel(place.x, place.y, colour * sf::Color(colour.a, colour.a, colour.a));
        }
        const sf::Vector2f span(real(drawn.width()), real(drawn.height()));
        const float tiles = 2 / real(size.x);
        sprites_[lowered(path.stem().string())] = {
            {corner_of(pen), span}, {(corner_of(drawn.low) - sf::Vector2f(size) / 2.F) * tiles, span * tiles}};
        pen.x += drawn.width() + kGutter;
        shelf = std::max(shelf, drawn.height());
    }
    if (!holds("missing")) return fail("the game's sprites are not where they belong: build the game again");
    missing_ = sprites_["missing"];
    if (!texture_.loadFromImage(sheet))
        return fail("the graphics driver cannot hold a texture ", kAtlasSide, " pixels a side");
    texture_.setSmooth(true);
    texture_.generateMipmap();
    return {};
}

const Sprite& Atlas::operator[](std::string_view name) const {
    const auto found = sprites_.find(name);
    return found != sprites_.end() ? found->second : missing_;
}

}  // namespace gabion::render
