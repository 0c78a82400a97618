// Every sprite in one texture, so that the whole scene is one draw.
//
// A sprite's picture is two tiles square, centred on the thing's own tile, and faces east.
#pragma once

#include <filesystem>
#include <map>
#include <span>

#include <SFML/Graphics/Texture.hpp>

#include "sim/core/grid.hpp"
#include "sim/core/result.hpp"
#include "sim/rules/rules.hpp"

namespace gabion::render {

struct Sprite {
    /// The part of the picture that is not blank: in the atlas, and in tiles from the picture's centre.
    sf::FloatRect texels;
    sf::FloatRect extent;
};

class Atlas {
public:
    using Decoder = Result<Grid<std::array<std::uint8_t, 4>>> (*)(const std::filesystem::path&);
    /// Each PNG is named for its sprite, and a later one replaces an earlier one of that name.
    /// One that cannot be decoded is passed over. Returns why, if there was no room for one.
    [[nodiscard]] Result<std::string> load(std::span<const std::filesystem::path> pictures, Decoder decode);
    /// Gives each sprite that the rules name and this machine lacks the picture of the row's parent.
    void stand_in_for(const Rules& rules);

    /// A name that it lacks gives a crate with a question mark on it.
    const Sprite& operator[](std::string_view name) const;
    [[nodiscard]] bool holds(std::string_view name) const { return sprites_.contains(name); }
    /// Its colours are multiplied by their alpha.
    [[nodiscard]] const sf::Texture& texture() const { return texture_; }
    /// A texel of solid white, for lines and fills.
    [[nodiscard]] static sf::Vector2f white() { return {8, 8}; }

private:
    std::map<std::string, Sprite, std::less<>> sprites_;
    Sprite missing_;
    /// Of the rules last stood in for.
    std::uint64_t fingerprint_ = 0;
    sf::Texture texture_;
};

}  // namespace gabion::render
