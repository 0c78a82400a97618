#include "sim/combat/exposure.hpp"

#include "sim/game/hulls.hpp"
#include "sim/people/effects.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/terrain/seepage.hpp"

namespace gabion::combat {
namespace {

void suffer_effects(Game& game, Unit& unit) {
    constexpr std::int32_t kSecondsInMinute = 60;
    people::expire_effects(game, unit);
    const std::int32_t second = game.world.tick / kSecond % kSecondsInMinute;
    for (const Affliction& affliction : unit.effects) {
        const Health rate = game.rules[affliction.effect].damage;
        const Health lost = rate * (second + 1) / kSecondsInMinute - rate * second / kSecondsInMinute;
        if (lost > Health{})
            game.pending.hits.push_back({unit.id, lost, {.harm = Harm::effect, .effect = affliction.effect}});
    }
}

}  // namespace

bool is_choking(const Game& game, const Unit& unit, Place place) {
    return sight::is_gassed(game, place, game.rules[unit.stance].eye) && people::is_open_to(game, unit, Exposure::gas);
}

void endure_surroundings(Game& game, Unit& unit) {
    const Land& land = game.world.land;
    if (unit.is_afflicted) suffer_effects(game, unit);
    if (unit.downed && unit.is_buried) game.pending.hits.push_back({unit.id, game.tuning().smothering, {Harm::burial}});
    if ((!land.water.is_used() && !land.gas.is_used() && !terrain::is_raining(game)) || is_shut_in(game, unit)) return;

    const UnitDef& def = game.rules[unit.kind];
    const Place place = unit.place();
    if (sight::is_gassed(game, place, game.rules[unit.stance].eye + def.hover))
        people::expose(game, unit, Exposure::gas);
    if (!game.swims(unit.kind) && (game.wading(place) != Wading::dry || terrain::is_rained_on(game, place)))
        people::expose(game, unit, Exposure::water);
    if (sight::is_drowning(game, unit))
        game.pending.hits.push_back({unit.id, game.tuning().drowning, {Harm::drowning}});
}

}  // namespace gabion::combat
