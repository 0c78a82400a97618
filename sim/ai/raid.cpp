#include "sim/ai/raid.hpp"

#include "sim/ai/engage.hpp"
#include "sim/ai/places.hpp"
#include "sim/combat/firing.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/map/line.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/sight/shelter.hpp"
#include "sim/terrain/earthworks.hpp"

namespace gabion::ai {
namespace {

/// The farthest that a raider goes in one bound, in tiles.
constexpr std::int32_t kBound = 7;

/// In tiles: how near its goal a wall must be to be attacked, how far a raider casts about when nobody is there, and
/// how near an enemy is when skirmishing begins.
constexpr std::int32_t kWallReach = 3 * kBound;
constexpr std::int32_t kSearchReach = 4 * kBound;
constexpr std::int32_t kSkirmishReach = 4 * kBound;
/// Smoke is thrown this far short of the weapon's range.
constexpr Millimetres kSmokeMargin = kTileSide * 2;

// The score of a spot to dash to, in points.
constexpr Millimetres kGainPerPoint = 100_mm;
constexpr std::int32_t kCoverPoints = 45;
constexpr std::int32_t kDreadPerPoint = 2;
constexpr std::int32_t kPointsPerStep = 2;
/// For a spot that is taken, burning or wired.
constexpr std::int32_t kHazardPoints = 1000;

const Structure* works_at(const Game& game, Side side, Place place) {
    const Structure* piece = game.piece(place, Slot::structure);
    if (piece == nullptr) piece = sight::barbs_at(game, place);
    return piece != nullptr && piece->owner.user() != side ? piece : nullptr;
}

class Raider {
public:
    Raider(Game& game, Unit& unit, const Unit* contact)
        : game_(game),
          unit_(unit),
          def_(game.rules[unit.kind]),
          contact_(contact),
          goal_(contact != nullptr ? sight::known_place(game, unit.side, *contact) : nearest_home(game, unit.place())),
          far_(distance(unit.place(), goal_)),
          range_(weapon_range(game, unit)) {}

    bool decide() {
        if (unit_.aim && game_.rules[unit_.aim.weapon].delivery == Delivery::thrown) return true;
        if (engage_any(game_, unit_, kArmsLength) || flank() || throw_grenade()) return true;
        if (def_.tactic == Tactic::sap && find_sapping()) return true;
        if (contact_ != nullptr && def_.tactic != Tactic::rush && def_.tactic != Tactic::stand_off &&
            range_ > kArmsLength)
            return skirmish();
        return engage_any(game_, unit_, unit_.aim || !unit_.raiding ? range_ : range_ * def_.closes_to) || advance();
    }

private:
    /// With no way through, the raider attacks whatever stands between.
    bool advance() {
        const Ref<WeaponDef> weapon = combat::weapon_in_hand(game_, unit_);
        Place place = goal_;
        if (weapon && !game_.routes(unit_).connects(unit_.place(), goal_)) {
            const auto wall = wall_toward(game_, unit_.place(), goal_);
            // Some other way may lead as near as there is to get, as with a beacon in the open.
            if (wall && (*wall == goal_ || steps_between(nearest_reachable(game_, unit_, goal_), goal_) > 1) &&
                steps_between(*wall, goal_) <= kWallReach) {
                if (steps_between(unit_.place(), *wall) <= kBound && engage_tile(game_, unit_, weapon, *wall))
                    return true;
                const auto tiles = tiles_along(unit_.place(), goal_);
                if (wall->tile() != tiles.front())
                    place = on_top(*(std::find(tiles.begin(), tiles.end(), wall->tile()) - 1));
            }
        }
        if (approach(game_, unit_, place)) return true;
        if (!unit_.raiding) return false;
        // Nobody is here, so the raider searches nearby.
        const auto aside = [&](std::uint32_t axis) {
            return game_.roll(unit_.id.index, Purpose::tactic, axis).between(-kSearchReach, kSearchReach);
        };
        unit_.orders.push_back(
            {UnitOrderKind::attack_move, on_top(game_.world.bounds().clamp(goal_ + TilePos{aside(0), aside(1)}))});
        return true;
    }

