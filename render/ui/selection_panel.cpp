// Bottom left: who is selected, and what lies under the cursor.
#include "render/ui/company_panel.hpp"
#include "render/ui/hud.hpp"
#include "render/ui/widgets.hpp"
#include "render/ui/wording.hpp"
#include "sim/ai/think.hpp"
#include "sim/colony/hauling.hpp"
#include "sim/colony/needs.hpp"
#include "sim/colony/sites.hpp"
#include "sim/space/character.hpp"

namespace gabion::render {
namespace {

/// The top few layers of the ground, from the surface down.
std::string strata_text(const Context& game, TilePos tile) {
    constexpr std::int32_t kMostLayers = 3;
    const VoxelColumn column = game.world.land.voxels.column(tile);
    std::string text;
    Level top = game.level(tile);
    for (std::int32_t layer = 0; layer < kMostLayers && top > 0; ++layer) {
        Level bottom = top - 1;
        while (bottom > 0 && column[bottom - 1] == column[top - 1]) --bottom;
        text += cat(layer == 0 ? "" : ", then ", column[bottom] ? lowered(game.rules[column[bottom]].name) : "air",
                    bottom > 0 ? " " + length_text(height_of(top - bottom)) : "");
        top = bottom;
    }
    return capitalised(text);
}

std::string upkeep_text(const Context& game, const Structure& piece) {
    const StructureDef& def = game.rules[piece.kind];
    const Tick left = std::max(0_ticks, piece.due - game.world.tick);
    if (!def.fuel.empty()) return ". Fuel for " + duration_text(left);
    if (def.crop.empty()) return {};
    if (piece.due == 0_ticks) return ". Unsown";
    return left > 0_ticks ? ". Ripe in " + duration_text(left) : ". Ripe";
}

void describe_tile(const Desk& desk, TilePos tile) {
    const Context& game = desk.game;
    const Land& land = game.world.land;
    for (const Slot slot : kSlots) {
        if (const Structure* piece = game.piece(tile, slot))
            say(cat(game.rules[piece->kind].name, ", ", piece->health.value, " of ",
                    game.rules[piece->kind].health.value, upkeep_text(game, *piece)));
    }
    game.caches.piles.for_each_in({tile, tile}, [&](const space::Index::Entry& entry) {
        say(amounts_text(game.rules, std::vector{game.world.piles.slots[entry.slot].goods}));
    });
    game.caches.plans.for_each_in({tile, tile}, [&](const space::Index::Entry& entry) {
        const std::string why = colony::explain_stall(game, game.world.plans.slots[entry.slot]);
        if (entry.side == desk.frame.side && !why.empty()) say(cat("The work waits: ", why, '.'), kAccent, Face::small);
    });
    if (const std::size_t room = colony::room_at(game, tile).size(); room > 0)
        say(cat("A room of ", room, " tiles"), kText, Face::small);
    say(strata_text(game, tile), kText, Face::small);
    std::string facts = cat("Height ", length_text(game.surface(tile)));
    if (game.sunken(tile)) facts += cat(", ", length_text(height_of(land.grade[tile]) - game.top(tile)), " down");
    if (land.debris[tile] >= 25) facts += cat("\nDebris ", length_text({land.debris[tile]}));
    if (land.grass[tile] > 0)
        facts += cat(", grass ", length_text(game.tuning().grass_height * land.grass[tile] / kFullGrown));
    if (land.vines[tile] > 0) facts += ", vines";
    if (land.fog[tile] >= 25) facts += cat("\nFog ", length_text({land.fog[tile]}));
    if (land.fire[tile] > 0) facts += ", on fire";
    say(facts, kFaintText, Face::small);
}

}  // namespace

void show_selection(Desk& desk) {
    const Squad& selection = desk.controls.selection();
    const bool pointing = desk.controls.is_pointing(desk.frame);
    const auto chosen = desk.controls.chosen_tile();
    const Store* store = selection.empty() && chosen ? colony::store_at(desk.game, desk.frame.side, *chosen) : nullptr;
    const Vehicle* vehicle = desk.controls.chosen_vehicle(desk.frame);
    if (selection.empty() && !pointing && store == nullptr && vehicle == nullptr) return;
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(344)});
    const Panel panel("selection", {0, 1}, {kLeftPanelWidth, 0});
    // The tile goes on top, so that the selection stays still while the cursor moves.
    if (pointing) describe_tile(desk, desk.controls.hovered(desk.frame));
    if (pointing && (!selection.empty() || store != nullptr || vehicle != nullptr)) ImGui::Separator();
    if (vehicle != nullptr) return show_vehicle(desk, *vehicle);
    if (store != nullptr) show_store(desk, *store, *chosen);
    if (selection.size() == 1) show_person(desk, desk.game.world.units[selection.front()]);
    if (selection.size() > 1) say(cat(selection.size(), " selected"), kText, Face::heading);
    if (desk.frame.has_allies()) show_claims(desk);
}

}  // namespace gabion::render
