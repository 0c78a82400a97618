#include "sim/people/character.hpp"

#include "sim/people/effects.hpp"
#include "sim/people/lives.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::people {
namespace {

constexpr Fixed kNeutralMood = kOne / 2;
constexpr Fixed kSlowestWork = kOne / 20;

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

Character roll_character(const Game& game, const Unit& unit) {
    const UnitDef& def = game.rules[unit.kind];
    Character character;
    for (std::uint32_t skill = 0; skill < kSkillCount; ++skill) {
        const std::int32_t widest = def.has_name ? game.tuning().skill_bent : 0;
        const std::int32_t bent = game.roll(unit.id.index, Purpose::character, skill).between(-widest, widest);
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

Fixed by_traits(const Game& game, const Unit& unit, Fixed TraitDef::* column) {
    Fixed product = kOne;
    for (const Ref<TraitDef> trait : unit.character.traits) product = product * game.rules[trait].*column;
    return product;
}

Fixed fear_of(const Game& game, const Unit& unit) {
    return game.rules[unit.kind].fear * by_traits(game, unit, &TraitDef::fear);
}

boost::container::small_vector<Feeling, 16> feelings_of(const Game& game, const Unit& unit) {
    boost::container::small_vector<Feeling, 16> feelings;
    for (const Ref<TraitDef> trait : unit.character.traits) {
        if (game.rules[trait].mood != Fixed{}) feelings.push_back({FeelingCause::trait, game.rules[trait].mood, trait});
    }
    for (const auto& [effect, until] : unit.effects) {
        if (game.rules[effect].mood != Fixed{})
            feelings.push_back({FeelingCause::effect, game.rules[effect].mood, {}, effect});
    }
    if (const Life* life = life_of(game, unit)) {
        for (const Memory& memory : life->memories)
            feelings.push_back(
                {.cause = FeelingCause::memory, .change = game.rules[memory.kind].mood, .memory = memory});
    }
    if (!game.has_needs(unit)) return feelings;
    const Tuning& tuning = game.tuning();
    const Colony& colony = game.world.colony(unit.side);
    const Fixed pressing = (kOne + tuning.wants_at) / 2;
    const auto feel = [&](bool felt, FeelingCause cause, Fixed change) {
        if (felt) feelings.push_back({cause, change});
    };
    feel(unit.needs.hunger >= pressing, FeelingCause::hungry, -tuning.great_feeling);
    feel(unit.needs.hunger == kOne, FeelingCause::starving, -tuning.great_feeling);
    feel(unit.needs.tiredness >= pressing, FeelingCause::tired, -tuning.great_feeling);
    feel(unit.health < game.rules[unit.kind].health * tuning.pain, FeelingCause::in_pain, -tuning.great_feeling);
    feel(!colony.roll.empty() && game.world.tick < colony.roll.back().fell + tuning.grief_time, FeelingCause::grieving,
         -tuning.great_feeling);
    feel(colony.has_unburied, FeelingCause::comrade_unburied, -tuning.small_feeling);
    feel(unit.needs.ate_raw, FeelingCause::ate_raw, -tuning.small_feeling);
    feel(unit.needs.slept == Bedding::rough, FeelingCause::slept_rough, -tuning.small_feeling);
    feel(unit.needs.slept == Bedding::snug, FeelingCause::slept_snug, tuning.small_feeling);
    return feelings;
}

Fixed mood_of(const Game& game, const Unit& unit) {
    Fixed mood = kNeutralMood;
    for (const Feeling& feeling : feelings_of(game, unit)) mood = mood + feeling.change;
    return std::clamp(mood, Fixed{}, kOne);
}

std::uint8_t usual_priority(const Rules& rules, const Unit& unit, WorkCategory category) {
    switch (category) {
        case WorkCategory::doctor: return level_of(unit, Skill::doctoring) >= rules.tuning->barber_level ? 1 : 2;
        case WorkCategory::fires: return 1;
        case WorkCategory::cook:
        case WorkCategory::farm:
        case WorkCategory::craft: return 2;
        case WorkCategory::repair:
        case WorkCategory::dig:
        case WorkCategory::build:
        case WorkCategory::mine:
        case WorkCategory::fell:
        case WorkCategory::hunt:
        case WorkCategory::study: return 3;
        case WorkCategory::haul:
        case WorkCategory::drill: return kLastPriority;
    }
    return kLastPriority;
}

Priorities usual_priorities(const Rules& rules, const Unit& unit) {
    Priorities priorities{};
    for (std::size_t category = 0; category < priorities.size(); ++category)
        priorities[category] = usual_priority(rules, unit, static_cast<WorkCategory>(category));
    return priorities;
}

Fixed work_speed(const Game& game, const Unit& unit, Skill skill) {
    const Tuning& tuning = game.tuning();
    const Fixed speed = (kOne + tuning.skill_work * (level_of(unit, skill) - kUsualLevel)) *
                        by_traits(game, unit, &TraitDef::work) *
                        (kOne + tuning.mood_work * (mood_of(game, unit) - kNeutralMood));
    const Fixed light = game.is_underground(unit.place()) && !game.is_lamplit(unit.place()) ? tuning.dark_work : kOne;
    return std::max(speed * by_effects(game, unit, &EffectDef::work) * light, kSlowestWork);
}

Leadership leadership_of(const Game& game, Side side) {
    const Unit* commander = game.world.units.find(game.world.colony(side).commander);
    if (commander == nullptr) return {};
    return {Fixed::ratio(level_of(*commander, Skill::command), kTopLevel), mood_of(game, *commander)};
}

const std::string& name_of(const Game& game, const Unit& unit) {
    return unit.name ? game.rules[unit.name].name : game.rules[unit.kind].name;
}

}  // namespace gabion::people
