#include "sim/ai/raid.hpp"

#include "sim/ai/engage.hpp"
#include "sim/ai/places.hpp"
#include "sim/combat/firing.hpp"
#include "sim/space/edit.hpp"
#include "sim/space/knowledge.hpp"
#include "sim/space/line.hpp"
#include "sim/space/nearby.hpp"
#include "sim/space/shelter.hpp"
#include "sim/terrain/earthworks.hpp"

namespace gabion::ai {
namespace {

/// The farthest that he goes in one bound, in tiles.
constexpr std::int32_t kBound = 7;

const Structure* works_at(const Context& game, Side side, TilePos tile) {
    const Structure* piece = game.piece(tile, Slot::structure);
    if (piece == nullptr) piece = space::barbs_at(game, tile);
    return piece != nullptr && piece->side != side ? piece : nullptr;
}

class Raider {
public:
    Raider(Context& game, Unit& unit, const Unit* contact)
        : game_(game),
          unit_(unit),
          def_(game.rules[unit.kind]),
          contact_(contact),
          goal_(contact != nullptr ? space::known_tile(game, unit.side, *contact) : nearest_home(game, unit.tile())),
          far_(distance(unit.tile(), goal_)),
          range_(weapon_range(game, unit)) {}

    bool decide() {
        if (unit_.aim && game_.rules[unit_.aim.weapon].delivery == Delivery::thrown) return true;
        if (engage_any(game_, unit_, kArmsLength) || go_round() || throw_something()) return true;
        if (def_.tactic == Tactic::sap && find_sapping()) return true;
        if (contact_ != nullptr && def_.tactic != Tactic::rush && def_.tactic != Tactic::stand_off &&
            range_ > kArmsLength)
            return skirmish();
        return engage_any(game_, unit_, unit_.aim || !unit_.raiding ? range_ : range_ * def_.closes_to) || advance();
    }

private:
    /// With no way through, he turns his weapon on whatever stands between.
    bool advance() {
        const Ref<WeaponDef> weapon = combat::weapon_in_hand(game_, unit_);
        TilePos place = goal_;
        if (weapon && !game_.routes(unit_).connects(unit_.tile(), goal_)) {
            const auto wall = wall_toward(game_, unit_.tile(), goal_);
            // Some other way may lead as near as there is to get, as with a beacon in the open.
            if (wall && (*wall == goal_ || steps_between(nearest_reachable(game_, unit_, goal_), goal_) > 1) &&
                steps_between(*wall, goal_) <= 3 * kBound) {
                if (steps_between(unit_.tile(), *wall) <= kBound && engage_tile(game_, unit_, weapon, *wall))
                    return true;
                const auto tiles = space::tiles_along(unit_.tile(), goal_);
                if (*wall != tiles.front()) place = *(std::find(tiles.begin(), tiles.end(), *wall) - 1);
            }
        }
        if (approach(game_, unit_, place)) return true;
        if (!unit_.raiding) return false;
        // Nobody is here, so he casts about.
        const auto aside = [&](std::uint32_t axis) {
            return game_.roll(unit_.id.index, Purpose::tactic, axis).between(-4 * kBound, 4 * kBound);
        };
        unit_.orders.push_back({Duty::attack_move, game_.world.bounds().clamp(goal_ + TilePos{aside(0), aside(1)})});
        return true;
    }

    bool go_round() {
        const Tuning& tuning = game_.tuning();
        const bool foggy =
            def_.tactic == Tactic::skirmish && space::base_fog(game_.world, game_.rules) >= tuning.flank_fog;
        if (!unit_.raiding || unit_.has_flanked || (def_.tactic != Tactic::flank && !foggy) ||
            far_ > tuning.flank_reach * 2)
            return false;
        unit_.has_flanked = true;
        if (far_ < tuning.flank_reach) return false;
        const TilePos way = goal_ - unit_.tile();
        const Fixed scale = share(tuning.flank_reach, far_);
        const TilePos aside{scale.of(-way.y), scale.of(way.x)};
        const auto dread_toward = [&](TilePos step) {
            return game_.world.land.dread[game_.world.bounds().clamp(goal_ + TilePos{step.x / 2, step.y / 2})];
        };
        const TilePos chosen = dread_toward(aside) <= dread_toward(TilePos{} - aside) ? aside : TilePos{} - aside;
        // Out to the side first, so that he does not cut the corner under their guns.
        for (const TilePos from : {TilePos{(unit_.tile().x + goal_.x) / 2, (unit_.tile().y + goal_.y) / 2}, goal_})
            unit_.orders.push_back({Duty::move, game_.world.bounds().clamp(from + chosen)});
        return true;
    }

    bool throw_something() {
        if (contact_ == nullptr || game_.world.tick < unit_.ready_at) return false;
        for (const Arm& arm : unit_.arms) {
            const WeaponDef& weapon = game_.rules[arm.weapon];
            if (weapon.delivery != Delivery::thrown || !combat::has_rounds(game_, arm)) continue;
            if (weapon.damage > Health{}) {
                if (!has_friend_near(game_, unit_.side, goal_, weapon.blast_radius + kTileSide) &&
                    engage_tile(game_, unit_, arm.weapon, goal_))
                    return true;
            } else if (unit_.suppression > Fixed{} && far_ > weapon.range) {
                const Fixed part = share(weapon.range - kTileSide * 2, far_);
                const TilePos screen = game_.world.bounds().clamp(
                    unit_.tile() + TilePos{part.of(goal_.x - unit_.tile().x), part.of(goal_.y - unit_.tile().y)});
                const bool screened = Millimetres{game_.world.land.fog[screen]} > weapon.smoke / 2;
                if (!screened && engage_tile(game_, unit_, arm.weapon, screen)) return true;
            }
        }
        return false;
    }

