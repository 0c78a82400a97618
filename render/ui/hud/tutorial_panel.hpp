// A scenario's lessons, one at a time as the player does each; otherwise hints, each when it first matters.
#pragma once

#include "render/ui/hud/hud_context.hpp"
#include "render/world/stage.hpp"

namespace gabion::render {

class TutorialPanel {
public:
    /// Returns how far down the screen it reaches, in layout units, or nothing if no lesson is in hand.
    std::optional<float> show_lesson(HudContext& hud);
    /// Returns false if there is none to show.
    bool show_hint(HudContext& hud);

private:
    // Counted from 1: the lesson that was last shown, and the last that this window has asked to pass.
    std::uint16_t lesson_ = 0;
    std::uint16_t passed_ = 0;
    /// How long the lesson's goal has been met, or the hint has been up.
    Seconds shown_for_{};
    std::optional<std::size_t> hint_;
    Tick next_check_;
};

/// Frames the place that the lesson speaks of.
void mark_lesson(const Stage& stage);

}  // namespace gabion::render
