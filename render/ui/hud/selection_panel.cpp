// Bottom left: who is selected, and what lies under the cursor.
#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/players_panel.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/ai/think.hpp"
#include "sim/colony/hauling.hpp"
#include "sim/colony/needs.hpp"
#include "sim/colony/sites.hpp"
#include "sim/describe/work.hpp"
#include "sim/people/character.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::render {
namespace {

/// The top few layers of the ground, from the surface down.
std::string strata_text(const Game& game, TilePos tile) {
    constexpr std::int32_t kMostLayers = 3;
    const VoxelColumn column = game.world.land.voxels.column(tile);
    std::string text;
    Level top = game.level(tile);
    for (std::int32_t layer = 0; layer < kMostLayers && top > 0; ++layer) {
        Level bottom = top - 1;
        while (bottom > 0 && column[bottom - 1] == column[top - 1]) --bottom;
        text += fmt::format("{}{}{}", layer == 0 ? "" : ", then ",
                            column[bottom] ? lowered(game.rules[column[bottom]].name) : "air",
                            bottom > 0 ? " " + length_text(height_of(top - bottom)) : "");
        top = bottom;
    }
    return capitalised(text);
}

std::string upkeep_text(const Game& game, const Structure& piece) {
    const StructureDef& def = game.rules[piece.kind];
    const auto time_until = [&](Tick then) { return duration_text(std::max(0_ticks, then - game.world.tick)); };
    if (!def.fuel.empty()) return ". Fuel for " + time_until(piece.fuelled_until());
    if (def.crop.empty()) return {};
    if (!piece.is_sown()) return ". Unsown";
    return piece.ripe_at() > game.world.tick ? ". Ripe in " + time_until(piece.ripe_at()) : ". Ripe";
}

void describe_tile(const HudContext& hud, TilePos tile) {
    const Game& game = hud.game;
    const Land& land = game.world.land;
    for (const Slot slot : kSlots) {
        if (const Structure* piece = game.piece(on_top(tile), slot))
            show_text(fmt::format("{}, {} of {}{}", game.rules[piece->kind].name, piece->health.value,
                                  game.rules[piece->kind].health.value, upkeep_text(game, *piece)));
    }
    game.caches.piles.for_each_in({tile, tile}, [&](const ChunkIndex::Entry& entry) {
        show_text(amounts_text(game.rules, std::vector{game.world.piles.slots[entry.slot].goods}));
    });
    game.caches.plans.for_each_in({tile, tile}, [&](const ChunkIndex::Entry& entry) {
        const std::string why = describe::stall(game, game.world.plans.slots[entry.slot]);
        if (entry.side == hud.frame.side && !why.empty())
            show_text(fmt::format("The work waits: {}.", why), kAccent, Font::small);
    });
    if (const std::size_t room = colony::room_at(game, on_top(tile)).size(); room > 0)
        show_text(fmt::format("A room of {} tiles", room), kText, Font::small);
    show_text(strata_text(game, tile), kText, Font::small);
    std::string facts = fmt::format("Height {}", length_text(game.surface(on_top(tile))));
    if (game.sunken(tile)) facts += fmt::format(", {} down", length_text(height_of(land.grade[tile]) - game.top(tile)));
    if (land.debris[tile] >= 25) facts += fmt::format("\nDebris {}", length_text({land.debris[tile]}));
    if (land.grass[tile] > 0)
        facts += fmt::format(", grass {}", length_text(game.tuning().grass_height * land.grass[tile] / kFullGrown));
    if (land.vines[tile] > 0) facts += ", vines";
    if (land.fog[tile] >= 25) facts += fmt::format("\nFog {}", length_text({land.fog[tile]}));
    if (land.fire[tile] > 0) facts += ", on fire";
    show_text(facts, kFaintText, Font::small);
}

}  // namespace

void show_selection(HudContext& hud) {
    const Squad& selection = hud.selection.units();
    const bool pointing = hud.controls.is_pointing();
    const auto chosen = hud.selection.chosen_tile();
    const Store* store =
        selection.empty() && chosen ? colony::store_at(hud.game, hud.frame.side, on_top(*chosen)) : nullptr;
    const Vehicle* vehicle = hud.selection.chosen_vehicle(hud.frame);
    if (selection.empty() && !pointing && store == nullptr && vehicle == nullptr) return;
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(344)});
    const Panel panel("selection", {0, 1}, {kLeftPanelWidth, 0});
    // The tile goes on top, so that the selection stays still while the cursor moves.
    if (pointing) describe_tile(hud, hud.controls.hovered(hud.frame));
    if (pointing && (!selection.empty() || store != nullptr || vehicle != nullptr)) ImGui::Separator();
    if (vehicle != nullptr) return show_vehicle(hud, *vehicle);
    if (store != nullptr) show_store(hud, *store, *chosen);
    if (selection.size() == 1) show_person(hud, hud.game.world.units[selection.front()]);
    if (selection.size() > 1) show_text(fmt::format("{} selected", selection.size()), kText, Font::heading);
    if (hud.frame.has_allies()) show_claims(hud);
}

}  // namespace gabion::render
