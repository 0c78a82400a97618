#include "app/bot/bot_context.hpp"
#include "sim/ai/engage.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/game/sky.hpp"
#include "sim/scenario/nights.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::bot {
namespace {

/// In tiles from home.
constexpr std::int32_t kLampAt = 20;
constexpr std::int32_t kStandToWithin = 60;
constexpr Tick kStandTo = kSecond * 5;

void build_along(BotContext& context, Ref<StructureDef> kind, TileRect tiles) {
    context.give(order::Build{kind, tiles.low, tiles.high, 0});
}

/// Wire in front and a roof overhead, as far as research and the stores allow.
void improve_front(BotContext& context, TilePos front, std::span<const std::int64_t> stock) {
    constexpr std::int64_t kSpare = 25;
    constexpr std::int32_t kWireAhead = 4;
    constexpr std::int32_t kRoofedFromDay = 8;
    const Game& game = context.game;
    const auto is_plentiful = [&](const Goods& goods) { return stock[goods.kind.value] > kSpare; };
    const auto is_wire = [&](const StructureDef& def) {
        return def.wounds > Health{} && def.slot == Slot::fitting && std::ranges::all_of(def.cost, is_plentiful);
    };
    build_along(context, context.structure(is_wire),
                line(game, context.colony.home, front, context.ring + kWireAhead, context.ring - 1));
    const auto is_head_cover = [&](const StructureDef& def) {
        return def.slot == Slot::roof && def.category == Category::defence &&
               std::ranges::any_of(def.cost, is_plentiful);
    };
    if (day_number(game.world, game.rules) < kRoofedFromDay) return;
    build_along(context, context.structure(is_head_cover),
                line(game, context.colony.home, front, context.ring, context.ring - 2));
}

/// One more side is dug each day, and lit and stocked.
void fortify_settlement(BotContext& context) {
    const Game& game = context.game;
    const TilePos home = context.colony.home;
    const std::vector<std::int64_t> stock = colony::count_stock(game, context.side);
    const auto sides = static_cast<std::size_t>(std::min(4, day_number(game.world, game.rules) - 1));
    for (const TilePos front : std::span(kSides).first(sides)) {
        entrench(context, home, front, context.ring);
        build_along(context, context.structure([](const StructureDef& def) { return def.light > 0_mm; }),
                    line(game, home, front, kLampAt + 3, 0));
        build_along(context, context.structure([](const StructureDef& def) { return !def.stocks.empty(); }),
                    line(game, home, front, context.ring - 1, 0));
        if (context.denial != Denial::trenches) improve_front(context, front, stock);
    }
    engineer(context);
}

void prepare(BotContext& context, const std::vector<TilePos>& fronts) {
    const Game& game = context.game;
    const TilePos home = context.colony.home;
    if (context.colony.alarm)
        context.give(order::Alarm{false});
    else
        context.give(order::Draft{context.squad([](const Unit& unit) { return unit.drafted; }), false});
    for (const TilePos front : fronts) entrench(context, home, front, context.ring);
    if (context.is_settlement()) return fortify_settlement(context);
    if (!game.world.scenario.has_dawns) return;
    for (const TilePos front : fronts) {
        build_along(context, context.structure([](const StructureDef& def) { return def.light > 0_mm; }),
                    line(game, home, front, kLampAt, 0));
        build_along(context, context.structure([](const StructureDef& def) { return !def.stocks.empty(); }),
                    line(game, home, front, context.ring - 2, 0));
    }
    engineer(context);
    if (game.world.scenario.dawns == 0) return;
    // The other sides are dug once the first night is past, against a flank.
    for (const TilePos front : kSides) {
        entrench(context, home, front, context.ring);
        build_along(context, context.structure([](const StructureDef& def) { return def.light > 0_mm; }),
                    line(game, home, front, kLampAt, 0));
    }
}

/// The fronts on which enemies are known, once for each of them.
std::vector<TilePos> pressed_fronts(const BotContext& context) {
    std::vector<TilePos> fronts;
    for (const Unit& enemy : context.game.world.units) {
        const bool is_coming = context.game.hostile(context.side, enemy.side) && enemy.able() && !enemy.has_quit &&
                               (enemy.side != kRaiders || enemy.raiding);
        // A settlement has to go on living through a siege, so it stands to only for those who are near.
        const bool is_near =
            !context.is_settlement() || steps_between(enemy.place(), context.colony.home) <= kStandToWithin;
        if (is_coming && is_near && sight::is_remembered(context.game, context.side, enemy))
            fronts.push_back(front_toward(context.colony.home, sight::known_place(context.game, context.side, enemy)));
    }
    std::sort(fronts.begin(), fronts.end());
    return fronts;
}

}  // namespace