    bool find_sapping() {
        constexpr Millimetres kLookAhead = 30'000_mm;
        for (const TilePos tile : space::tiles_along(unit_.tile(), goal_)) {
            if (!within(unit_.tile(), tile, kLookAhead)) break;
            if (!can_sap(game_, unit_.side, tile) || steps_between(nearest_reachable(game_, unit_, tile), tile) > 1)
                continue;
            unit_.orders.push_back({Duty::sap, tile});
            return true;
        }
        return false;
    }

    /// The best place within `reach` steps, by cover, by ground gained times `push`, and by what it has cost.
    [[nodiscard]] TilePos pick_spot(std::int32_t reach, std::int32_t push) const {
        const auto worth = [&](TilePos tile) {
            const bool taken = tile != unit_.tile() && game_.caches.bodies[tile] > 0;
            const bool bad = taken || game_.world.land.fire[tile] > 0 || space::barbs_at(game_, tile) != nullptr;
            return (far_ - distance(tile, goal_)) * push / 100_mm +
                   (space::shelter_from(game_, tile, goal_) == space::Shelter::cover ? 45 : 0) -
                   game_.world.land.dread[tile] / 2 - (bad ? 1000 : 0) - 2 * steps_between(tile, unit_.tile());
        };

        std::pair best{worth(unit_.tile()), unit_.tile()};
        for (const TilePos tile : space::walkable_near(game_, unit_, reach)) best = std::max(best, {worth(tile), tile});
        return best.second;
    }

    bool dash(TilePos spot) {
        if (spot == unit_.tile()) return false;
        unit_.aim = {};
        unit_.head_for(spot);
        return true;
    }

    /// Half move while the other half fire.
    bool skirmish() {
        if (unit_.moving() && steps_between(unit_.tile(), unit_.walk.goal) <= kBound) return true;
        if (far_ > std::max(range_, kTileSide * kBound * 4)) return advance();
        const Tick period = game_.tuning().bound_time;
        const Tick rested = game_.world.tick - unit_.hold.moved_at;
        const bool his_turn =
            (static_cast<std::uint32_t>(game_.world.tick / period) + unit_.id.index) % 2 == 0 && rested > period / 2;
        const bool exposed = space::shelter_from(game_, unit_.tile(), goal_) == space::Shelter::none;
        if (his_turn && unit_.raiding && far_ > range_ * def_.closes_to && dash(pick_spot(kBound, 1))) return true;
        if (exposed && (his_turn || unit_.moving()) && dash(pick_spot(kBound / 2, 0))) return true;
        if (engage_any(game_, unit_, range_)) return true;
        unit_.aim = {};
        // With nobody to fire at he waits a little, in case they have only ducked.
        if (far_ <= range_ && !unit_.moving() && rested < period && unit_.suppression == Fixed{}) return true;
        return (far_ > kTileSide * kBound && dash(pick_spot(kBound, 2))) || advance();
    }

    Context& game_;
    Unit& unit_;
    const UnitDef& def_;
    const Unit* contact_;
    TilePos goal_;
    Millimetres far_;
    Millimetres range_;
};

}  // namespace

TilePos nearest_home(const Context& game, TilePos from) {
    std::optional<TilePos> nearest;
    for (const Colony& colony : game.world.colonies) {
        if (colony.present && colony.outcome == Outcome::running &&
            (!nearest || tiles_squared(from, colony.home) < tiles_squared(from, *nearest)))
            nearest = colony.home;
    }
    return nearest.value_or(from);
}

std::optional<TilePos> wall_toward(const Context& game, TilePos from, TilePos to) {
    for (const TilePos tile : space::tiles_along(from, to)) {
        if (!game.standable(tile) && !game.rules[game.piece(tile, Slot::structure)->kind].plant) return tile;
    }
    return std::nullopt;
}

bool approach(const Context& game, Unit& unit, TilePos place) {
    unit.aim = {};
    const bool on_course =
        unit.moving() && steps_between(unit.walk.goal, place) * 4 < steps_between(unit.tile(), place);
    if (!on_course) unit.head_for(nearest_reachable(game, unit, place));
    return unit.moving();
}

bool raid(Context& game, Unit& unit) {
    const Unit* contact = space::nearest_contact(
        game, unit.side, unit.tile(), unit.raiding ? space::kAnywhere : game.rules[unit.kind].sight / kTileSide);
    return (contact != nullptr || unit.raiding) && Raider(game, unit, contact).decide();
}

bool can_sap(const Context& game, Side side, TilePos tile) {
    const bool trench = game.sunken(tile) && (game.world.land.marks[tile] & kDug) != 0;
    return works_at(game, side, tile) != nullptr || (trench && game.caches.bodies[tile] == 0);
}

void sap(Context& game, Unit& sapper, TilePos tile) {
    if (tile != sapper.tile()) sapper.facing = bearing(sapper.tile(), tile);
    if (!can_sap(game, sapper.side, tile)) return;
    game.events.push_back({.kind = Event::Kind::spadeful, .at = game.on_surface(tile), .side = sapper.side});
    if (const Structure* piece = works_at(game, sapper.side, tile)) {
        game.agenda.harm.push_back({piece->id, {game.tuning().sap_damage}});
        return;
    }
    if (terrain::has_spoil_near(game, tile)) terrain::gather_spoil(game, tile);
    space::add_voxel(game, tile, game.tuning().spoil);
}

}  // namespace gabion::ai
