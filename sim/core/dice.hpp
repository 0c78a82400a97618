// Seekable randomness.
//
// A roll is a pure function of the seed and its key, so rolling moves no state: a preview cannot disturb the game,
// and the order of rolls does not matter.
#pragma once

#include <cstdint>
#include <vector>

#include "sim/core/units.hpp"

namespace gabion {

/// Keeps rolls for different things apart. Append only: the numbers are part of the rules.
enum class Purpose : std::uint8_t {
    aim,
    pass,
    scatter,
    name,
    queue,
    target,
    weather,
    grass,
    vines,
    fire,
    slump,
    ignite,
    relief,
    strata,
    marsh,
    woods,
    outcrop,
    ruin,
    ore,
    find,
    meadow,
    pierce,
    ricochet,
    recoil,
    armour,
    character,
    judgement,
    tactic,
    offer,
    salvage,
    wave,
    site,
    effect,
    mud,
    noise,
    river,
    spoilage,
    life,
    talk,
    hunt,
    wander,
    director,
    deck,
    fate,
};

struct Roll {
    std::uint64_t bits = 0;

    /// 0 to `count - 1`.
    [[nodiscard]] constexpr std::int32_t below(std::int64_t count) const {
        return static_cast<std::int32_t>(((bits >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }
    [[nodiscard]] constexpr std::int32_t between(std::int32_t least, std::int32_t most) const {
        return least + below(most - least + 1);
    }
    /// At least 0 and less than 1.
    [[nodiscard]] constexpr Fixed fraction() const { return {below(Fixed::kScale)}; }
    [[nodiscard]] constexpr bool under(Fixed chance) const { return fraction() < chance; }
};

class Dice {
public:
    Dice() = default;
    explicit Dice(std::uint64_t seed);

    [[nodiscard]] Roll roll(Tick tick, std::uint32_t entity, Purpose purpose, std::uint32_t index = 0) const;
    /// One roll that yields a random byte for each tile of a row of up to `kLongestRow`.
    [[nodiscard]] const std::uint8_t* roll_row(Tick tick, std::uint32_t row, Purpose purpose) const;

    static constexpr std::int32_t kLongestRow = 1024;
    bool operator==(const Dice&) const = default;

private:
    std::vector<std::uint64_t> table_;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace gabion
