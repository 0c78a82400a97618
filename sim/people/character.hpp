// What a person's skills, traits and circumstances amount to. Work and combat both ask.
#pragma once

#include <boost/container/small_vector.hpp>

#include "sim/game/game.hpp"

namespace gabion::people {

/// The level at which a skill changes nothing.
constexpr std::int32_t kUsualLevel = 3;

[[nodiscard]] std::int32_t level_of(const Unit& unit, Skill skill);
void set_level(Character& character, Skill skill, std::int32_t level);
void practise(Unit& unit, Skill skill, std::int32_t seconds = 1);

/// The skills of the unit's kind. A unit with a name also has a bent of its own, and a trait.
[[nodiscard]] Character roll_character(const Game& game, const Unit& unit);
void sort_layers(const Rules& rules, Unit& unit);

/// The product of one column over the unit's traits.
[[nodiscard]] Fixed by_traits(const Game& game, const Unit& unit, Fixed TraitDef::* column);
[[nodiscard]] Fixed fear_of(const Game& game, const Unit& unit);

[[nodiscard]] std::uint8_t usual_priority(const Rules& rules, const Unit& unit, WorkCategory category);
[[nodiscard]] Priorities usual_priorities(const Rules& rules, const Unit& unit);
/// By skill, traits, effects, mood and light, as a share of the usual.
[[nodiscard]] Fixed work_speed(const Game& game, const Unit& unit, Skill skill);

enum class FeelingCause : std::uint8_t {
    trait,
    hungry,
    starving,
    tired,
    in_pain,
    grieving,
    comrade_unburied,
    ate_raw,
    slept_rough,
    slept_snug,
    effect,
    memory
};

struct Feeling {
    FeelingCause cause = FeelingCause::trait;
    Fixed change;
    Ref<TraitDef> trait{};
    Ref<EffectDef> effect{};
    Memory memory{};
};
[[nodiscard]] boost::container::small_vector<Feeling, 16> feelings_of(const Game& game, const Unit& unit);
/// A half, plus the unit's feelings, from 0 to 1.
[[nodiscard]] Fixed mood_of(const Game& game, const Unit& unit);

/// Each from 0 to 1. A side with no commander has no ability and a middling mood.
struct Leadership {
    Fixed ability;
    Fixed mood = kOne / 2;
};
[[nodiscard]] Leadership leadership_of(const Game& game, Side side);

/// The unit's own name, or its kind's.
[[nodiscard]] const std::string& name_of(const Game& game, const Unit& unit);

}  // namespace gabion::people