void bomb(BotContext& context) {
    const Game& game = context.game;
    if (std::any_of(context.soldiers.begin(), context.soldiers.end(),
                    [](const Unit* unit) { return !unit->orders.empty() && unit->orders.front().weapon; }) ||
        game.world.projectiles.size() > 0)
        return;
    for (const Unit* unit : context.soldiers) {
        for (const Arm& arm : unit->arms) {
            const WeaponDef& weapon = game.rules[arm.weapon];
            if (weapon.delivery != Delivery::thrown || weapon.damage == Health{} || arm.loaded == 0 || unit->pinned ||
                unit->moving())
                continue;
            const Unit* enemy = sight::nearest_contact(game, context.side, unit->place(), weapon.range / kTileSide - 1);
            if (enemy == nullptr || !sight::is_in_sight(game, context.side, *enemy) || enemy->moving() ||
                game.rules[enemy->kind].hover > 0_mm ||
                ai::has_friend_near(game, context.side, enemy->place(), weapon.blast_radius))
                continue;
            context.give(order::Throw{{unit->id}, enemy->place(), arm.weapon});
            return;
        }
    }
}

namespace {

/// A settlement cannot sit out a gun for days, so it goes after the last few enemies. False if it should not.
bool sally(BotContext& context, std::size_t enemies) {
    constexpr std::size_t kOdds = 4;
    const Game& game = context.game;
    if (!context.is_settlement() || enemies * kOdds > context.soldiers.size() ||
        !sight::is_being_shelled(game, context.side))
        return false;
    const Unit* enemy = sight::nearest_contact(game, context.side, context.colony.home, kStandToWithin + context.ring);
    if (enemy == nullptr) return false;
    const auto is_free = [](const Unit& unit) { return unit.orders.empty() && !unit.job && !unit.aim; };
    context.give(order::Move{context.squad(is_free), sight::known_place(game, context.side, *enemy), true});
    return true;
}

void hold(BotContext& context, const std::vector<TilePos>& fronts) {
    if (sally(context, fronts.size())) return;
    bomb(context);
    const TilePos home = context.colony.home;
    for (const TilePos front : kSides) {
        Squad sent;
        for (std::size_t i = 0; i < context.soldiers.size(); ++i) {
            const Unit& unit = *context.soldiers[i];
            const bool in_place = !unit.place().is_under() && steps_between(unit.tile(), home) <= context.ring + 1 &&
                                  steps_between(unit.tile(), home) >= context.ring - 1 &&
                                  front_toward(home, unit.tile()) == front;
            // Nobody who has a fight on his hands is moved.
            const bool busy = !unit.orders.empty() || unit.job || unit.aim || unit.suppression > Fixed{};
            if (fronts[(2 * i + 1) * fronts.size() / (2 * context.soldiers.size())] == front &&
                ((!unit.drafted && unit.job.personal != PersonalJob::warm) || (!in_place && !busy)))
                sent.push_back(unit.id);
        }
        if (context.give(order::Move{sent, on_top(line(context.game, home, front, context.ring, 0).low)}))
            context.give(order::Post{sent});
    }
}

}  // namespace

TileRect line(const Game& game, TilePos centre, TilePos front, std::int32_t ahead, std::int32_t half) {
    const TilePos middle = centre + TilePos{front.x * ahead, front.y * ahead};
    const TilePos aside{front.y * half, front.x * half};
    return TileRect::spanning(game.world.bounds().clamp(middle - aside), game.world.bounds().clamp(middle + aside));
}

TilePos front_toward(TilePos from, TilePos to) {
    const TilePos way = to - from;
    if (std::abs(way.x) >= std::abs(way.y)) return {way.x < 0 ? -1 : 1, 0};
    return {0, way.y < 0 ? -1 : 1};
}

void entrench(BotContext& context, TilePos centre, TilePos front, std::int32_t ahead) {
    const TileRect trench = line(context.game, centre, front, ahead, context.ring);
    if (context.denial != Denial::trenches) context.give(order::Dig{trench.low, trench.high, {}});
    // Earth that gabions are waiting for is kept from the digging.
    if (context.denial == Denial::trenches && context.is_settlement()) return;
    build_along(context, context.structure([](const StructureDef& def) { return def.screen == Screen::cover; }),
                line(context.game, centre, front, ahead + 1, context.ring - 2));
}

void defend(BotContext& context) {
    const World& world = context.game.world;
    const Scenario& scenario = world.scenario;
    const auto fronts_of = [](const std::vector<Wave>& waves) {
        std::vector<TilePos> fronts(waves.size());
        std::transform(waves.begin(), waves.end(), fronts.begin(),
                       [](const Wave& wave) { return kSides[static_cast<std::size_t>(wave.from)]; });
        return fronts;
    };
    const std::vector<TilePos> expected = fronts_of(scenario::next_attack(scenario));
    const bool announced = scenario::is_wave_on_its_way(world);
    fire_counter_mines(context);
    if (shelter(context)) return;
    if (const std::vector<TilePos> pressed = pressed_fronts(context); !pressed.empty())
        hold(context, pressed);
    else if (announced)
        hold(context, fronts_of({scenario.latest_waves.back()}));
    else if (!expected.empty() && scenario.waves.back().at - world.clock() < kStandTo)
        hold(context, {expected.front()});
    else
        prepare(context, expected.empty() && scenario.latest_waves.empty() ? std::vector{kSides[0]} : expected);
}

}  // namespace gabion::bot
