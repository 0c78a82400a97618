#include "render/paint/atlas.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/OpenGL.hpp>

#include "render/paint/measure.hpp"

namespace gabion::render {
namespace {

constexpr std::int32_t kAtlasSide = 2048;
/// Keeps neighbours from bleeding into one another in the smaller mipmaps.
constexpr std::int32_t kGutter = 8;
constexpr std::int32_t kWhiteSide = 16;

TileRect drawn_part(const sf::Image& picture) {
    const TilePos size{static_cast<std::int32_t>(picture.getSize().x), static_cast<std::int32_t>(picture.getSize().y)};
    const TileRect whole{{0, 0}, size - TilePos{1, 1}};
    TileRect drawn{whole.high, whole.low};
    for (const TilePos texel : whole) {
        if (picture.getPixel(texel.x, texel.y).a == 0) continue;
        drawn = drawn.including(texel);
    }
    return drawn;
}

}  // namespace

Result<std::string> Atlas::load(std::span<const std::filesystem::path> pictures, Decoder decode) {
    sf::Image sheet;
    sheet.create(kAtlasSide, kAtlasSide, sf::Color::Transparent);
    for (const TilePos texel : TileRect{{0, 0}, {kWhiteSide - 1, kWhiteSide - 1}})
        sheet.setPixel(texel.x, texel.y, sf::Color::White);
    TilePos pen{kWhiteSide + kGutter, 0};
    std::int32_t dir = kWhiteSide;
    sprites_.clear();
    fingerprint_ = 0;
    std::string passed_over;
    for (const std::filesystem::path& path : pictures) {
        sf::Image picture;
        const auto pixels = decode(path);
        if (!pixels) continue;
        picture.create(pixels->width, pixels->height, pixels->cells.front().data());
        const sf::Vector2u size = picture.getSize();
        const TileRect drawn = drawn_part(picture);
        if (pen.x + drawn.width() > kAtlasSide) pen = {0, pen.y + std::exchange(dir, 0) + kGutter};
        if (pen.y + drawn.height() > kAtlasSide) {
            passed_over = fmt::format("the sprite {} is left out: there is no room for more", printable(path.string()));
            continue;
        }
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
        dir = std::max(dir, drawn.height());
    }
    if (!holds("missing")) return fail("the game's sprites are not where they belong: build the game again");
    missing_ = sprites_["missing"];
    if (!texture_.loadFromImage(sheet))
        return fail("the graphics driver cannot hold a texture {} pixels a side", kAtlasSide);
    texture_.setSmooth(true);
    texture_.generateMipmap();
    // Blending two levels would double the cost of every sprite on software GL.
    sf::Texture::bind(&texture_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    sf::Texture::bind(nullptr);
    return passed_over;
}

void Atlas::stand_in_for(const Rules& rules) {
    if (std::exchange(fingerprint_, rules.fingerprint) == rules.fingerprint) return;
    const auto is_drawn = [&](const std::string& name) { return holds(name) || holds(name + "_standing"); };
    for (const ResolvedTable& table : rules.resolved) {
        std::map<std::string_view, const std::vector<Value>*> rows;
        for (const std::vector<Value>& row : table.rows) rows[row[0].text] = &row;
        for (const std::vector<Value>& row : table.rows) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                const std::string& wanted = row[column].text;
                if (row[column].kind != Value::Kind::sprite || wanted.empty() || is_drawn(wanted)) continue;
                const std::vector<Value>* ancestor = &row;
                while (!is_drawn((*ancestor)[column].text) && rows.contains((*ancestor)[1].text))
                    ancestor = rows[(*ancestor)[1].text];
                // A row that a mod has only patched is mostly drawn under its own id.
                const std::string& model = (*ancestor)[is_drawn((*ancestor)[column].text) ? column : 0].text;
                std::map<std::string, Sprite, std::less<>> copies;
                for (const auto& [name, sprite] : sprites_) {
                    if (name == model || name.starts_with(model + '_'))
                        copies.emplace(wanted + name.substr(model.size()), sprite);
                }
                sprites_.merge(copies);
            }
        }
    }
}

const Sprite& Atlas::operator[](std::string_view name) const {
    const auto found = sprites_.find(name);
    return found != sprites_.end() ? found->second : missing_;
}

}  // namespace gabion::render
