#include "sim/space/character.hpp"

namespace gabion::space {
namespace {

/// A level takes its square times this many seconds of practice.
constexpr std::int32_t kPracticePerLevel = 20;

}  // namespace

std::int32_t level_of(const Unit& unit, Skill skill) {
    const std::int32_t practice = unit.character.practice[static_cast<std::size_t>(skill)];
    std::int32_t level = 0;
    while (level < kTopLevel && (level + 1) * (level + 1) * kPracticePerLevel <= practice) ++level;
    return level;
}

void set_level(Character& character, Skill skill, std::int32_t level) {
    character.practice[static_cast<std::size_t>(skill)] = level * level * kPracticePerLevel;
}

void practise(Unit& unit, Skill skill, std::int32_t seconds) {
    std::int32_t& practice = unit.character.practice[static_cast<std::size_t>(skill)];
    practice = std::min(practice + seconds, kTopLevel * kTopLevel * kPracticePerLevel);
}

Character roll_character(const Context& game, const Unit& unit) {
    const UnitDef& def = game.rules[unit.kind];
    Character character;
    for (std::uint32_t skill = 0; skill < kSkillCount; ++skill) {
        const std::int32_t bent = def.has_name ? game.roll(unit.id.index, Purpose::character, skill).between(-2, 2) : 0;
        set_level(character, static_cast<Skill>(skill), std::clamp(def.levels[skill] + bent, 0, kTopLevel));
    }
    if (const auto traits = std::ssize(game.rules.traits.rows); def.has_name && traits > 0)
        character.traits.push_back(
            Ref<TraitDef>::at(game.roll(unit.id.index, Purpose::character, kSkillCount).below(traits)));
    return character;
}

void sort_layers(const Rules& rules, Unit& unit) {
    std::sort(unit.worn.begin(), unit.worn.end(), [&](Ref<ItemDef> a, Ref<ItemDef> b) {
        return std::pair(rules[a].layer, a) < std::pair(rules[b].layer, b);
    });
}

Fixed by_traits(const Context& game, const Unit& unit, Fixed TraitDef::*column) {
    Fixed product = kOne;
    for (const Ref<TraitDef> trait : unit.character.traits) product = product * game.rules[trait].*column;
    return product;
}

Fixed fear_of(const Context& game, const Unit& unit) {
    return game.rules[unit.kind].fear * by_traits(game, unit, &TraitDef::fear);
}

boost::container::small_vector<Feeling, 8> feelings_of(const Context& game, const Unit& unit) {
    boost::container::small_vector<Feeling, 8> feelings;
    for (const Ref<TraitDef> trait : unit.character.traits) {
        if (game.rules[trait].mood != Fixed{}) feelings.push_back({game.rules[trait].name, game.rules[trait].mood});
    }
    if (!game.rules[unit.kind].has_needs) return feelings;
    const Tuning& tuning = game.tuning();
    const Colony& colony = game.world.colony(unit.side);
    const Fixed pressing = (kOne + tuning.wants_at) / 2;
    const auto feel = [&](bool felt, std::string_view cause, Fixed change) {
        if (felt) feelings.push_back({cause, change});
    };
    feel(unit.needs.hunger >= pressing, "Hungry", -tuning.great_feeling);
    feel(unit.needs.hunger == kOne, "Starving", -tuning.great_feeling);
    feel(unit.needs.tiredness >= pressing, "Tired", -tuning.great_feeling);
    feel(unit.health * 3 < game.rules[unit.kind].health * 2, "In pain", -tuning.great_feeling);
    feel(!colony.roll.empty() && game.world.tick < colony.roll.back().fell + tuning.grief_time, "Lost a comrade",
         -tuning.great_feeling);
    feel(colony.has_unburied, "A comrade lies unburied", -tuning.small_feeling);
    feel(unit.needs.ate_raw, "Ate raw food", -tuning.small_feeling);
    feel(unit.needs.slept == Bedding::rough, "Slept rough", -tuning.small_feeling);
    feel(unit.needs.slept == Bedding::snug, "Slept snug", tuning.small_feeling);
    return feelings;
}

Fixed mood_of(const Context& game, const Unit& unit) {
    Fixed mood = kOne / 2;
    for (const Feeling& feeling : feelings_of(game, unit)) mood = mood + feeling.change;
    return std::clamp(mood, Fixed{}, kOne);
}

Priorities usual_priorities(const Unit& unit) {
    constexpr std::int32_t kBarberLevel = 6;
    Priorities priorities{2, 1, 2, 2, 2, 3, 3, 3, 3, 3, kLastPriority};
    if (level_of(unit, Skill::doctoring) >= kBarberLevel) priorities[static_cast<std::size_t>(Trade::doctor)] = 1;
    return priorities;
}

Fixed work_speed(const Context& game, const Unit& unit, Skill skill) {
    const Tuning& tuning = game.tuning();
    const Fixed speed = (kOne + tuning.skill_work * (level_of(unit, skill) - kUsualLevel)) *
                        by_traits(game, unit, &TraitDef::work) *
                        (kOne + tuning.mood_work * (mood_of(game, unit) - kOne / 2));
    return std::max(speed, kOne / 20);
}

Leadership leadership_of(const Context& game, Side side) {
    const Unit* commander = game.world.units.find(game.world.colony(side).commander);
    if (commander == nullptr) return {};
    return {Fixed::ratio(level_of(*commander, Skill::command), kTopLevel), mood_of(game, *commander)};
}

const std::string& name_of(const Context& game, const Unit& unit) {
    return unit.name ? game.rules[unit.name].name : game.rules[unit.kind].name;
}

}  // namespace gabion::space