    bool flank() {
        const Tuning& tuning = game_.tuning();
        const bool foggy = def_.tactic == Tactic::skirmish && base_fog(game_.world, game_.rules) >= tuning.flank_fog;
        if (!unit_.raiding || unit_.has_flanked || (def_.tactic != Tactic::flank && !foggy) ||
            far_ > tuning.flank_reach * 2)
            return false;
        unit_.has_flanked = true;
        if (far_ < tuning.flank_reach) return false;
        const TilePos way = goal_.tile() - unit_.tile();
        const Fixed scale = share(tuning.flank_reach, far_);
        const TilePos aside{scale.of(-way.y), scale.of(way.x)};
        const auto dread_toward = [&](TilePos step) {
            return game_.world.land.dread[game_.world.bounds().clamp(goal_ + TilePos{step.x / 2, step.y / 2})];
        };
        const TilePos chosen = dread_toward(aside) <= dread_toward(TilePos{} - aside) ? aside : TilePos{} - aside;
        // Out to the side first, so that the route does not cut the corner under the enemy's guns.
        const TilePos halfway{(unit_.tile().x + goal_.x) / 2, (unit_.tile().y + goal_.y) / 2};
        for (const TilePos from : {halfway, goal_.tile()})
            unit_.orders.push_back({UnitOrderKind::move, on_top(game_.world.bounds().clamp(from + chosen))});
        return true;
    }

    bool throw_grenade() {
        if (contact_ == nullptr || game_.world.tick < unit_.ready_at) return false;
        for (const Arm& arm : unit_.arms) {
            const WeaponDef& weapon = game_.rules[arm.weapon];
            if (weapon.delivery != Delivery::thrown || !combat::has_rounds(game_, arm)) continue;
            if (weapon.damage > Health{}) {
                if (!has_friend_near(game_, unit_.side, goal_, weapon.blast_radius + kTileSide) &&
                    engage_tile(game_, unit_, arm.weapon, goal_))
                    return true;
            } else if (unit_.suppression > Fixed{} && far_ > weapon.range) {
                const Fixed part = share(weapon.range - kSmokeMargin, far_);
                const Place screen = on_top(game_.world.bounds().clamp(
                    unit_.place() + TilePos{part.of(goal_.x - unit_.place().x), part.of(goal_.y - unit_.place().y)}));
                const bool screened = Millimetres{game_.world.land.fog[screen]} > weapon.smoke / 2;
                if (!screened && engage_tile(game_, unit_, arm.weapon, screen)) return true;
            }
        }
        return false;
    }

    bool find_sapping() {
        constexpr Millimetres kLookAhead = 30'000_mm;
        for (const TilePos tile : tiles_along(unit_.place(), goal_)) {
            if (!within(unit_.place(), tile, kLookAhead)) break;
            if (!can_sap(game_, unit_.side, on_top(tile)) ||
                steps_between(nearest_reachable(game_, unit_, on_top(tile)), tile) > 1)
                continue;
            unit_.orders.push_back({UnitOrderKind::sap, on_top(tile)});
            return true;
        }
        return false;
    }

    /// The best place within `reach` steps, by cover, by ground gained times `push`, and by what it has cost.
    [[nodiscard]] Place pick_spot(std::int32_t reach, std::int32_t push) const {
        const auto worth = [&](Place tile) {
            const bool taken = tile != unit_.place() && game_.caches.bodies[tile] > 0;
            const bool bad = taken || game_.world.land.fire[tile] > 0 || sight::barbs_at(game_, tile) != nullptr;
            return (far_ - distance(tile, goal_)) * push / kGainPerPoint +
                   (sight::shelter_from(game_, tile, goal_) == sight::Shelter::cover ? kCoverPoints : 0) -
                   game_.world.land.dread[tile] / kDreadPerPoint - (bad ? kHazardPoints : 0) -
                   kPointsPerStep * steps_between(tile, unit_.place());
        };

        std::pair best{worth(unit_.place()), unit_.place()};
        for (const Place tile : walkable_near(game_, unit_, reach)) best = std::max(best, {worth(tile), tile});
        return best.second;
    }

