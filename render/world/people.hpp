// People as they are drawn: layered, and moving smoothly between ticks.
#pragma once

#include "render/frame.hpp"
#include "render/paint/batch.hpp"

namespace gabion::render {

class People {
public:
    /// Call each frame, with the events since the last.
    void follow(const Frame& frame, std::span<const Event> events);

    void draw(Batch& batch, const Frame& frame, TileRect area) const;
    /// Where he is drawn.
    [[nodiscard]] Point place(const Unit& unit) const;

private:
    struct SpriteState {
        Id<Unit> id;

        /// Where he was at the last two turns, and where he is shown.
        Point before;
        Point after;
        Pose pose;
        /// In tiles.
        float walked = 0;
        Seconds fired{-1};
        Seconds hurt{-1};
    };

    static void draw_one(Batch& batch, const Frame& frame, const Unit& unit, const SpriteState& figure);

    /// By pool slot.
    std::vector<SpriteState> figures_;

    Tick followed_{-1};
};

void draw_fallen(Batch& batch, const Frame& frame, TileRect area);

}  // namespace gabion::render
