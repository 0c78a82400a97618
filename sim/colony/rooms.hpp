// Rooms: what walls, doors and banks close in, or a gallery. One takes its purpose from its furniture.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::colony {

/// The tiles of the room that this one is in: none if walls, doors and banks do not close it in.
[[nodiscard]] std::vector<Place> room_at(const Game& game, Place tile);
/// In a room or under a roof.
[[nodiscard]] bool is_sheltered(const Game& game, Place place);

struct Room {
    /// Empty out of doors.
    std::vector<Place> places;
    /// That of most of its furniture; none if it has none.
    Ref<RoomDef> purpose;
    // Each of these runs from 0 to 1.
    Fixed roofed;
    Fixed space;
    Fixed comfort;
    bool is_heated = false;

    [[nodiscard]] Fixed quality() const { return (roofed + space + comfort * 2) / 4; }
};

[[nodiscard]] Room survey_room(const Game& game, Place place);

/// Leaves the memory of a fine or a poor room, if the unit is in one whose purpose is that of the furniture in use.
void take_in_room(Game& game, const Unit& unit, const Structure& furniture);
/// How fast the room that the worker is in makes work at that furniture, as a share of the usual.
[[nodiscard]] Fixed by_room(const Game& game, const Unit& worker, const Structure& furniture);

/// Whether it warms, and has fuel if it needs any.
[[nodiscard]] bool is_giving_warmth(const Game& game, const Structure& piece);

}  // namespace gabion::colony
