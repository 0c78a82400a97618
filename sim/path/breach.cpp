#include "sim/path/breach.hpp"

#include <queue>

#include "sim/rules/tuning.hpp"

namespace gabion::path {
namespace {

/// The search spreads from the goal, this many tiles at most.
constexpr std::int32_t kFarthestBreach = 48;
constexpr Tick kStepTime = kSecond / 3;

/// How long it would take to make the step possible, or nothing if it never could be.
std::optional<Tick> clearing_time(const Game& game, const Unit& unit, Place from, Place to) {
    const RouteMap& map = game.routes(unit);
    if (map.can_step(from, to)) return Tick{};
    const Tuning& tuning = game.tuning();
    Tick time;
    if (game.wading(to) == Wading::deep) return std::nullopt;
    if (map.label(to) == 0) {
        const Structure* piece = game.piece(to, Slot::structure);
        if (piece == nullptr || !may_break(game, unit, *piece)) return std::nullopt;
        time = kSecond * std::min(piece->health / tuning.breach_damage, 3600);
    }
    // Each voxel that is pulled from the high side lands on the low one, and so counts twice.
    const Millimetres excess =
        abs(game.surface(to) - game.surface(from)) - game.rules[game.rules[unit.kind].gait].climb;
    return time + tuning.breach_time * std::max(0, (excess + kVoxelHeight * 2 - 1_mm) / (kVoxelHeight * 2));
}

Tick climbing_out_time(const Game& game, Place from, Place to) {
    return game.tuning().breach_time * (abs(game.ground(to) - game.surface(from)) / kVoxelHeight);
}

}  // namespace

bool may_break(const Game& game, const Unit& unit, const Structure& piece) {
    const Side owner = piece.owner.user();
    return !game.rules[piece.kind].vital && (owner == unit.side || game.hostile(unit.side, owner));
}

std::optional<Breach> find_breach(const Game& game, const Unit& unit, Place goal) {
    const RouteMap& map = game.routes(unit);
    if (map.connects(unit.place(), goal) || map.connects(unit.place(), on_top(goal))) return std::nullopt;
    goal = on_top(goal);
    const TileRect area = game.near(goal, kFarthestBreach);
    auto is_closed = Grid<std::uint8_t>::filled(area.width(), area.height());
    // The time from a place to the goal, the place, and the next one on the way.
    using Entry = std::tuple<Tick, Place, Place>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (open.emplace(Tick{}, goal, goal); !open.empty();) {
        const auto [time, place, next] = open.top();
        open.pop();
        if (place.is_under()) return Breach{place, next};
        if (std::exchange(is_closed[place.tile() - area.low], 1) != 0) continue;
        if (map.connects(unit.place(), place)) {
            if (next == goal && !game.standable(goal)) return std::nullopt;
            return Breach{place, next};
        }
        for (const TilePos side : kSides) {
            const Place before = place + side;
            // Somebody who is shut in underground digs up to the top of a tile beside him.
            if (area.contains(before) && map.connects(unit.place(), beneath(before)))
                open.emplace(time + climbing_out_time(game, beneath(before), place), beneath(before), place);
            if (!area.contains(before) || is_closed[before.tile() - area.low] != 0) continue;
            const bool is_struck = place == goal && !game.standable(goal);
            if (const auto clearing = is_struck ? Tick{} : clearing_time(game, unit, before, place))
                open.emplace(time + kStepTime + *clearing, before, place);
        }
    }
    return std::nullopt;
}

}  // namespace gabion::path
