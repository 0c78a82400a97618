// What a person's skills, traits and circumstances amount to. Work and combat both ask.
#pragma once

#include <boost/container/small_vector.hpp>

#include "sim/space/context.hpp"

namespace gabion::space {

/// The level at which a skill changes nothing.
constexpr std::int32_t kUsualLevel = 3;

[[nodiscard]] std::int32_t level_of(const Unit& unit, Skill skill);
void set_level(Character& character, Skill skill, std::int32_t level);
void practise(Unit& unit, Skill skill, std::int32_t seconds = 1);

/// His kind's skills. Somebody with a name also has a bent of his own, and a trait.
[[nodiscard]] Character roll_character(const Context& game, const Unit& unit);
void sort_layers(const Rules& rules, Unit& unit);

/// The product of one column over his traits.
[[nodiscard]] Fixed by_traits(const Context& game, const Unit& unit, Fixed TraitDef::*column);
[[nodiscard]] Fixed fear_of(const Context& game, const Unit& unit);

[[nodiscard]] Priorities usual_priorities(const Unit& unit);
/// By skill, traits and mood, as a share of the usual.
[[nodiscard]] Fixed work_speed(const Context& game, const Unit& unit, Skill skill);

struct Feeling {
    std::string_view cause;
    Fixed change;
};
[[nodiscard]] boost::container::small_vector<Feeling, 8> feelings_of(const Context& game, const Unit& unit);
/// A half, plus his feelings, from 0 to 1.
[[nodiscard]] Fixed mood_of(const Context& game, const Unit& unit);

/// Each from 0 to 1. A side with no commander has no ability and a middling mood.
struct Leadership {
    Fixed ability;
    Fixed mood = kOne / 2;
};
[[nodiscard]] Leadership leadership_of(const Context& game, Side side);

/// His own name, or his kind's.
[[nodiscard]] const std::string& name_of(const Context& game, const Unit& unit);

}  // namespace gabion::space
