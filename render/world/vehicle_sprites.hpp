// Vehicles as they are drawn: hull, panels, cargo and turret, leaning with the ground.
#pragma once

#include "render/frame.hpp"
#include "render/paint/batch.hpp"

namespace gabion::render {

class VehicleSprites {
public:
    void follow(const Frame& frame);
    void draw(Batch& batch, const Frame& frame, TileRect area) const;
    /// Over the fog: each one's side and damage.
    void draw_badges(Batch& batch, const Frame& frame, TileRect area) const;

private:
    struct Track {
        Id<Vehicle> id;
        /// Where it was at the last two turns.
        Pose before;
        Pose after;
    };

    [[nodiscard]] Pose pose_of(const Frame& frame, const Vehicle& vehicle) const;

    /// By pool slot.
    std::vector<Track> tracks_;
    Tick followed_{-1};
};

}  // namespace gabion::render
