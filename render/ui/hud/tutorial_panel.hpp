// A scenario's lessons, one at a time as the player does each; otherwise hints, each when it first matters.
#pragma once

#include "render/ui/hud/hud_context.hpp"
#include "render/world/stage.hpp"

namespace gabion::render {

class TutorialPanel {
public:
    /// Returns false if there is no lesson or hint to show.
    bool show(HudContext& hud);
    /// Frames the place that the lesson speaks of.
    void mark_lesson(const Stage& stage) const;

private:
    void show_lesson(HudContext& hud, const std::vector<Lesson>& lessons);
    bool show_hint(HudContext& hud);

    std::size_t lesson_ = 0;
    /// How long the lesson's goal has been met, or the hint has been up.
    Seconds shown_for_{};
    bool has_begun_ = false;
    bool has_called_ = false;
    bool has_slowed_ = false;
    std::optional<std::size_t> hint_;
    Tick next_check_;
};

}  // namespace gabion::render
