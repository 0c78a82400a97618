#include "sim/ai/raid.hpp"

#include "sim/ai/assault.hpp"
#include "sim/ai/engage.hpp"
#include "sim/ai/places.hpp"
#include "sim/ai/sapping.hpp"
#include "sim/ai/siege.hpp"
#include "sim/combat/firing.hpp"
#include "sim/game/nearby.hpp"
#include "sim/map/line.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/sight/shelter.hpp"

namespace gabion::ai {
namespace {

/// The gap between two men of a band that is coming on.
constexpr std::int32_t kFileWidth = 3;
// What counts against a spot to dash to, as ground lost.
constexpr Millimetres kLossPerDread = 50_mm;
constexpr Millimetres kLossPerStep = 200_mm;
constexpr Millimetres kLossIfUnfit = 100'000_mm;

/// The enemy that a raider makes for. There is none if a vital thing lies nearer with nobody known to guard it.
const Unit* quarry_of(const Game& game, const Unit& unit) {
    const Unit* contact = sight::nearest_contact(game, unit.side, unit.place(),
                                                 unit.raiding ? kAnywhere : game.rules[unit.kind].sight / kTileSide);
    if (contact == nullptr || !unit.raiding) return contact;
    const Structure* prize = game.world.structures.find(game.world.colony(contact->side).beacon);
    const bool is_unguarded =
        prize != nullptr &&
        tiles_squared(prize->place, unit.place()) <
            tiles_squared(sight::known_place(game, unit.side, *contact), unit.place()) &&
        sight::nearest_contact(game, unit.side, prize->place, game.tuning().rush / kTileSide) == nullptr;
    return is_unguarded ? nullptr : contact;
}

class Raider {
public:
    Raider(const Game& game, const Unit& unit, const Unit* contact, Intent& intent)
        : game_(game),
          tuning_(game.tuning()),
          unit_(unit),
          def_(game.rules[unit.kind]),
          tactic_(unit.tactic(game.rules)),
          contact_(contact),
          intent_(intent),
          goal_(contact != nullptr ? sight::known_place(game, unit.side, *contact) : nearest_home(game, unit.place())),
          far_(distance(unit.place(), goal_)),
          range_(weapon_range(game, unit)) {}

    bool decide() {
        if (unit_.aim && game_.rules[unit_.aim.weapon].delivery == Delivery::thrown) return true;
        if (fight(kArmsLength) || maul() || flank()) return true;
        const Band* band = game_.world.bands.find(unit_.band);
        const BandPhase phase = band != nullptr && contact_ != nullptr ? band->phase : BandPhase::approach;
        if (phase == BandPhase::assault && tactic_ != Tactic::stand_off && assault(game_, unit_, goal_, intent_))
            return true;
        if (contact_ != nullptr && bomb(game_, unit_, goal_, intent_)) return true;
        if (phase == BandPhase::stopped && far_ <= range_ && hold_ground()) return true;
        if (tactic_ == Tactic::sap && find_sapping()) return true;
        if (contact_ != nullptr && tactic_ != Tactic::rush && tactic_ != Tactic::stand_off && range_ > kArmsLength)
            return skirmish();
        return fight(unit_.aim || !unit_.raiding ? range_ : range_ * def_.closes_to) || advance();
    }

private:
    bool fight(Millimetres range) { return engage_any(game_, unit_, range, intent_); }
    bool fire_on(Ref<WeaponDef> weapon, Place place) {
        return engage_tile(game_, unit_, weapon, place, Firing::on_sight, intent_);
    }

    bool order(UnitOrderKind kind, TilePos tile) {
        intent_.acts.emplace_back(act::AddOrder{unit_.id, {kind, on_top(game_.world.bounds().clamp(tile))}});
        return true;
    }

    /// Sets on somebody who is down within reach, unless a comrade stands over him.
    bool maul() {
        if (!def_.mauls || (contact_ != nullptr && far_ <= tuning_.point_blank)) return false;
        const Unit* prey = nullptr;
        game_.caches.units.for_each_in(game_.near(unit_.place(), 1), [&](const ChunkIndex::Entry& entry) {
            const Unit& other = game_.world.units.slots[entry.slot];
            if (other.downed && game_.hostile(unit_.side, other.side) && (prey == nullptr || other.id < prey->id))
                prey = &other;
        });
        return prey != nullptr && engage(game_, unit_, *prey, intent_);
    }

