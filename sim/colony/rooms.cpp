#include "sim/colony/rooms.hpp"

#include "sim/game/nearby.hpp"
#include "sim/people/lives.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

constexpr std::size_t kLargestRoom = 120;
constexpr std::int32_t kLongestRoom = 20;

/// The part of a gallery that is near enough to count as one room.
std::vector<Place> dugout_at(const Game& game, Place place) {
    constexpr std::int32_t kWidestDugout = 5;
    return flood(game, place, kWidestDugout, kLargestRoom,
                 [&](Place /*from*/, Place to) { return game.is_underground(to); });
}

/// What stands in the room, and the furniture that is too bulky to be walked through.
std::vector<const Structure*> furniture_of(const Game& game, const std::vector<Place>& places) {
    std::vector<const Structure*> pieces;
    for (const Place place : places) {
        for (const Slot slot : kSlots) {
            if (const Structure* piece = game.piece(place, slot)) pieces.push_back(piece);
        }
    }
    return pieces;
}

}  // namespace

std::vector<Place> room_at(const Game& game, Place tile) {
    const auto open = [&](Place /*from*/, Place to) {
        return !to.is_under() && game.caches.tiles.airy[to] != 0 &&
               game.ground(to) - game.ground(tile) < game.tuning().headroom;
    };
    std::vector<Place> tiles = flood(game, tile, kLongestRoom, kLargestRoom + 1, open);
    const auto leaks = [&](Place each) {
        return steps_between(tile, each) == kLongestRoom || game.near(each, 1).area() < 9;
    };
    if (game.caches.tiles.airy[tile] == 0 || tiles.size() > kLargestRoom ||
        std::any_of(tiles.begin(), tiles.end(), leaks))
        tiles.clear();
    return tiles;
}

bool is_sheltered(const Game& game, Place place) {
    return place.is_under() || game.piece(place, Slot::roof) != nullptr || !room_at(game, place).empty();
}

Room survey_room(const Game& game, Place place) {
    Room room{};
    room.places = game.is_underground(place) ? dugout_at(game, place) : room_at(game, place);
    if (room.places.empty()) return room;
    std::vector<std::int32_t> votes(game.rules.rooms.rows.size());
    std::int32_t furniture = 0;
    std::int32_t comfort = 0;
    std::int32_t roofs = 0;
    for (const Structure* piece : furniture_of(game, room.places)) {
        const StructureDef& def = game.rules[piece->kind];
        comfort += def.comfort;
        roofs += def.slot == Slot::roof ? 1 : 0;
        room.is_heated = room.is_heated || is_giving_warmth(game, *piece);
        if (!def.room) continue;
        ++furniture;
        ++votes[def.room.value];
    }
    const auto tiles = std::ssize(room.places);
    if (furniture > 0)
        room.purpose =
            Ref<RoomDef>::at(static_cast<std::size_t>(std::max_element(votes.begin(), votes.end()) - votes.begin()));
    room.roofed = game.is_underground(place) ? kOne : Fixed::ratio(roofs, tiles);
    room.space = std::min(kOne, Fixed::ratio(tiles, std::max(1, furniture * game.tuning().room_space)));
    room.comfort = std::min(kOne, Fixed::ratio(comfort, tiles));
    return room;
}

void take_in_room(Game& game, const Unit& unit, const Structure& furniture) {
    const Ref<RoomDef> purpose = game.rules[furniture.kind].room;
    if (!purpose || people::life_of(game, unit) == nullptr) return;
    const Room room = survey_room(game, unit.place());
    if (room.purpose == purpose && room.quality() >= game.tuning().fine_room)
        people::remember(game, unit, game.rules[purpose].fine);
    if (!room.places.empty() && room.quality() < game.tuning().poor_room)
        people::remember(game, unit, game.rules[purpose].poor);
}

Fixed by_room(const Game& game, const Unit& worker, const Structure& furniture) {
    const Ref<RoomDef> purpose = game.rules[furniture.kind].room;
    if (!purpose || !game.world.settlement.has_lives) return kOne;
    const Room room = survey_room(game, worker.place());
    return room.purpose == purpose ? kOne + (game.rules[purpose].work - kOne) * room.quality() : kOne;
}

bool is_giving_warmth(const Game& game, const Structure& piece) {
    const StructureDef& def = game.rules[piece.kind];
    return def.warms > 0_mm && (def.fuel.empty() || game.world.tick < piece.fuelled_until());
}

}  // namespace gabion::colony
