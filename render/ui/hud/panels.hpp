// The panels of the HUD that keep no state. Each is fixed in its place, and none overlaps another.
#pragma once

#include "render/ui/hud/hud_context.hpp"
#include "render/ui/widgets/theme.hpp"

namespace gabion::render {

void show_stock(HudContext& hud);
void show_roster(HudContext& hud);
/// Returns how far down the screen the clock reaches, in layout units.
float show_clock(HudContext& hud);
void show_selection(HudContext& hud);
void show_colony_book(HudContext& hud);
void show_toolbar(HudContext& hud);
void show_timeline(HudContext& hud);
/// Returns true once the player has asked to look at the field.
bool show_end(HudContext& hud);

// These draw into the panel that is open.
void show_objectives(HudContext& hud, Font font);
void show_survivors(const HudContext& hud);
void show_way_to_lobby(HudContext& hud);
void show_person(const HudContext& hud, const Unit& unit);
void show_vehicle(HudContext& hud, const Vehicle& vehicle);
void show_store(HudContext& hud, const Store& store, Place place);
/// A charge or a sluice.
void show_device(HudContext& hud, const Structure& piece);
/// What is at the place under the cursor.
void show_place(const HudContext& hud, Place place);
void show_sandbox_bar(HudContext& hud);
void show_squad(HudContext& hud);
void show_research(HudContext& hud);
void show_routine(HudContext& hud);
void show_neighbours(HudContext& hud);
void show_temperaments(HudContext& hud);
void show_chronicle(HudContext& hud);
/// The date, the project in hand and any caravan.
void show_settlement_news(HudContext& hud);
/// His past, strain, friends and deeds.
void show_life(const HudContext& hud, const Unit& unit);
void show_section(HudContext& hud);
void show_camera_buttons(HudContext& hud);

/// At the cursor: a refusal, the cost of the order in hand, or the chance to hit.
void show_cursor_note(HudContext& hud);
/// Names and counts, written on the map.
void show_labels(HudContext& hud);

}  // namespace gabion::render
