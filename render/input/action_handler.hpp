// What each key and button does.
#pragma once

#include "render/input/controls.hpp"
#include "render/input/fights.hpp"

namespace gabion::render {

class ActionHandler {
public:
    ActionHandler(Controls& controls, Camera& camera, PanelState& panels, RequestQueue& requests, const Fights& fights)
        : fights_(fights),
          controls_(controls),
          selection_(controls.selection()),
          camera_(camera),
          panels_(panels),
          requests_(requests) {}

    void perform(const Frame& frame, Action action);

    /// Cuts the view down to the under level, or puts it back.
    void show_storey(const Frame& frame, Storey storey);

private:
    void toggle_tool(Tool::Kind kind);
    void toggle_build_tool(const Rules& rules);
    /// In the lobby the same key starts the game, or says that the player is ready.
    void toggle_pause(const Frame& frame);
    void toggle_draft(const Frame& frame);
    /// Closes the topmost thing that is open. With nothing open, opens the menu.
    void go_back(const Frame& frame);
    void cycle_stance(const Frame& frame);
    void cycle_thrown_weapon(const Frame& frame);
    void step_selection(const Frame& frame, Action action);
    /// Selects the group, or with Ctrl held stores it.
    void use_group(const Frame& frame, std::size_t number);

    void toggle_overlay(MapOverlay overlay);
    /// Lowers or raises the cut-away. Raised clear of all that is in sight, it is off.
    void move_cut_away(const Frame& frame, Level change);
    void go_to_fight(const Frame& frame);

    const Fights& fights_;
    Controls& controls_;
    Selection& selection_;
    Camera& camera_;
    PanelState& panels_;
    RequestQueue& requests_;
};

}  // namespace gabion::render
