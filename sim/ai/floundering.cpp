#include "sim/ai/floundering.hpp"

#include <map>

#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::ai {

bool can_flounder(const Game& game, const Unit& unit, Place from, Place to) {
    if (game.wading(from) != Wading::deep || tiles_squared(from, to) != 1 || !game.standable(to)) return false;
    const GaitDef& gait = game.rules[game.rules[unit.kind].gait];
    const Millimetres opening =
        std::min(game.ceiling(from), game.ceiling(to)) - std::max(game.surface(from), game.surface(to));
    const Millimetres rise = abs(game.surface(to) - game.surface(from));
    return opening >= game.tuning().least_opening &&
           rise <= climb_between(game.world, game.rules, game.caches.tiles, gait, from, to).most;
}

std::optional<std::vector<Place>> flounder_route(const Game& game, const Unit& unit) {
    constexpr std::int32_t kFarthest = 12;
    if (!is_out_of_depth(game, unit)) return std::nullopt;
    std::map<Place, Place> came_from;
    const auto can_pass = [&](Place from, Place to) {
        return can_flounder(game, unit, from, to) && came_from.emplace(to, from).second;
    };
    std::vector<Place> route;
    flood_until(game, unit.place(), kFarthest, can_pass, [&](Place place, std::size_t /*count*/) {
        if (game.wading(place) != Wading::deep) route.push_back(place);
        return !route.empty();
    });
    if (route.empty()) return std::nullopt;
    while (route.back() != unit.place()) route.push_back(came_from.at(route.back()));
    return route;
}

}  // namespace gabion::ai
