// The plan of a band that digs its way in. It posts the same plans that a player's orders do, and its men work them.
//
//     invest --> sap --> assault
//        `------> `--> mine --> blow --> assault
//
// It goes to a spot out of range, square on to the nearest part of the defenders' line. Besiegers open a trench there
// and sap forward in a zigzag to within a grenade's throw. Miners go down from the head of the sap, or with nobody to
// sap for them from a spot of their own, and lay a charge under the line. A band whose work gets no further attacks.
#pragma once

#include "sim/ai/intent.hpp"

namespace gabion::ai {

constexpr bool digs_its_way_in(Tactic tactic) { return tactic == Tactic::besiege || tactic == Tactic::mine; }

/// Chooses what the band makes for, and where it begins.
void open_siege(const Game& game, Band& band, std::span<Unit* const> members);
/// A second of it. Returns the phase that the band is then in.
BandPhase advance_siege(Game& game, Band& band, std::span<Unit* const> members);
/// Abandons the plans that the band has left.
void lift_siege(Game& game, const Band& band);

/// Decides for one of such a band. False if he should see to its work.
bool besiege(const Game& game, const Unit& unit, const Band& band, Intent& intent);

}  // namespace gabion::ai