    /// A raider who has been stopped scrapes a hole, and fires from it.
    bool hold_ground() {
        if (unit_.moving()) return false;
        if (can_dig_in(game_, unit_, goal_)) return order(UnitOrderKind::dig_in, goal_);
        return fight(range_);
    }

    /// The raider's own place in a line abreast across the goal, for as long as that is far off.
    [[nodiscard]] Place place_in_line() const {
        if (far_ <= tuning_.rush) return goal_;
        const TilePos way = goal_.tile() - unit_.tile();
        const std::int32_t aside =
            (unit_.band ? unit_.file : static_cast<std::int32_t>(unit_.id.index % 7) - 3) * kFileWidth;
        const bool runs_across = std::abs(way.x) >= std::abs(way.y);
        const Place place =
            on_top(game_.world.bounds().clamp(goal_ + (runs_across ? TilePos{0, aside} : TilePos{aside, 0})));
        return distance(unit_.place(), place) > tuning_.bound ? place : goal_;
    }

    /// With no way through, the raider makes one.
    bool advance() {
        constexpr std::uint32_t kThoughtsToABreach = 4;
        if (far_ > tuning_.skirmish_reach && approach(game_, unit_, place_in_line(), intent_)) return true;
        if (!game_.routes(unit_).connects(unit_.place(), goal_)) {
            if (steps_between(unit_.place(), goal_) <= 1 && can_sap(game_, unit_.side, goal_))
                return order(UnitOrderKind::sap, goal_);
            const Ref<WeaponDef> weapon = combat::weapon_in_hand(game_, unit_);
            if (is_heavy(game_, weapon) && !game_.standable(goal_) && far_ <= range_ * def_.closes_to &&
                fire_on(weapon, goal_))
                return true;
            if (far_ <= tuning_.skirmish_reach || !unit_.moving()) {
                if (is_nth_thought(game_, unit_, kThoughtsToABreach) && start_breach(game_, unit_, goal_, intent_))
                    return true;
                if (!approach(game_, unit_, goal_, intent_)) return true;
            }
        }
        if (approach(game_, unit_, goal_, intent_)) return true;
        if (!unit_.raiding) return false;
        // Nobody is here, so the raider searches nearby.
        const std::int32_t reach = tuning_.skirmish_reach / kTileSide;
        const auto aside = [&](std::uint32_t axis) {
            return game_.roll(unit_.id.index, Purpose::tactic, axis).between(-reach, reach);
        };
        return order(UnitOrderKind::attack_move, goal_ + TilePos{aside(0), aside(1)});
    }

    bool flank() {
        const Ref<WeatherDef> weather = game_.world.sky.weather;
        const bool foggy = tactic_ == Tactic::skirmish && weather && game_.rules[weather].day_fog >= tuning_.flank_fog;
        if (!unit_.raiding || unit_.has_flanked || (tactic_ != Tactic::flank && !foggy) ||
            far_ > tuning_.flank_reach * 2)
            return false;
        intent_.acts.emplace_back(act::MarkFlanked{});
        if (far_ < tuning_.flank_reach) return false;
        const TilePos way = goal_.tile() - unit_.tile();
        const Fixed scale = share(tuning_.flank_reach, far_);
        const TilePos aside{scale.of(-way.y), scale.of(way.x)};
        const auto dread_toward = [&](TilePos step) {
            return game_.world.land.dread[game_.world.bounds().clamp(goal_ + TilePos{step.x / 2, step.y / 2})];
        };
        const TilePos chosen = dread_toward(aside) <= dread_toward(TilePos{} - aside) ? aside : TilePos{} - aside;
        // Out to the side first, so that the route does not cut the corner under the enemy's guns.
        const TilePos halfway{(unit_.tile().x + goal_.x) / 2, (unit_.tile().y + goal_.y) / 2};
        return order(UnitOrderKind::move, halfway + chosen) && order(UnitOrderKind::move, goal_ + chosen);
    }

