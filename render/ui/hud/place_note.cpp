// What lies under the cursor: things, plans, the ground, and what the water, mud and air there do to a man.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/colony/crops.hpp"
#include "sim/colony/rooms.hpp"
#include "sim/colony/sites.hpp"
#include "sim/colony/warmth.hpp"
#include "sim/describe/shots.hpp"
#include "sim/describe/work.hpp"
#include "sim/game/seasons.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/terrain/ceilings.hpp"

namespace gabion::render {
namespace {

/// The first few layers of the ground, from the level `top` down.
std::string strata_text(const Rules& rules, const VoxelColumn& column, Level top) {
    constexpr std::int32_t kMostLayers = 3;
    std::string text;
    for (std::int32_t layer = 0; layer < kMostLayers && top > 0; ++layer) {
        Level bottom = top - 1;
        while (bottom > 0 && column[bottom - 1] == column[top - 1]) --bottom;
        text += fmt::format("{}{}{}", layer == 0 ? "" : ", then ",
                            column[bottom] ? lowered(rules[column[bottom]].name) : "a gallery",
                            bottom > 0 ? " " + length_text(height_of(top - bottom)) : "");
        top = bottom;
    }
    return capitalised(text);
}

std::string upkeep_text(const Game& game, const Structure& piece) {
    const StructureDef& def = game.rules[piece.kind];
    const auto time_until = [&](Tick then) { return duration_text(std::max(0_ticks, then - game.world.tick)); };
    if (def.is_sluice) return piece.is_open ? ". Open" : ". Shut";
    if (!def.fuel.empty()) return ". Fuel for " + time_until(piece.fuelled_until());
    if (def.crop.empty()) return {};
    if (!is_in_season(game, def)) return ". Out of season";
    if (!piece.is_sown()) return ". Unsown";
    if (const SeasonDef* season = season_now(game); season != nullptr && piece.ripe_at() > game.world.tick) {
        const Fixed growth = std::max(kOne / 100, colony::growth_of(game, piece));
        const bool is_dry = season->dry_growth < kOne && !colony::is_watered(game, piece);
        const bool is_misplaced = def.soil && game.caches.tiles.soil[piece.place] != def.soil;
        return fmt::format(". Ripe in {}{}{}", duration_text((piece.ripe_at() - game.world.tick) * (kOne / growth)),
                           is_dry ? ". It wants water" : "",
                           is_misplaced ? ". It would rather have " + lowered(game.rules[def.soil].name) : "");
    }
    return piece.ripe_at() > game.world.tick ? ". Ripe in " + time_until(piece.ripe_at()) : ". Ripe";
}

void show_room(const Game& game, Place place) {
    constexpr std::array kWarmths{"Out in the cold", "Sheltered, but unheated", "Warm enough", "Heated"};
    if (colony::is_cold_season(game))
        show_text(kWarmths[static_cast<std::size_t>(colony::warmth_at(game, place))], kBlueprint, Font::small);
    const colony::Room room = colony::survey_room(game, place);
    if (room.places.empty()) return;
    if (!game.world.settlement.has_lives || !room.purpose) {
        if (!place.is_under()) show_text(fmt::format("A room of {} tiles", room.places.size()), kText, Font::small);
        return;
    }
    show_text(fmt::format("{} of {} tiles, quality {}: roof {}, space {}, comfort {}", game.rules[room.purpose].name,
                          room.places.size(), describe::percent(room.quality()), describe::percent(room.roofed),
                          describe::percent(room.space), describe::percent(room.comfort)),
              kText, Font::small);
}

std::string pile_text(const Game& game, const Pile& pile) {
    std::string goods = amounts_text(game.rules, std::vector{pile.goods});
    const Tick keeps = game.rules[pile.goods.kind].keeps;
    if (!game.world.settlement.has_spoilage || keeps == 0_ticks) return goods;
    const Fixed daily = share(game.tuning().day_length, keeps) * colony::spoilage_at(game, pile.place);
    return fmt::format("{}. Here {} spoils in a day", goods, describe::percent(std::min(kOne, daily)));
}

void show_things(const HudContext& hud, Place place) {
    const Game& game = hud.game;
    const Relief& relief = hud.controls.relief();
    for (const Slot slot : kSlots) {
        if (const Structure* piece = game.piece(place, slot); piece != nullptr && relief.knows(*piece))
            show_text(fmt::format("{}, {} of {}{}", game.rules[piece->kind].name, piece->health.value,
                                  game.rules[piece->kind].health.value, upkeep_text(game, *piece)));
    }
    game.caches.piles.for_each_in({place, place}, [&](const ChunkIndex::Entry& entry) {
        const Pile& pile = game.world.piles.slots[entry.slot];
        if (pile.place == place) show_text(pile_text(game, pile));
    });
    game.caches.plans.for_each_in({place, place}, [&](const ChunkIndex::Entry& entry) {
        const std::string why = describe::stall(game, game.world.plans.slots[entry.slot]);
        if (entry.side == hud.frame.side && !why.empty())
            show_text(fmt::format("The work waits: {}.", why), kAccent, Font::small);
    });
    show_room(game, place);
}

void show_gallery(const Game& game, Place place) {
    if (sight::is_creaking(game, place)) show_text("The ceiling is about to fall!", kDanger, Font::small);
    show_text(
        fmt::format("A gallery under {} of earth: {}proof against shells.{}",
                    length_text(terrain::cover_of(game, place)), terrain::is_shellproof(game, place) ? "" : "not ",
                    game.is_lamplit(place) ? "" : " It is dark, and work is slow."),
        kText, Font::small);
}

void show_wet(const Game& game, Place place) {
    constexpr std::array kWadings{"", ": slow, and too deep to lie in", ": very slow, and he must stand",
                                  ": a man drowns in it"};
    constexpr std::array kMires{"Damp", "Mud, which slows feet and wheels", "A bog, in which wheels stick"};
    if (const Millimetres water = game.water_at(place); water >= 20_mm)
        show_text(fmt::format("Water {}{}", length_text(water), kWadings[static_cast<std::size_t>(game.wading(place))]),
                  kBlueprint, Font::small);
    if (game.world.land.mud[place] > 0 && game.wading(place) == Wading::dry &&
        game.piece(place, Slot::floor) == nullptr)
        show_text(kMires[static_cast<std::size_t>(game.mire(place))], kText, Font::small);
    if (const Millimetres gas = game.gas_at(place); gas >= 60_mm) {
        const bool is_over_heads = sight::is_gassed(game, place, game.rules[Stance::standing].eye);
        show_text(fmt::format("Gas {}: {}", length_text(gas),
                              is_over_heads ? "only a mask will do" : "a standing man is above it"),
                  kDanger, Font::small);
    }
}

std::string surface_text(const Game& game, TilePos tile) {
    const Land& land = game.world.land;
    std::string facts = fmt::format("Height {}", length_text(game.surface(on_top(tile))));
    if (game.sunken(tile)) facts += fmt::format(", {} down", length_text(game.depth_below_grade(on_top(tile))));
    if (land.debris[tile] >= 25) facts += fmt::format("\nDebris {}", length_text({land.debris[tile]}));
    if (land.grass[tile] > 0)
        facts += fmt::format(", grass {}", length_text(game.tuning().grass_height * land.grass[tile] / kFullGrown));
    if (land.vines[tile] > 0) facts += ", vines";
    if (land.fog[tile] >= 25) facts += fmt::format("\nFog {}", length_text({land.fog[tile]}));
    if (land.fire[tile] > 0) facts += ", on fire";
    return facts;
}

}  // namespace

void show_place(const HudContext& hud, Place place) {
    const Game& game = hud.game;
    const Relief& relief = hud.controls.relief();
    const Level top = std::min(game.level(place), relief.cut_at(place));
    if (relief.is_cut_away(place, game.top(place))) {
        show_text(strata_text(game.rules, relief.column(place), top), kText, Font::small);
        return show_text(fmt::format("Solid ground, {} below the top", length_text(game.top(place) - height_of(top))),
                         kFaintText, Font::small);
    }
    show_things(hud, place);
    if (relief.knows(beneath(place)) && game.is_underground(beneath(place))) show_gallery(game, beneath(place));
    show_wet(game, place);
    show_text(strata_text(game.rules, relief.column(place), top), kText, Font::small);
    show_text(place.is_under() ? fmt::format("Height {}, headroom {}", length_text(game.surface(place)),
                                             length_text(game.ceiling(place) - game.surface(place)))
                               : surface_text(game, place),
              kFaintText, Font::small);
}

}  // namespace gabion::render
