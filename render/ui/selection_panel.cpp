// Bottom left: who is selected, and what lies under the cursor.
#include "render/ui/hud.hpp"
#include "render/ui/widgets.hpp"
#include "render/ui/wording.hpp"
#include "sim/ai/think.hpp"
#include "sim/colony/sites.hpp"
#include "sim/space/character.hpp"

namespace gabion::render {
namespace {

void describe_unit(const Desk& desk, const Unit& unit) {
    const Rules& rules = desk.game.rules;
    say(space::name_of(desk.game, unit), kText, Face::heading);
    say(cat(capitalised(ai::doing(desk.game, unit)), ", ", lowered(rules[unit.stance].name),
            unit.drafted ? ", drafted" : ""),
        kFaintText);
    gauge(real(share(unit.health, rules[unit.kind].health)), kHealthy,
          cat("Health ", unit.health.value, " of ", rules[unit.kind].health.value));
    std::string arms;
    for (const Arm& arm : unit.arms) {
        const WeaponDef& weapon = rules[arm.weapon];
        arms += cat(arms.empty() ? "" : ", ", lowered(weapon.name),
                    weapon.rounds > 0 ? cat(" (", arm.loaded + arm.spare, ')') : "");
    }
    say(capitalised(arms), kText, Face::small);
}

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

void describe_tile(const Desk& desk, TilePos tile) {
    const Context& game = desk.game;
    const Land& land = game.world.land;
    for (const Slot slot : kSlots) {
        if (const Structure* piece = game.piece(tile, slot))
            say(cat(game.rules[piece->kind].name, ", ", piece->health.value, " of ",
                    game.rules[piece->kind].health.value));
    }
    game.caches.piles.for_each_in({tile, tile}, [&](const space::Index::Entry& entry) {
        say(amounts_text(game.rules, std::vector{game.world.piles.slots[entry.slot].goods}));
    });
    game.caches.plans.for_each_in({tile, tile}, [&](const space::Index::Entry& entry) {
        const std::string why = colony::explain_stall(game, game.world.plans.slots[entry.slot]);
        if (entry.side == desk.frame.side && !why.empty()) say(cat("The work waits: ", why, '.'), kAccent, Face::small);
    });
    say(strata_text(game, tile), kText, Face::small);
    std::string facts = cat("Height ", length_text(game.surface(tile)));
    if (game.sunken(tile)) facts += cat(", ", length_text(height_of(land.grade[tile]) - game.top(tile)), " down");
    if (land.debris[tile] >= 25) facts += cat(", debris ", length_text({land.debris[tile]}));
    if (land.grass[tile] > 0)
        facts += cat(", grass ", length_text(game.tuning().grass_height * land.grass[tile] / kFullGrown));
    if (land.vines[tile] > 0) facts += ", vines";
    if (land.fog[tile] >= 25) facts += cat(", fog ", length_text({land.fog[tile]}));
    if (land.fire[tile] > 0) facts += ", on fire";
    say(facts, kFaintText, Face::small);
}

}  // namespace

void show_selection(Desk& desk) {
    const Squad& selection = desk.controls.selection();
    const bool pointing = desk.controls.is_pointing(desk.frame);
    if (selection.empty() && !pointing) return;
    const Panel panel("selection", {0, 1}, {kLeftPanelWidth, 0});
    // The tile goes on top, so that the selection stays still while the cursor moves.
    if (pointing) describe_tile(desk, desk.controls.hovered(desk.frame));
    if (pointing && !selection.empty()) ImGui::Separator();
    if (selection.size() == 1) describe_unit(desk, desk.game.world.units[selection.front()]);
    if (selection.size() > 1) say(cat(selection.size(), " selected"), kText, Face::heading);
}

}  // namespace gabion::render
