// A scenario's lessons, one at a time as the player does each; otherwise hints, each when it first matters.
#pragma once

#include "render/paint/batch.hpp"
#include "render/ui/hud.hpp"

namespace gabion::render {

class Coach {
public:
    /// False if it has nothing to say.
    bool show(Desk& desk);
    /// Frames the place that the lesson speaks of.
    void draw(Batch& batch, const Frame& frame) const;

private:
    void show_lesson(Desk& desk, const std::vector<Lesson>& lessons);
    bool show_hint(Desk& desk);

    std::size_t lesson_ = 0;
    /// How long the lesson's goal has been met, or the hint has been up.
    Seconds dwelt_{};
    bool has_begun_ = false;
    bool has_called_ = false;
    bool has_slowed_ = false;
    std::optional<std::size_t> hint_;
    Tick next_look_;
};

}  // namespace gabion::render
