// What a scenario's script tells the player: the briefing, the objectives, the dialogue and the debriefing.
#pragma once

#include "render/ui/hud/hud_context.hpp"
#include "render/ui/widgets/map_preview.hpp"
#include "render/world/stage.hpp"

namespace gabion::render {

/// One line at a time, for long enough to read it, and then any question that is open.
class DialoguePanel {
public:
    /// Returns false if there is nothing to show.
    bool show(HudContext& hud, float top);

private:
    /// The tick of the last line that has been read, and how many lines of that tick have.
    std::optional<std::pair<Tick, std::ptrdiff_t>> read_to_;
    Seconds shown_for_{};
};

/// The briefing, the map, the objectives and all that has been said. It draws into the panel that is open.
class BriefingPage {
public:
    void show(HudContext& hud);

private:
    MapPreview map_;
};

/// For a scenario with no objectives, whose briefing does not stop the game.
void show_briefing_note(HudContext& hud, float top);
/// Frames the areas of the open objectives.
void mark_objectives(const Stage& stage);

}  // namespace gabion::render
