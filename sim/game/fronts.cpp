#include "sim/game/fronts.hpp"

#include "sim/rules/tuning.hpp"

namespace gabion {

Edge edge_toward(TilePos home, TilePos tile) {
    const TilePos way = tile - home;
    if (std::abs(way.x) >= std::abs(way.y)) return way.x < 0 ? Edge::west : Edge::east;
    return way.y < 0 ? Edge::north : Edge::south;
}

boost::container::static_vector<Edge, 3> threatened_edges(const Rules& rules, const Wave& wave) {
    const bool is_foggy = wave.weather && rules[wave.weather].day_fog >= rules.tuning->flank_fog;
    const auto flanks = [&](const Amount<UnitDef>& raiders) {
        const Tactic tactic = rules[raiders.kind].tactic;
        return tactic == Tactic::flank || (tactic == Tactic::skirmish && is_foggy);
    };
    if (std::none_of(wave.raiders.begin(), wave.raiders.end(), flanks)) return {wave.from};
    const auto turned = [&](std::int32_t quarters) {
        return static_cast<Edge>((static_cast<std::int32_t>(wave.from) + quarters) % 4);
    };
    return {wave.from, turned(1), turned(3)};
}

}  // namespace gabion
