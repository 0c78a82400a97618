#include "sim/people/effects.hpp"

namespace gabion::people {
namespace {

template <class Ends>
bool end_effects(Unit& unit, Ends ends) {
    const bool any = std::erase_if(unit.effects, ends) > 0;
    unit.is_afflicted = !unit.effects.empty();
    return any;
}

}  // namespace

bool is_warded(const Game& game, const Unit& unit, Ref<EffectDef> effect) {
    const std::vector<Goods>& wards = game.rules[effect].warded_by;
    return std::any_of(wards.begin(), wards.end(), [&](const Goods& ward) {
        return std::count(unit.worn.begin(), unit.worn.end(), ward.kind) > 0;
    });
}

bool is_open_to(const Game& game, const Unit& unit, Exposure exposure) {
    const Table<EffectDef>& effects = game.rules.effects;
    return std::any_of(effects.rows.begin(), effects.rows.end(), [&](const EffectDef& def) {
        return def.from == exposure && !is_warded(game, unit, effects.ref(def));
    });
}

void afflict(const Game& game, Unit& unit, Ref<EffectDef> effect) {
    if (is_warded(game, unit, effect)) return;
    const Tick lasts = game.rules[effect].lasts;
    auto known = std::find_if(unit.effects.begin(), unit.effects.end(),
                              [&](const Affliction& each) { return each.effect == effect; });
    if (known == unit.effects.end()) known = unit.effects.insert(known, {effect, {}});
    known->until = lasts > 0_ticks ? game.world.tick + lasts : Tick{};
    unit.is_afflicted = true;
}

void expose(const Game& game, Unit& unit, Exposure exposure) {
    for (const EffectDef& def : game.rules.effects.rows) {
        const Ref<EffectDef> effect = game.rules.effects.ref(def);
        if (def.from == exposure && game.roll(unit.id.index, Purpose::effect, effect.value).under(def.chance))
            afflict(game, unit, effect);
    }
}

void expire_effects(const Game& game, Unit& unit) {
    end_effects(unit, [&](const Affliction& each) { return each.until > 0_ticks && each.until <= game.world.tick; });
}

bool cure(const Game& game, Unit& unit, Ref<ItemDef> item) {
    return item && end_effects(unit, [&](const Affliction& each) { return game.rules[each.effect].cured_by == item; });
}

}  // namespace gabion::people
