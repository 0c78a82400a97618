// One frame's worth of all that moves, as it is gathered from the world and before any of it is drawn.
#pragma once

#include "render/frame.hpp"
#include "render/input/camera.hpp"
#include "render/models/assembly.hpp"
#include "render/models/looks.hpp"
#include "render/settings.hpp"
#include "render/world/canvas.hpp"
#include "render/world/daylight.hpp"

namespace gabion::render {

struct Light {
    Vec3 at{};
    Metres radius = 0;
    float strength = 1;
    /// 0 for a flame, and 1 for a flare.
    float whiteness = 0;
};

/// A small picture that is stretched over a rectangle of the map.
struct MapPicture {
    TilePos origin;
    /// How many tiles each way one texel stands for.
    std::int32_t stride = 1;
    Picture texels;

    /// With a texel for every `stride` tiles, such that it has at most `longest` a side.
    [[nodiscard]] static MapPicture over(TileRect area, std::int32_t longest, Rgba plain = {}) {
        const std::int32_t stride = 1 + std::max(area.width(), area.height()) / longest;
        const TilePos origin{area.low.x / stride * stride, area.low.y / stride * stride};
        const TilePos last = area.high - origin;
        return {origin, stride, Picture::filled(last.x / stride + 1, last.y / stride + 1, plain)};
    }
    [[nodiscard]] TilePos tile(TilePos texel) const { return origin + TilePos{texel.x * stride, texel.y * stride}; }
    [[nodiscard]] TilePos texel(Point point) const { return tile_at((point - corner_of(origin)) / real(stride)); }
};

/// Readings laid on the ground.
struct GroundOverlay {
    MapPicture washes;
    /// Red is the share of each texel's side that its wash covers.
    Picture sizes;
    bool shows_grid = false;
    bool shows_contours = false;

    [[nodiscard]] bool has_washes() const { return !washes.texels.cells.empty(); }
};

struct DrawLists {
    /// People, vehicles, goods and flying earth.
    Assembly things;
    SolidMesh grass;
    /// Plans and previews, which can be seen through.
    Assembly ghosts;
    /// Whoever is hidden from the eye, to be shown in outline.
    Assembly hidden;
    /// Shadows and stains.
    FlatMesh decals;
    /// What the player is told on the ground. It shows faintly through whatever is in front.
    FlatMesh marks;
    FlatMesh particles;
    /// In the window's pixels.
    FlatMesh badges;
    std::vector<Light> lights;
    /// Trees and roofs fade where they would hide these.
    std::vector<Vec3> focus;
    GroundOverlay overlay;

    void clear() {
        for (Assembly* assembly : {&things, &ghosts, &hidden}) assembly->clear();
        for (FlatMesh* mesh : {&decals, &marks, &particles, &badges}) mesh->clear();
        grass.clear();
        lights.clear();
        focus.clear();
        overlay = {};
    }
};

/// What everything that adds to the frame is handed.
struct Stage {
    const Frame& frame;
    const Game& game;
    const Relief& relief;
    const Camera& camera;
    const Looks& looks;
    Quality quality;
    Daylight daylight;
    DrawLists& lists;
    /// False for the world alone, with no badges or outlines.
    bool has_hud = true;

    [[nodiscard]] Canvas marks() const { return {lists.marks, looks.atlas(), &relief}; }
    [[nodiscard]] Canvas decals() const { return {lists.decals, looks.atlas(), &relief}; }
    [[nodiscard]] Canvas badges() const { return {lists.badges, looks.atlas()}; }
    /// Badges grow with the window, as the panels do.
    [[nodiscard]] float badge_scale() const { return std::max(1.F, camera.window().y / 720); }
    /// The width on the ground of a line of so many pixels.
    [[nodiscard]] Metres stroke(float pixels) const { return pixels * badge_scale() / camera.zoom(); }

    [[nodiscard]] Detail detail_at(Zoom zoom) const {
        const float keenness = zoom * (quality == Quality::high ? 2 : 1);
        return keenness >= 52 ? Detail::close : (keenness >= 20 ? Detail::middling : Detail::distant);
    }
    [[nodiscard]] Detail detail() const { return detail_at(camera.zoom()); }
};

}  // namespace gabion::render
