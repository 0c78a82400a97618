#include "sim/commands/squad.hpp"

#include "sim/colony/job_choice.hpp"
#include "sim/core/text.hpp"
#include "sim/game/edit.hpp"
#include "sim/people/character.hpp"
#include "sim/people/spawn.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::commands {
namespace {

Verdict check_own(const Game& game, Side side, Id<Unit> id) {
    if (!game.world.units.holds(id)) return refuse(RefusalCause::soldier_dead);
    return game.world.units[id].side == side ? Verdict() : refuse(RefusalCause::not_your_soldier);
}

/// Whoever is enlisted afresh is issued afresh, so he must still have what he was issued before.
bool has_own_kit(const Game& game, const Unit& unit) {
    const UnitDef& def = game.rules[unit.kind];
    const auto is_issued = [&](const Arm& arm, const Amount<WeaponDef>& issued) {
        const bool is_thrown = game.rules[arm.weapon].delivery == Delivery::thrown;
        return arm.weapon == issued.kind && (!is_thrown || arm.loaded + arm.spare == issued.count);
    };
    return unit.worn.size() == def.wears.size() &&
           std::equal(unit.arms.begin(), unit.arms.end(), def.arms.begin(), def.arms.end(), is_issued);
}

}  // namespace

bool is_mustering(const Game& game) {
    return !game.world.scenario.muster.empty() && game.world.clock() < game.tuning().muster_time;
}

Verdict check_kind(const Game& game, Side side, const order::Enlist& enlist) {
    GABION_TRY(check_own(game, side, enlist.unit));
    const Unit& unit = game.world.units[enlist.unit];
    if (!is_mustering(game)) return refuse(RefusalCause::muster_over);
    const std::vector<Amount<UnitDef>>& muster = game.world.scenario.muster;
    const auto offered = std::find_if(muster.begin(), muster.end(),
                                      [&](const Amount<UnitDef>& each) { return each.kind == enlist.kind; });
    if (offered == muster.end()) return refuse(RefusalCause::not_in_muster);
    if (unit.vehicle) return refuse(RefusalCause::is_riding);
    if (!unit.able()) return refuse(RefusalCause::soldier_unable);
    if (!has_own_kit(game, unit)) return refuse(RefusalCause::kit_changed);
    std::int32_t serving = 0;
    for (const Unit& other : game.world.units) serving += other.side == side && other.kind == enlist.kind ? 1 : 0;
    return serving < offered->count ? Verdict() : refuse_over(RefusalCause::enough_of_kind, offered->count);
}

void apply_kind(Game& game, Side side, const order::Enlist& enlist) {
    colony::stop_work(game, game.world.units[enlist.unit]);
    const Unit old = game.world.units[enlist.unit];
    remove_unit(game, old.id);
    Unit& fresh = people::spawn_unit(game, enlist.kind, side, old.place());
    // He is the same man, with the same bents, in another trade.
    if (fresh.name && old.name) fresh.name = old.name;
    for (Tag& tag : game.world.script.tags) std::replace(tag.units.begin(), tag.units.end(), old.id, fresh.id);
    fresh.needs = old.needs;
    fresh.health = std::min(fresh.health, old.health);
    fresh.drafted = old.drafted;
    for (Arm& arm : fresh.arms) {
        const auto same =
            std::find_if(old.arms.begin(), old.arms.end(), [&](const Arm& had) { return had.weapon == arm.weapon; });
        if (same != old.arms.end() && game.rules[arm.weapon].delivery != Delivery::thrown) arm = *same;
    }
    fresh.character.traits = old.character.traits;
    for (std::size_t each = 0; each < kSkillCount; ++each) {
        const auto skill = static_cast<Skill>(each);
        const std::int32_t bent = people::level_of(old, skill) - game.rules[old.kind].levels[each];
        people::set_level(fresh.character, skill,
                          std::clamp(game.rules[enlist.kind].levels[each] + bent, 0, kTopLevel));
    }
    fresh.priorities = people::usual_priorities(game.rules, fresh);
    game.world.colony(side).commander = {};
}

Verdict check_kind(const Game& game, Side side, const order::Rename& rename) {
    GABION_TRY(check_own(game, side, rename.unit));
    if (!game.world.units[rename.unit].name) return refuse(RefusalCause::has_no_name);
    const bool is_plain = !trimmed(rename.name).empty() && rename.name.size() <= kLongestGivenName &&
                          trimmed(rename.name) == player_text(rename.name, kLongestGivenName) &&
                          rename.name == printable(rename.name);
    return is_plain ? Verdict() : refuse_over(RefusalCause::bad_name, kLongestGivenName);
}

void apply_kind(Game& game, Side /*side*/, const order::Rename& rename) {
    const Ref<NameDef> row = game.world.units[rename.unit].name;
    std::erase_if(game.world.given_names, [&](const GivenName& given) { return given.row == row; });
    game.world.given_names.push_back({row, std::string(trimmed(rename.name))});
    game.apply_given_names();
}

}  // namespace gabion::commands
