#include "sim/scenario/armies.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/people/spawn.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::scenario {
namespace {

/// How an army is drawn up. Depths are in tiles from the middle line of a front.
struct Formation {
    std::int32_t front_rank = 0;
    std::int32_t rank_gap = 0;
    /// Where replacements come from.
    std::int32_t rear = 0;
    /// It is this deep, until it is as wide as the map.
    std::int32_t ranks = 0;
};
constexpr Formation kApproaching{.front_rank = 22, .rank_gap = 3, .rear = 55, .ranks = 10};
constexpr Formation kEngaged{.front_rank = 10, .rank_gap = 2, .rear = 30, .ranks = 8};
constexpr std::int32_t kObjective = -8;

const Formation& formation_of(const Army& army) { return army.is_engaged ? kEngaged : kApproaching; }

std::int32_t widest_front(const Game& game) {
    return std::max(1, std::min(game.world.bounds().width(), game.world.bounds().height()) * 31 / 32);
}

/// Engaged armies share their fronts, so the strongest decides how many there are.
std::int32_t count_fronts(const Game& game, const Army& army) {
    if (!army.is_engaged) return 1;
    std::int32_t strongest = 0;
    for (const Army& each : game.world.scenario.armies)
        strongest = std::max(strongest, each.is_engaged ? each.strength : 0);
    const std::int32_t wanted = (strongest - 1) / (kEngaged.ranks * widest_front(game)) + 1;
    return std::max(1, std::min(wanted, widest_front(game) / (2 * kEngaged.rear)));
}

/// On each of its fronts.
std::int32_t count_files(const Game& game, const Army& army) {
    const std::int32_t men_to_a_file = count_fronts(game, army) * formation_of(army).ranks;
    return std::min((army.strength + men_to_a_file - 1) / men_to_a_file, widest_front(game));
}

Ref<UnitDef> recruit(const Game& game, const Army& army, std::uint32_t number) {
    std::int64_t shares = 0;
    for (const Amount<UnitDef>& kind : army.mix) shares += kind.count;
    std::int32_t lot = game.roll(number, Purpose::name, 2U + army.side.value).below(shares);
    return std::find_if(army.mix.begin(), army.mix.end(),
                        [&](const Amount<UnitDef>& kind) { return (lot -= kind.count) < 0; })
        ->kind;
}

/// `file` is counted through all the army's fronts.
void enlist(Game& game, const Army& army, std::uint32_t number, std::int32_t file, std::int32_t back) {
    constexpr std::int32_t kFarthestAside = 6;
    const TileRect map = game.world.bounds();
    const std::int32_t fronts = count_fronts(game, army);
    const std::int32_t files = count_files(game, army);
    const std::int32_t front = file / files;
    const TilePos edge = kSides[static_cast<std::size_t>(army.from)];
    // Every other front faces about, so that friends stand back to back.
    const TilePos rear = front % 2 == 0 ? edge : TilePos{} - edge;
    const std::int32_t shift = (2 * front + 1 - fronts) * widest_front(game) / (2 * fronts);
    const std::int32_t aside = file % files - files / 2;
    const TilePos post = edge.x != 0 ? TilePos{shift, aside} : TilePos{aside, shift};
    const auto place = [&](std::int32_t behind) {
        return map.clamp(post + TilePos{map.width() / 2 + rear.x * behind, map.height() / 2 + rear.y * behind});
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
        const Formation& formation = formation_of(army);
        const std::int32_t files = count_files(game, army) * count_fronts(game, army);
        for (std::int32_t number = 0; number < army.strength; ++number) {
            const std::int32_t back = formation.front_rank + formation.rank_gap * (number / files) + number % 2;
            enlist(game, army, number, number % files, back);
        }
    }
}

void reinforce_armies(Game& game) {
    for (const Army& army : game.world.scenario.armies) {
        const std::int32_t wanted =
            std::min(army.strength - game.caches.contacts.strength[army.side.value], 1 + army.strength / 100);
        const std::int32_t files = count_files(game, army) * count_fronts(game, army);
        for (std::int32_t number = 0; number < wanted; ++number) {
            const std::int32_t file = game.roll(number, Purpose::queue, 1U + army.side.value).below(files);
            enlist(game, army, number, file, formation_of(army).rear);
        }
        // Fresh men make up for the sight of the fallen.
        Fixed& morale = game.world.colony(army.side).morale;
        if (wanted > 0) morale = std::min(kOne, morale + game.tuning().shock * 2 * wanted / army.strength + Fixed{1});
    }
}

}  // namespace gabion::scenario
