// Sprites, lines and fills, gathered into triangles and drawn at once.
#pragma once

#include <vector>

#include <SFML/Graphics/RenderTarget.hpp>

#include "render/paint/atlas.hpp"
#include "render/paint/palette.hpp"

namespace gabion::render {

struct Pose {
    Point at;
    Radians heading = 0;
    float scale = 1;

    /// The pose so far ahead and to the right of this one.
    [[nodiscard]] Pose shifted(float ahead, float right = 0) const {
        return {at + turned({ahead, right}, toward(heading)) * scale, heading, scale};
    }
};

class Batch {
public:
    explicit Batch(const Atlas& atlas) : atlas_(atlas) {}
    [[nodiscard]] const Atlas& atlas() const { return atlas_; }

    /// An empty name draws nothing.
    void sprite(std::string_view name, Pose pose, Tint tint = kPlain);
    /// Adds its light to what is beneath.
    void glow(std::string_view name, Pose pose, Tint tint);
    // Widths are in tiles.
    void line(Point from, Point to, float width, Tint tint);
    void dashes(Point from, Point to, float width, Tint tint);
    void arc(Point centre, float radius, Radians from, Radians to, float width, Tint tint);
    void ring(Point centre, float radius, float width, Tint tint) { arc(centre, radius, 0, kTurn, width, tint); }
    void fill(Point low, Point high, Tint tint);
    void frame(Point low, Point high, float width, Tint tint);
    void triangle(Point a, Point b, Point c, Tint tint);

    /// Draws what has been gathered, and forgets it.
    void draw(sf::RenderTarget& target);

private:
    void place(std::string_view name, Pose pose, sf::Color colour);

    const Atlas& atlas_;
    std::vector<sf::Vertex> vertices_;
};

}  // namespace gabion::render