    bool dash(Place spot) {
        if (spot == unit_.place()) return false;
        unit_.aim = {};
        unit_.head_for(spot);
        return true;
    }

    /// Half move while the other half fire.
    bool skirmish() {
        if (unit_.moving() && steps_between(unit_.place(), unit_.walk.goal) <= kBound) return true;
        if (far_ > std::max(range_, kTileSide * kSkirmishReach)) return advance();
        const Tick period = game_.tuning().bound_time;
        const Tick rested = game_.world.tick - unit_.hold.moved_at;
        const bool is_own_turn =
            (static_cast<std::uint32_t>(game_.world.tick / period) + unit_.id.index) % 2 == 0 && rested > period / 2;
        const bool exposed = sight::shelter_from(game_, unit_.place(), goal_) == sight::Shelter::none;
        if (is_own_turn && unit_.raiding && far_ > range_ * def_.closes_to && dash(pick_spot(kBound, 1))) return true;
        if (exposed && (is_own_turn || unit_.moving()) && dash(pick_spot(kBound / 2, 0))) return true;
        if (engage_any(game_, unit_, range_)) return true;
        unit_.aim = {};
        // With nobody to fire at, the raider waits a little, in case the enemy has only ducked.
        if (far_ <= range_ && !unit_.moving() && rested < period && unit_.suppression == Fixed{}) return true;
        return (far_ > kTileSide * kBound && dash(pick_spot(kBound, 2))) || advance();
    }

    Game& game_;
    Unit& unit_;
    const UnitDef& def_;
    const Unit* contact_;
    Place goal_;
    Millimetres far_;
    Millimetres range_;
};

}  // namespace

Place nearest_home(const Game& game, Place from) {
    std::optional<Place> nearest;
    for (const Colony& colony : game.world.colonies) {
        if (colony.present && colony.outcome == Outcome::running &&
            (!nearest || tiles_squared(from, colony.home) < tiles_squared(from, *nearest)))
            nearest = colony.home;
    }
    return nearest.value_or(from);
}

std::optional<Place> wall_toward(const Game& game, Place from, Place to) {
    for (const TilePos tile : tiles_along(from, to)) {
        if (!game.standable(on_top(tile)) && !game.rules[game.piece(on_top(tile), Slot::structure)->kind].plant)
            return on_top(tile);
    }
    return std::nullopt;
}

bool approach(const Game& game, Unit& unit, Place place) {
    unit.aim = {};
    const bool on_course =
        unit.moving() && steps_between(unit.walk.goal, place) * 4 < steps_between(unit.place(), place);
    if (!on_course) unit.head_for(nearest_reachable(game, unit, place));
    return unit.moving();
}

bool raid(Game& game, Unit& unit) {
    const Unit* contact = sight::nearest_contact(game, unit.side, unit.place(),
                                                 unit.raiding ? kAnywhere : game.rules[unit.kind].sight / kTileSide);
    return (contact != nullptr || unit.raiding) && Raider(game, unit, contact).decide();
}

bool can_sap(const Game& game, Side side, Place tile) {
    const bool trench = game.sunken(tile) && (game.world.land.marks[tile] & kDug) != 0;
    return works_at(game, side, tile) != nullptr || (trench && game.caches.bodies[tile] == 0);
}

void sap(Game& game, Unit& sapper, Place place) {
    if (place != sapper.place()) sapper.facing = bearing(sapper.place(), place);
    if (!can_sap(game, sapper.side, place)) return;
    game.events.emplace_back(event::Spadeful{game.on_surface(place)});
    if (const Structure* piece = works_at(game, sapper.side, place)) {
        game.pending.structure_damage.push_back({piece->id, {game.tuning().sap_damage}});
        return;
    }
    if (terrain::has_spoil_near(game, place)) terrain::gather_spoil(game, place);
    add_voxel(game, place, game.tuning().spoil);
}

}  // namespace gabion::ai
