#include "app/bot/desk.hpp"
#include "sim/ai/engage.hpp"
#include "sim/scenario/nights.hpp"
#include "sim/space/knowledge.hpp"

namespace gabion::bot {
namespace {

// In tiles from home.
constexpr std::int32_t kTrenchAt = 6;
constexpr std::int32_t kLampAt = 20;
constexpr Tick kStandTo = kSecond * 5;

TileRect line(const Context& game, TilePos centre, TilePos front, std::int32_t ahead, std::int32_t half) {
    const TilePos middle = centre + TilePos{front.x * ahead, front.y * ahead};
    const TilePos aside{front.y * half, front.x * half};
    return TileRect::spanning(game.world.bounds().clamp(middle - aside), game.world.bounds().clamp(middle + aside));
}

void build_along(Desk& desk, Ref<StructureDef> kind, TileRect tiles) {
    desk.give(order::Build{kind, tiles.low, tiles.high, 0});
}

void prepare(Desk& desk, const std::vector<TilePos>& fronts) {
    const Context& game = desk.game;
    const TilePos home = desk.colony.home;
    if (desk.colony.alarm)
        desk.give(order::Alarm{false});
    else
        desk.give(order::Draft{desk.squad([](const Unit& unit) { return unit.drafted; }), false});
    for (const TilePos front : fronts) entrench(desk, home, front, kTrenchAt);
    if (game.world.scenario.victory != Victory::beacon) return;
    for (const TilePos front : fronts) {
        build_along(desk, desk.structure([](const StructureDef& def) { return def.light > 0_mm; }),
                    line(game, home, front, kLampAt, 0));
        build_along(desk, desk.structure([](const StructureDef& def) { return !def.stocks.empty(); }),
                    line(game, home, front, kTrenchAt - 2, 0));
    }
    if (game.world.scenario.dawns == 0) return;
    // The other sides are dug once the first night is past, against a flank.
    for (const TilePos front : kSides) {
        entrench(desk, home, front, kTrenchAt);
        build_along(desk, desk.structure([](const StructureDef& def) { return def.light > 0_mm; }),
                    line(game, home, front, kLampAt, 0));
    }
}

/// The fronts on which enemies are known, once for each of them.
std::vector<TilePos> pressed_fronts(const Desk& desk) {
    std::vector<TilePos> fronts;
    for (const Unit& enemy : desk.game.world.units) {
        if (enemy.side != desk.side && enemy.able() && space::is_remembered(desk.game, desk.side, enemy))
            fronts.push_back(front_toward(desk.colony.home, space::known_tile(desk.game, desk.side, enemy)));
    }
    std::sort(fronts.begin(), fronts.end());
    return fronts;
}

/// One grenade at a time, at an enemy who has stopped within a throw and well clear of friends.
void bomb(Desk& desk) {
    const Context& game = desk.game;
    if (std::any_of(desk.soldiers.begin(), desk.soldiers.end(),
                    [](const Unit* unit) { return !unit->orders.empty() && unit->orders.front().weapon; }) ||
        game.world.projectiles.size() > 0)
        return;
    for (const Unit* unit : desk.soldiers) {
        for (const Arm& arm : unit->arms) {
            const WeaponDef& weapon = game.rules[arm.weapon];
            if (weapon.delivery != Delivery::thrown || weapon.damage == Health{} || arm.loaded == 0 || unit->pinned ||
                unit->moving())
                continue;
            const Unit* enemy = space::nearest_contact(game, desk.side, unit->tile(), weapon.range / kTileSide - 1);
            if (enemy == nullptr || !space::is_in_sight(game, desk.side, *enemy) || enemy->moving() ||
                game.rules[enemy->kind].hover > 0_mm ||
                ai::has_friend_near(game, desk.side, enemy->tile(), weapon.blast_radius))
                continue;
            desk.give(order::Throw{{unit->id}, enemy->tile(), arm.weapon});
            return;
        }
    }
}

void hold(Desk& desk, const std::vector<TilePos>& fronts) {
    bomb(desk);
    const TilePos home = desk.colony.home;
    for (const TilePos front : kSides) {
        Squad sent;
        for (std::size_t i = 0; i < desk.soldiers.size(); ++i) {
            const Unit& unit = *desk.soldiers[i];
            const bool in_place = steps_between(unit.tile(), home) <= kTrenchAt + 1 &&
                                  steps_between(unit.tile(), home) >= kTrenchAt - 1 &&
                                  front_toward(home, unit.tile()) == front;
            // Nobody who has a fight on his hands is moved.
            const bool busy = !unit.orders.empty() || unit.job || unit.aim || unit.suppression > Fixed{};
            if (fronts[(2 * i + 1) * fronts.size() / (2 * desk.soldiers.size())] == front &&
                (!unit.drafted || (!in_place && !busy)))
                sent.push_back(unit.id);
        }
        if (desk.give(order::Move{sent, line(desk.game, home, front, kTrenchAt, 0).low})) desk.give(order::Post{sent});
    }
}

}  // namespace

TilePos front_toward(TilePos from, TilePos to) {
    const TilePos way = to - from;
    if (std::abs(way.x) >= std::abs(way.y)) return {way.x < 0 ? -1 : 1, 0};
    return {0, way.y < 0 ? -1 : 1};
}

void entrench(Desk& desk, TilePos centre, TilePos front, std::int32_t ahead) {
    if (desk.denial == Denial::earthworks) return;
    const TileRect trench = line(desk.game, centre, front, ahead, kTrenchAt);
    desk.give(order::Dig{trench.low, trench.high, {}});
    // Earth that gabions are waiting for is kept from the digging.
    build_along(desk, desk.structure([](const StructureDef& def) { return def.screen == Screen::cover; }),
                line(desk.game, centre, front, ahead + 1, kTrenchAt - 2));
}

void defend(Desk& desk) {
    const World& world = desk.game.world;
    const Scenario& scenario = world.scenario;
    const auto fronts_of = [](const std::vector<Wave>& waves) {
        std::vector<TilePos> fronts(waves.size());
        std::transform(waves.begin(), waves.end(), fronts.begin(),
                       [](const Wave& wave) { return kSides[static_cast<std::size_t>(wave.from)]; });
        return fronts;
    };
    const std::vector<TilePos> expected = fronts_of(scenario::next_attack(scenario));
    const bool announced = scenario::is_wave_on_its_way(world);
    if (const std::vector<TilePos> pressed = pressed_fronts(desk); !pressed.empty())
        hold(desk, pressed);
    else if (announced)
        hold(desk, fronts_of(scenario.latest_waves));
    else if (!expected.empty() && scenario.waves.back().at - world.clock() < kStandTo)
        hold(desk, expected);
    else
        prepare(desk, expected.empty() && scenario.latest_waves.empty() ? std::vector{kSides[0]} : expected);
}

}  // namespace gabion::bot
