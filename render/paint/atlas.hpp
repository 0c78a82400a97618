// Every sprite in one picture, so that any number are one draw.
//
// A sprite's picture is two tiles square, centred on the thing's own tile, and faces east.
#pragma once

#include <map>

#include "render/art.hpp"
#include "render/paint/mesh.hpp"

namespace gabion::render {

/// The part of a picture that is not blank.
struct Sprite {
    UvRect uv{};
    /// Its corners, in tiles from the picture's centre.
    Point low{};
    Point high{};
    /// The mean of its colours.
    Tint colour;
};

class Atlas {
public:
    /// One that there is no room for is left out, and named in `problems`.
    Atlas(const std::map<std::string, Picture>& pictures, Problems& problems);

    /// A name that it lacks gives a crate with a question mark on it.
    const Sprite& operator[](std::string_view name) const;
    [[nodiscard]] bool holds(std::string_view name) const { return sprites_.contains(name); }
    /// Its colours are multiplied by their alpha.
    [[nodiscard]] const Picture& sheet() const { return sheet_; }
    /// Solid white, for lines and fills.
    [[nodiscard]] static UvRect white();

private:
    std::map<std::string, Sprite, std::less<>> sprites_;
    Sprite missing_;
    Picture sheet_;
};

}  // namespace gabion::render
