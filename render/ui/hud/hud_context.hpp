// What every panel of the HUD is handed.
#pragma once

#include "render/draw/icons.hpp"
#include "render/input/action_handler.hpp"
#include "render/world/allies.hpp"

namespace gabion::render {

struct HudContext {
    const Frame& frame;
    const Game& game;
    const Icons& icons;
    const Fights& fights;
    const Allies& allies;
    Controls& controls;
    Selection& selection;
    ActionHandler& actions;
    PanelState& panels;
    RequestQueue& requests;
    Camera& camera;
    Settings& settings;

    /// Among several colonies a player is known by their side's colour, and within one by their own.
    [[nodiscard]] Tint tint_for(const Player& player) const {
        return game.world.colony_count() > 1 && player.holds_side() ? blend(tint_of(player.side), kText, 0.4F)
                                                                    : tint_of(player.seat);
    }
    [[nodiscard]] MapOverlay shown_overlay() const { return panels.shown_overlay(controls.input()); }
};

}  // namespace gabion::render
