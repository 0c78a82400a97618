// The panels around the map. Each is fixed in its place, and none overlaps another.
#pragma once

#include "render/input/controls.hpp"
#include "render/paint/atlas.hpp"
#include "render/world/allies.hpp"

namespace gabion::render {

/// What every panel is handed.
struct Desk {
    const Frame& frame;
    const Context& game;
    const Atlas& atlas;
    Controls& controls;
    Camera& camera;
    const Allies& allies;
    Settings& settings;
};

// Sizes in the 1280 by 720 layout.
constexpr float kLeftPanelWidth = 250;
constexpr float kRightPanelWidth = 200;

void show_stock(Desk& desk);
void show_roster(Desk& desk);
/// Returns how far down the screen it reaches, in layout units.
float show_clock(Desk& desk);
void show_selection(Desk& desk);
void show_person(const Desk& desk, const Unit& unit);
void show_vehicle(Desk& desk, const Vehicle& vehicle);
void show_store(Desk& desk, const Store& store, TilePos tile);
void show_colony_book(Desk& desk);
void show_toolbar(Desk& desk);
void show_timeline(Desk& desk);
// Into the panel that is open.
void show_sandbox_bar(Desk& desk);
void show_section(Desk& desk);

/// At the cursor: a refusal, the cost of the order in hand, or the chance to hit.
void show_cursor_note(Desk& desk);
/// Names and counts, written on the map.
void show_labels(Desk& desk);

}  // namespace gabion::render
