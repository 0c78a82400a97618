// Lines, fills and icons, either in the window or lying on the ground.
#pragma once

#include "render/ground/relief.hpp"
#include "render/paint/atlas.hpp"

namespace gabion::render {

/// In the window, places and lengths are in pixels. On the ground they are in metres, and follow its shape.
class Canvas {
public:
    Canvas(FlatMesh& mesh, const Atlas& atlas, const Relief* ground = nullptr)
        : mesh_(mesh), atlas_(atlas), ground_(ground) {}

    /// `side` is that of the longer side of what is drawn. An empty name draws nothing.
    void icon(std::string_view name, Point middle, float side, Tint tint = kPlain, Radians heading = 0);
    void line(Point from, Point to, float width, Tint tint);
    void dashes(Point from, Point to, float width, Tint tint);
    void arc(Point centre, float radius, Radians from, Radians to, float width, Tint tint);
    void ring(Point centre, float radius, float width, Tint tint);
    void fill(Point low, Point high, Tint tint);
    void frame(Point low, Point high, float width, Tint tint);
    void triangle(Point a, Point b, Point c, Tint tint);
    /// Flat, at the heights given.
    void quad(const std::array<Vec3, 4>& corners, Tint tint) {
        add_quad(mesh_, corners, Atlas::white(), tint.premultiplied());
    }

private:
    /// All four corners take their heights from the tile under `anchor`, so the quad never climbs a wall.
    void lay(const std::array<Point, 4>& corners, Point anchor, UvRect uv, Tint tint);
    void lay_arc(Point centre, float radius, Radians from, Radians to, float width, Tint tint, bool is_one_piece);

    FlatMesh& mesh_;
    const Atlas& atlas_;
    const Relief* ground_;
};

}  // namespace gabion::render
