#include "sim/scenario/armies.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/people/spawn.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::scenario {
namespace {

// In tiles from the middle line.
constexpr std::int32_t kFrontRank = 22;
constexpr std::int32_t kRear = 55;
constexpr std::int32_t kObjective = -8;

/// An army is ten deep, until it is as wide as the map.
std::int32_t frontage(const Game& game, const Army& army) {
    const TileRect map = game.world.bounds();
    return std::max(1, std::min(army.strength / 10, std::min(map.width(), map.height()) * 31 / 32));
}

Ref<UnitDef> recruit(const Game& game, const Army& army, std::uint32_t number) {
    std::int64_t shares = 0;
    for (const Amount<UnitDef>& kind : army.mix) shares += kind.count;
    std::int32_t lot = game.roll(number, Purpose::name, 2U + army.side.value).below(shares);
    return std::find_if(army.mix.begin(), army.mix.end(),
                        [&](const Amount<UnitDef>& kind) { return (lot -= kind.count) < 0; })
        ->kind;
}

void enlist(Game& game, const Army& army, std::uint32_t number, std::int32_t file, std::int32_t back) {
    constexpr std::int32_t kFarthestAside = 6;
    const TileRect map = game.world.bounds();
    const TilePos rear = kSides[static_cast<std::size_t>(army.from)];
    const std::int32_t aside = file - frontage(game, army) / 2;
    const auto place = [&](std::int32_t behind) {
        return map.clamp(TilePos{map.width() / 2 + rear.x * behind + std::abs(rear.y) * aside,
                                 map.height() / 2 + rear.y * behind + std::abs(rear.x) * aside});
    };
    const auto tile = nearest_place(game, on_top(place(back)), kFarthestAside,
                                    [&](TilePos each) { return game.standable(on_top(each)); });
    if (!tile || game.world.units.size() >= kMostUnits) return;
    Unit& soldier = people::spawn_unit(game, recruit(game, army, number), army.side, *tile);
    soldier.drafted = true;
    soldier.facing = bearing(-rear.x, -rear.y);
    soldier.orders.push_back({UnitOrderKind::attack_move, on_top(place(kObjective))});
}

}  // namespace

void deploy_armies(Game& game) {
    for (const Army& army : game.world.scenario.armies) {
        const std::int32_t files = frontage(game, army);
        for (std::int32_t number = 0; number < army.strength; ++number)
            enlist(game, army, number, number % files, kFrontRank + 3 * (number / files) + number % 2);
    }
}

void reinforce_armies(Game& game) {
    for (const Army& army : game.world.scenario.armies) {
        const std::int32_t wanted =
            std::min(army.strength - game.caches.contacts.strength[army.side.value], 1 + army.strength / 100);
        for (std::int32_t number = 0; number < wanted; ++number)
            enlist(game, army, number,
                   game.roll(number, Purpose::queue, 1U + army.side.value).below(frontage(game, army)), kRear);
        // Fresh men make up for the sight of the fallen.
        Fixed& morale = game.world.colony(army.side).morale;
        if (wanted > 0) morale = std::min(kOne, morale + game.tuning().shock * 2 * wanted / army.strength + Fixed{1});
    }
}

}  // namespace gabion::scenario
