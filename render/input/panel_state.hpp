// Which panels and overlay are open. Keys and buttons both change it, and the HUD draws from it.
#pragma once

#include <optional>

#include "render/ground/relief.hpp"
#include "render/input/input_state.hpp"
#include "sim/world/life.hpp"
#include "sim/world/unit.hpp"

namespace gabion::render {

enum class MapOverlay : std::uint8_t { none, fire, dead_ground, cover, height, ore, fog, reach, section };
GABION_NAMES(MapOverlay, "none", "fire", "dead_ground", "cover", "height", "ore", "fog", "reach", "section");

/// What lies open over the game, besides its menu.
enum class Modal : std::uint8_t { none, settings, manual, saves, briefing };
enum class BookPage : std::uint8_t { work, bills, kit, squad, research, routine, neighbours, chronicle };

struct PanelState {
    MapOverlay overlay = MapOverlay::none;
    Cutaway cutaway;
    /// The camera goes to the fighting once a replay's seek has landed.
    bool seeks_fight = false;
    Modal modal = Modal::none;
    /// Empty while the colony's book is closed.
    std::optional<BookPage> book_page;
    /// The colonist for whom the book compares guns.
    Id<Unit> compared;
    /// What a click on the schedule sets an hour to.
    Routine brush = Routine::sleep;
    /// The name that is being typed for a colonist.
    Id<Unit> renamed;
    std::string new_name;
    /// The player has asked once to concede.
    bool is_conceding = false;
    /// Until the player puts it away.
    bool has_briefing_note = false;
    /// The result of a game that has ended is put away, to show the field.
    bool hides_result = false;
    bool menu_open = false;
    bool log_open = false;
    bool players_open = false;
    bool is_chatting = false;

    /// The field of fire takes the place of `overlay` while its key is held.
    [[nodiscard]] MapOverlay shown_overlay(const InputState& input) const {
        return input.holds(Action::field_of_fire) ? MapOverlay::fire : overlay;
    }
};

}  // namespace gabion::render
