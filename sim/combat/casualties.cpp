#include "sim/combat/casualties.hpp"

#include "sim/space/edit.hpp"

namespace gabion::combat {

const std::string& name_of(const Context& game, const Unit& unit) {
    return unit.name ? game.rules[unit.name].name : game.rules[unit.kind].name;
}

void take_casualties(Context& game) {
    for (const Hit& hit : game.agenda.hits) {
        Unit* unit = game.world.units.find(hit.victim);
        if (unit == nullptr) continue;
        unit->health -= hit.damage;
        const bool dies = unit->health <= Health{};
        game.events.push_back({.kind = dies ? Event::Kind::death : Event::Kind::wound,
                               .at = unit->at,
                               .side = unit->side,
                               .unit = unit->id});
        if (!dies) continue;
        if (unit->name) game.announce(unit->side, unit->tile(), cat(name_of(game, *unit), " has fallen."));
        ++game.world.colony(unit->side).fallen;
        space::drop_goods(game, unit->tile(), unit->carrying);
        space::remove_unit(game, unit->id);
    }
    game.agenda.hits.clear();
}

}  // namespace gabion::combat
