// Hauling by wagon: gathering what lies about a place, and taking it to the stockpiles.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::vehicles {

[[nodiscard]] std::int32_t capacity_of(const Rules& rules, const Vehicle& vehicle);
[[nodiscard]] std::vector<Goods> cargo_of(const Vehicle& vehicle);
/// Whether the driver can cart goods from about that place.
[[nodiscard]] Verdict check_can_cart(const Game& game, const Unit& driver, Place source);
/// One move of a carter's: to drive somewhere, or to load or unload an armful.
struct CartStep {
    enum class Kind : std::uint8_t { drive, load, unload };
    Kind kind = Kind::drive;
    Place place{};
    Id<Pile> pile{};
    Goods goods{};
};

/// Nothing when nothing is left to do.
[[nodiscard]] std::optional<CartStep> next_cart_step(const Game& game, const Unit& driver, Place source);
void take_cart_step(Game& game, Vehicle& vehicle, const CartStep& step);
/// An idle wagon with which the haul that a colonist has chosen would be quicker.
[[nodiscard]] const Vehicle* wagon_for(const Game& game, const Unit& hauler, const Job& job);

}  // namespace gabion::vehicles
