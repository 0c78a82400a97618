// People as they are drawn: between the places of two turns, and easing from pose to pose.
#pragma once

#include "render/models/figure.hpp"
#include "render/world/vehicles.hpp"

namespace gabion::render {

class People {
public:
    void follow(const Frame& frame, std::span<const Event> events);
    void add_to(const Stage& stage, const Vehicles& vehicles);

    /// Where the unit's feet were last drawn.
    [[nodiscard]] Vec3 foot_of(const Unit& unit) const;
    /// Those who were in the window.
    [[nodiscard]] std::span<const Id<Unit>> in_view() const { return in_view_; }

private:
    struct Actor {
        Id<Unit> id;
        /// Where it was at the last two turns.
        Point before{};
        Point after{};
        Vec3 foot{};
        Radians heading = 0;
        Metres walked = 0;
        Seconds attacked{-100};
        Seconds hurt{-100};
        bool has_thrown = false;
        /// The last frame in which it was in view.
        std::int64_t seen = -1;
        Pose pose{};
    };

    void move(const Stage& stage, const Unit& unit, Actor& actor) const;
    void add_one(const Stage& stage, const Unit& unit, Actor& actor, Detail detail, const Vehicles& vehicles) const;

    /// By pool slot.
    std::vector<Actor> actors_;
    std::vector<Id<Unit>> in_view_;
    Tick followed_{-1};
    std::int64_t frame_count_ = 0;
};

void add_fallen(const Stage& stage);

}  // namespace gabion::render
