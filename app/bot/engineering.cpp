// The steady bot's works against water, shells and miners.
#include "app/bot/bot_context.hpp"
#include "sim/combat/traps.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/nights.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/terrain/ceilings.hpp"

namespace gabion::bot {
namespace {

// In tiles from home.
constexpr TilePos kDugoutShaft{-4, 2};
constexpr TilePos kDugoutEnd{2, 2};
// In tiles beyond the trench.
constexpr std::int32_t kCounterShaftAt = 3;
constexpr std::int32_t kCounterChargeAt = 9;

/// Whether the side has such a structure in the area, built or planned.
template <class Suits>
bool has_in(const BotContext& context, TileRect area, Suits suits) {
    const World& world = context.game.world;
    for (const Structure& piece : world.structures) {
        if (piece.owner.user() == context.side && area.contains(piece.place) && suits(context.game.rules[piece.kind]))
            return true;
    }
    for (const Plan& plan : world.plans) {
        if (plan.side == context.side && plan.work == WorkKind::build && area.contains(plan.place) &&
            suits(context.game.rules[plan.structure]))
            return true;
    }
    return false;
}

template <class Suits>
bool brings(const BotContext& context, const Wave& wave, Suits suits) {
    return std::any_of(wave.raiders.begin(), wave.raiders.end(),
                       [&](const Amount<UnitDef>& some) { return suits(context.game.rules[some.kind]); });
}

/// One pump to each side that is dug, where its water is deepest. It may rain by night, so they are built beforehand.
void drain(BotContext& context) {
    const Game& game = context.game;
    const TilePos home = context.colony.home;
    const auto pumps = [](const StructureDef& def) { return def.pumps > 0_mm; };
    const std::vector<Ref<WeatherDef>>& weathers = game.world.scenario.weather;
    const bool may_rain = std::any_of(weathers.begin(), weathers.end(),
                                      [&](Ref<WeatherDef> each) { return game.rules[each].rain > 0_mm; });
    for (const TilePos front : kSides) {
        const TileRect trench = line(game, home, front, context.ring, context.ring);
        Place deepest = on_top(trench.low);
        for (const Place place : PlacesIn(trench))
            deepest = game.water_at(place) > game.water_at(deepest) ? place : deepest;
        const bool is_dug = game.depth_below_grade(deepest) >= game.tuning().trench_depth;
        if ((game.water_at(deepest) >= game.tuning().shallow / 2 || (may_rain && is_dug)) &&
            !has_in(context, trench, pumps))
            context.give(order::Build{context.structure(pumps), deepest, deepest, 0});
    }
}

void dig_counter_mine(BotContext& context, Edge from) {
    const Game& game = context.game;
    const TilePos home = context.colony.home;
    const TilePos front = kSides[static_cast<std::size_t>(from)];
    const Ref<StructureDef> charge =
        context.structure([](const StructureDef& def) { return static_cast<bool>(def.charge); });
    if (!charge) return;
    // Miners make for the nearest trench, so the gallery is on the part of the line that is nearest to their way in.
    const TilePos entry = game.world.scenario.entries[static_cast<std::size_t>(from)];
    const auto ahead = [&](std::int32_t tiles) { return line(game, home, front, tiles, context.ring).clamp(entry); };
    const TilePos chamber = ahead(context.ring + kCounterChargeAt);
    const auto listens = [](const StructureDef& def) { return def.hears > 0_mm; };
    if (const TilePos post = ahead(context.ring - 1);
        !has_in(context, line(game, home, front, context.ring - 1, context.ring), listens))
        context.give(order::Build{context.structure(listens), post, post, 0});
    if (game.is_underground(beneath(chamber))) {
        context.give(order::Build{charge, chamber, chamber, 0, false, Storey::under});
    } else if ((game.world.land.marks[chamber] & kCratered) == 0) {
        context.give(order::Tunnel{ahead(context.ring + kCounterShaftAt), chamber, {}, order::Entrance::shaft});
    }
}

}  // namespace

void engineer(BotContext& context) {
    const TilePos home = context.colony.home;
    if (context.denial == Denial::engineering || context.denial == Denial::trenches) return;
    drain(context);
    for (const Wave& wave : scenario::next_attack(context.game.world.scenario)) {
        if (brings(context, wave, [](const UnitDef& def) { return def.tactic == Tactic::mine; }))
            dig_counter_mine(context, wave.from);
        const bool has_guns = brings(context, wave, [&](const UnitDef& def) {
            return std::any_of(def.arms.begin(), def.arms.end(), [&](const auto& arm) {
                return context.game.rules[arm.kind].delivery == Delivery::lobbed;
            });
        });
        if (has_guns && !context.is_settlement() && context.game.on_map(home + kDugoutShaft) &&
            !context.game.is_underground(beneath(home + kDugoutEnd)))
            context.give(order::Tunnel{home + kDugoutShaft, home + kDugoutEnd, {}, order::Entrance::shaft});
    }
}

void fire_counter_mines(BotContext& context) {
    constexpr Tick kFresh = kSecond * 6;
    const Game& game = context.game;
    const Noise& noise = context.colony.noise;
    if (noise.heard_at == 0_ticks || game.world.tick > noise.heard_at + kFresh) return;
    for (const Structure& piece : game.world.structures) {
        const Ref<WeaponDef> weapon = game.rules[piece.kind].charge;
        if (!weapon || piece.owner.user() != context.side) continue;
        const Millimetres reach = game.rules[weapon].blast_radius;
        const bool is_clear = std::none_of(context.soldiers.begin(), context.soldiers.end(),
                                           [&](const Unit* unit) { return within(unit->tile(), piece.place, reach); });
        if (is_clear && within(noise.guess, piece.place, reach / 2)) context.give(order::Detonate{piece.place});
    }
}

bool shelter(BotContext& context) {
    constexpr std::int32_t kTooNear = 32;

    const Game& game = context.game;
    const Place dugout = beneath(context.colony.home + kDugoutEnd);
    if (!sight::is_being_shelled(game, context.side) || !game.standable(dugout) ||
        sight::is_unsafe_ground(game, dugout) ||
        sight::nearest_contact(game, context.side, context.colony.home, kTooNear) != nullptr)
        return false;
    // Two stay up to watch.
    Squad going = context.squad([&](const Unit& unit) { return !unit.place().is_under() && unit.orders.empty(); });
    going.erase(going.begin(), going.begin() + std::min<std::ptrdiff_t>(2, std::ssize(going)));
    context.give(order::Move{going, dugout});
    return true;
}

}  // namespace gabion::bot
