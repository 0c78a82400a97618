// Vehicles as they are drawn: hull, wheels, panels, cargo and turret, pitching with the ground.
#pragma once

#include "render/world/stage.hpp"

namespace gabion::render {

class Vehicles {
public:
    void follow(const Frame& frame);
    void add_to(const Stage& stage) const;

    /// From the hull's own axes, in metres, to the world's.
    [[nodiscard]] Transform hull_of(const Stage& stage, const Vehicle& vehicle) const;
    [[nodiscard]] Transform seat_of(const Stage& stage, const Vehicle& vehicle, const Unit& rider) const;

private:
    struct Attitude {
        Point at{};
        Radians heading = 0;
        Radians pitch = 0;
        Radians roll = 0;
    };
    struct Track {
        Id<Vehicle> id;
        /// At the last two turns.
        Attitude before;
        Attitude after;
        /// Forward, up to the earlier of those.
        Metres rolled = 0;

        [[nodiscard]] Metres last_roll() const { return glm::dot(after.at - before.at, toward(after.heading)); }
    };

    [[nodiscard]] Track track_of(const Vehicle& vehicle) const;

    /// By pool slot.
    std::vector<Track> tracks_;
    Tick followed_{-1};
};

}  // namespace gabion::render
