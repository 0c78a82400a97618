// Rounds in pouches: who is short of them, who gets them first, and sharing them.
#pragma once

#include <optional>

#include "sim/game/game.hpp"

namespace gabion::colony {

/// The first of the unit's arms that is fired and needs rounds, if any.
[[nodiscard]] const Arm* gun_of(const Rules& rules, const Unit& unit);
/// The share of its full issue that the unit's gun has left; 1 if it needs none.
[[nodiscard]] Fixed ammunition_left(const Rules& rules, const Unit& unit);
/// How many packets would fill that arm's pouch.
[[nodiscard]] std::int32_t packets_wanted(const Game& game, const Unit& unit, const Arm& arm);
/// How many of those the unit may take, once emptier comrades have enough left to catch up.
[[nodiscard]] std::int32_t packets_allowed(const Game& game, const Unit& unit, const Arm& arm);
void load_packets(Game& game, Arm& arm, const Goods& packets);

/// Rounds that can be had without moving: a packet from a pile, or some of a comrade's.
struct Resupply {
    Ref<WeaponDef> weapon;
    Id<Pile> pile{};
    Id<Unit> comrade{};
};

[[nodiscard]] std::optional<Resupply> find_resupply(const Game& game, const Unit& unit);
void take_resupply(Game& game, Unit& unit, const Resupply& resupply);

}  // namespace gabion::colony
