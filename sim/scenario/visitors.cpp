#include "sim/scenario/visitors.hpp"

#include "sim/ai/places.hpp"
#include "sim/colony/medical.hpp"
#include "sim/game/chronicle.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/game/neighbours.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::scenario {
namespace {

constexpr std::int32_t kNearHome = 12;

Fixed share_of_way_out(TileRect map, TilePos home, TilePos tile, Edge edge) {
    const TilePos way = kSides[static_cast<std::size_t>(edge)];
    const auto along = [&](TilePos to) { return (to.x - home.x) * way.x + (to.y - home.y) * way.y; };
    const std::int32_t whole = std::max(along(map.low), along(map.high));
    return whole > 0 ? Fixed::ratio(std::max(0, along(tile)), whole) : Fixed{};
}

/// True once the unit is as near as it can get.
bool send_to(const Game& game, Unit& unit, Place goal) {
    if (unit.downed || !unit.orders.empty() || unit.moving()) return false;
    const Place place = ai::nearest_reachable(game, unit, goal);
    if (steps_between(place, unit.place()) <= 2) return true;
    unit.orders.push_back({UnitOrderKind::move, place});
    return false;
}

void graze(const Game& game, Unit& animal) {
    constexpr std::int32_t kStroll = 4;
    constexpr std::int32_t kSecondsToAMove = 15;
    const auto roll = [&](std::uint32_t index) { return game.roll(animal.id.index, Purpose::wander, index); };
    if (colony::is_tended(game, animal) || roll(0).below(kSecondsToAMove) != 0) return;
    const TilePos step{roll(1).between(-kStroll, kStroll), roll(2).between(-kStroll, kStroll)};
    send_to(game, animal, on_top(game.world.bounds().clamp(animal.tile() + step)));
}

void leave_the_map(Game& game, Unit& unit) {
    const auto& entries = game.world.scenario.entries;
    const auto is_nearer = [&](Place a, Place b) {
        return tiles_squared(a, unit.place()) < tiles_squared(b, unit.place());
    };
    if (send_to(game, unit, *std::min_element(entries.begin(), entries.end(), is_nearer))) remove_unit(game, unit.id);
}

void lead_caravan(Game& game) {
    Caravan& caravan = game.world.settlement.caravan;
    std::erase_if(caravan.traders, [&](Id<Unit> id) { return !game.world.units.holds(id); });
    if (caravan.traders.empty() || game.world.tick >= caravan.until) {
        for (const Id<Unit> id : caravan.traders) game.world.units[id].orders.clear();
        caravan = {};
        return;
    }
    bool is_there = false;
    const Place pitch = on_top(game.world.bounds().clamp(game.world.colony(kFirstSide).home.tile() + TilePos{0, -2}));
    for (const Id<Unit> id : caravan.traders) is_there = send_to(game, game.world.units[id], pitch) || is_there;
    if (!is_there || std::exchange(caravan.has_arrived, true)) return;
    caravan.until = game.world.tick + game.tuning().caravan_stay;
    chronicle(game, {.what = Happening::caravan, .faction = caravan.faction});
}

const Structure* find_gaol(const Game& game) {
    for (const Structure& piece : game.world.structures) {
        if (game.rules[piece.kind].use == Use::gaol && piece.owner.colony() == kFirstSide) return &piece;
    }
    return nullptr;
}

/// Prisoners keep to the gaol. With none they sit about at home, and one who is forgotten there makes off.
void hold_prisoners(Game& game) {
    std::vector<Captive>& captives = game.world.settlement.captives;
    if (captives.empty()) return;
    const Structure* gaol = find_gaol(game);
    std::erase_if(captives, [&](const Captive& captive) {
        Unit* prisoner = game.world.units.find(captive.unit);
        if (prisoner == nullptr) return true;
        send_to(game, *prisoner, gaol != nullptr ? gaol->place : game.world.colony(kFirstSide).home);
        if (gaol != nullptr || prisoner->downed || game.world.tick < captive.visited + game.tuning().escape_time)
            return false;
        chronicle(game, prisoner->place(), {.what = Happening::escape, .who = prisoner->identity()});
        return true;
    });
}

}  // namespace

RoadOut survey_road_out(const Game& game) {
    const Place home = game.world.colony(kFirstSide).home;
    RoadOut best{.share = {}, .end = home};
    if (game.world.roads.empty()) return best;
    const auto is_paved = [&](Place place) {
        return !place.is_under() &&
               (game.caches.tiles.soil[place] == game.tuning().road || game.piece(place, Slot::floor) != nullptr);
    };
    const auto leads_on = [&](Place /*from*/, Place to) {
        return is_paved(to) || steps_between(to, home) <= kNearHome;
    };
    for (const Place place : flood(game, home, kLargestMap, SIZE_MAX, leads_on)) {
        for (std::size_t side = 0; side < kSides.size() && is_paved(place); ++side) {
            const Fixed share = share_of_way_out(game.world.bounds(), home, place, static_cast<Edge>(side));
            if (share > best.share) best = {share, static_cast<Edge>(side), place};
        }
    }
    return best;
}

void send_caravan(Game& game, Ref<FactionDef> faction) {
    constexpr std::int32_t kTraders = 2;
    constexpr Tick kLongestJourney = kSecond * 300;
    if (!game.tuning().trader) return;
    const RoadOut road = survey_road_out(game);
    const Edge edge =
        road.share > Fixed{} ? road.edge : static_cast<Edge>(game.roll(0, Purpose::wander, 3).below(kSides.size()));
    const Place entry = road.share * 2 > kOne ? road.end : game.world.scenario.entries[static_cast<std::size_t>(edge)];
    const Fixed favour = Fixed::ratio(std::max(0, neighbour_of(game, faction).goodwill), 2 * kHighestGoodwill);
    const Fixed plenty = kOne + game.tuning().road_wares * road.share + favour;
    const std::array traders{Amount<UnitDef>{game.tuning().trader, plenty.of(kTraders)}};
    Caravan& caravan = game.world.settlement.caravan;
    caravan = {faction, ai::spawn_group(game, traders, kVisitors, entry), game.rules[faction].wares, false,
               game.world.tick + kLongestJourney};
    for (Goods& goods : caravan.wares) goods.count = plenty.of(goods.count);
    for (const Id<Unit> id : caravan.traders) {
        game.world.units[id].faction = faction;
        game.world.units[id].drafted = true;
    }
}

void lead_visitors(Game& game) {
    const Settlement& settlement = game.world.settlement;
    if (!settlement.has_visitors()) return;
    if (settlement.caravan.faction) lead_caravan(game);
    hold_prisoners(game);
    if (game.caches.headcount[kVisitors.value] == 0) return;
    const std::vector<Id<Unit>>& traders = settlement.caravan.traders;
    for (Unit& unit : game.world.units) {
        if (unit.side != kVisitors) continue;
        const bool is_staying =
            settlement.captive(unit.id) != nullptr || std::count(traders.begin(), traders.end(), unit.id) > 0;
        if (game.rules[unit.kind].is_game)
            graze(game, unit);
        else if (!is_staying)
            leave_the_map(game, unit);
        // The settlers know where their guests are, and their hunters where the game is.
        if (unit.id) unit.sightings[kFirstSide.value] = {game.world.tick + kSecond * 2, unit.place()};
    }
}

}  // namespace gabion::scenario