    bool find_sapping() {
        for (const TilePos tile : tiles_along(unit_.place(), goal_)) {
            if (!within(unit_.place(), tile, tuning_.sap_reach)) break;
            if (can_sap(game_, unit_.side, on_top(tile)) &&
                steps_between(nearest_reachable(game_, unit_, on_top(tile)), tile) <= 1)
                return order(UnitOrderKind::sap, tile);
        }
        return false;
    }

    /// The best place within `reach`, by cover, by ground gained times `push`, and by what it has cost.
    [[nodiscard]] Place pick_spot(Millimetres reach, std::int32_t push) const {
        const auto worth = [&](Place tile) {
            const bool taken = tile != unit_.place() && game_.caches.bodies[tile] > 0;
            const bool unfit =
                taken || sight::is_hazardous(game_, unit_.side, tile) || sight::barbs_at(game_, tile) != nullptr;
            const bool covered = sight::shelter_from(game_, tile, goal_) == sight::Shelter::cover;
            return (far_ - distance(tile, goal_)) * push + (covered ? tuning_.cover_worth : 0_mm) -
                   kLossPerDread * game_.world.land.dread[tile] - (unfit ? kLossIfUnfit : 0_mm) -
                   kLossPerStep * steps_between(tile, unit_.place());
        };
        std::pair best{worth(unit_.place()), unit_.place()};
        for (const Place tile : walkable_near(game_, unit_, reach / kTileSide))
            best = std::max(best, {worth(tile), tile});
        return best.second;
    }

    bool dash(Place spot) {
        if (spot == unit_.place()) return false;
        intent_.aim = {};
        return intent_.go_to(unit_, spot);
    }

    /// Half move while the other half fire.
    bool skirmish() {
        const Millimetres bound = tuning_.bound;
        if (unit_.moving() && steps_between(unit_.place(), unit_.walk.goal) <= bound / kTileSide) return true;
        if (far_ > std::max(range_, tuning_.skirmish_reach)) return advance();
        const Tick period = tuning_.bound_time;
        const Tick rested = game_.world.tick - unit_.hold.moved_at;
        const bool is_own_turn = is_turn_to_move(game_, unit_) && rested > period / 2;
        const bool exposed = sight::shelter_from(game_, unit_.place(), goal_) == sight::Shelter::none;
        if (is_own_turn && unit_.raiding && far_ > range_ * def_.closes_to && dash(pick_spot(bound, 1))) return true;
        if (exposed && (is_own_turn || unit_.moving()) && dash(pick_spot(bound / 2, 0))) return true;
        if (fight(range_)) return true;
        intent_.aim = {};
        // With nobody to fire at, the raider waits a little, in case the enemy has only ducked.
        if (far_ <= range_ && !unit_.moving() && rested < period && unit_.suppression == Fixed{}) return true;
        return (far_ > bound && dash(pick_spot(bound, 2))) || advance();
    }

    const Game& game_;
    const Tuning& tuning_;
    const Unit& unit_;
    const UnitDef& def_;
    Tactic tactic_;
    const Unit* contact_;
    Intent& intent_;
    Place goal_;
    Millimetres far_;
    Millimetres range_;
};

}  // namespace

Place nearest_home(const Game& game, Place from) {
    std::optional<Place> nearest;
    for (const Colony& colony : game.world.colonies) {
        const Side side{static_cast<Side::Stored>(&colony - game.world.colonies.data())};
        if (colony.present && colony.outcome == Outcome::running && game.hostile(kRaiders, side) &&
            (!nearest || tiles_squared(from, colony.home) < tiles_squared(from, *nearest)))
            nearest = colony.home;
    }
    return nearest.value_or(from);
}

std::optional<Place> wall_toward(const Game& game, Place from, Place to) {
    for (const TilePos tile : tiles_along(from, to)) {
        if (!game.standable(on_top(tile))) return on_top(tile);
    }
    return std::nullopt;
}

bool raid(const Game& game, const Unit& unit, Intent& intent) {
    // The guard of an outpost fights from where he is.
    if (unit.has_post && !unit.raiding) return engage_any(game, unit, weapon_range(game, unit), intent);
    if (const Band* band = game.world.bands.find(unit.band); band != nullptr && is_siege(band->phase))
        return besiege(game, unit, *band, intent);
    const Unit* contact = quarry_of(game, unit);
    return (contact != nullptr || unit.raiding) && Raider(game, unit, contact, intent).decide();
}

}  // namespace gabion::ai
