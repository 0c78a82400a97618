#include "sim/scenario/veterans.hpp"

#include "sim/game/edit.hpp"
#include "sim/people/spawn.hpp"

namespace gabion::scenario {
namespace {

std::vector<Id<Unit>> squad_of(const Game& game) {
    std::vector<Id<Unit>> squad;
    for (const Unit& unit : game.world.units) {
        if (unit.side == kFirstSide && unit.is_colonist()) squad.push_back(unit.id);
    }
    return squad;
}

bool has_tag(const Tag& tag, Id<Unit> id) { return std::count(tag.units.begin(), tag.units.end(), id) > 0; }

/// More than half of the squad have it. Any other tag picks somebody out for a part of his own.
bool is_common(const Tag& tag, const std::vector<Id<Unit>>& squad) {
    return 2 * std::count_if(squad.begin(), squad.end(), [&](Id<Unit> id) { return has_tag(tag, id); }) >
           std::ssize(squad);
}

class Transfer {
public:
    Transfer(Game& game, const Game& before) : game_(game), before_(before) {}

    template <class Def>
    [[nodiscard]] Ref<Def> same(Ref<Def> old) const {
        return old ? game_.rules.table<Def>().find(before_.rules[old].id) : old;
    }

    void become(Unit& unit, const Unit& old) const {
        unit.kind = same(old.kind) ? same(old.kind) : unit.kind;
        const UnitDef& def = game_.rules[unit.kind];
        take_name(unit, old);
        const Health lost = std::max(Health{}, before_.rules[old.kind].health - old.health);
        unit.health = std::max(def.health - lost / 2, std::min(def.health, def.health * def.downed_at + Health{1}));
        unit.character = {old.character.practice, all_same(old.character.traits)};
        unit.priorities = old.priorities;
        unit.worn = all_same(old.worn);
        unit.kit = all_same(old.kit);
        for (const Affliction& each : old.effects) {
            if (each.until == 0_ticks && same(each.effect)) unit.effects.push_back({same(each.effect), {}});
        }
        unit.is_afflicted = !unit.effects.empty();
        unit.arms.clear();
        for (const Arm& arm : old.arms) {
            if (same(arm.weapon)) unit.arms.push_back(reissued(arm));
        }
    }

private:
    template <class Def>
    [[nodiscard]] std::vector<Ref<Def>> all_same(const std::vector<Ref<Def>>& old) const {
        std::vector<Ref<Def>> rows;
        for (const Ref<Def> each : old) {
            if (same(each)) rows.push_back(same(each));
        }
        return rows;
    }

    [[nodiscard]] Arm reissued(const Arm& old) const {
        const WeaponDef& weapon = game_.rules[same(old.weapon)];
        const std::int32_t issue =
            weapon.delivery == Delivery::thrown ? 0 : game_.world.scenario.issue.of(weapon.rounds);
        const std::int32_t rounds = std::max(issue, old.loaded + old.spare);
        const std::int32_t loaded = std::min(rounds, weapon.magazine);
        return {same(old.weapon), loaded, rounds - loaded};
    }

    void take_name(Unit& unit, const Unit& old) const {
        if (!same(old.name)) return;
        unit.name = same(old.name);
        for (const GivenName& given : before_.world.given_names) {
            if (given.row == old.name) game_.world.given_names.push_back({unit.name, given.text});
        }
    }

    Game& game_;
    const Game& before_;
};

/// A replacement takes neither a veteran's name nor a dead man's.
void rename_replacements(Game& game, const std::vector<Id<Unit>>& replacements, std::vector<Ref<NameDef>> taken) {
    for (const Id<Unit> id : replacements) game.world.units[id].name = {};
    for (const Unit& unit : game.world.units) taken.push_back(unit.name);
    const std::vector<NameDef>& names = game.rules.names.rows;
    for (const Id<Unit> id : replacements) {
        const auto first = static_cast<std::size_t>(game.roll(id.index, Purpose::name).below(std::ssize(names)));
        Ref<NameDef>& name = game.world.units[id].name;
        for (std::size_t tried = 0; tried < names.size(); ++tried) {
            name = Ref<NameDef>::at((first + tried) % names.size());
            if (!game.rules[name].faction && std::count(taken.begin(), taken.end(), name) == 0) break;
        }
        taken.push_back(name);
    }
}

}  // namespace

void carry_over(Game& game, const Game& before) {
    const Transfer transfer(game, before);
    std::vector<Id<Unit>> places = squad_of(game);
    std::vector<Id<Unit>> veterans = squad_of(before);
    if (places.empty()) return;
    const Unit first = game.world.units[places.front()];
    const std::vector<Id<Unit>> squad = places;
    std::vector<Tag>& tags = game.world.script.tags;
    const auto is_specialist = [&](Id<Unit> id) {
        return std::any_of(tags.begin(), tags.end(),
                           [&](const Tag& tag) { return has_tag(tag, id) && !is_common(tag, squad); });
    };
    for (const bool must_match : {true, false}) {
        std::erase_if(veterans, [&](Id<Unit> id) {
            const Unit& old = before.world.units[id];
            const auto place = std::find_if(places.begin(), places.end(), [&](Id<Unit> each) {
                return game.world.units[each].kind == transfer.same(old.kind) || (!must_match && !is_specialist(each));
            });
            if (place == places.end()) return false;
            transfer.become(game.world.units[*place], old);
            places.erase(place);
            return true;
        });
    }
    // Those for whom the mission has no place stand with its first man, and share the squad's tags.
    for (const Id<Unit> id : veterans) {
        Unit& unit = people::spawn_unit(game, first.kind, kFirstSide, first.place());
        unit.drafted = first.drafted;
        transfer.become(unit, before.world.units[id]);
        for (Tag& tag : tags) {
            if (is_common(tag, squad)) tag.units.push_back(unit.id);
        }
    }
    std::vector<Ref<NameDef>> fallen;
    for (const Epitaph& each : before.world.colony(kFirstSide).roll) fallen.push_back(transfer.same(each.name));
    rename_replacements(game, places, std::move(fallen));
    game.apply_given_names();
    game.caches.ledger = count_items(game.world, game.rules);
    game.gather_contacts();
}

}  // namespace gabion::scenario
