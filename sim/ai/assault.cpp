#include "sim/ai/assault.hpp"

#include "sim/ai/engage.hpp"
#include "sim/ai/places.hpp"
#include "sim/ai/sapping.hpp"
#include "sim/combat/firing.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/sight/shelter.hpp"

namespace gabion::ai {
namespace {

/// In tiles: an enemy this near the position is part of it, and a soldier this near it has arrived.
constexpr std::int32_t kPositionWidth = 14;
constexpr std::int32_t kArrived = 2;
/// Smoke is thrown this far short of the enemy, and of the weapon's range.
constexpr Millimetres kScreenMargin = kTileSide * 2;

template <class Suits>
Ref<WeaponDef> throwable(const Game& game, const Unit& unit, Suits suits) {
    for (const Arm& arm : unit.arms) {
        const WeaponDef& weapon = game.rules[arm.weapon];
        if (weapon.delivery == Delivery::thrown && combat::has_rounds(game, arm) && suits(weapon)) return arm.weapon;
    }
    return {};
}

bool is_smoke(const WeaponDef& weapon) { return weapon.smoke_time > 0_ticks && weapon.damage == Health{}; }

class Assaulter {
public:
    Assaulter(const Game& game, const Unit& unit, Place position, Intent& intent)
        : game_(game),
          unit_(unit),
          intent_(intent),
          position_(position),
          enemy_(defender()),
          target_(enemy_ != nullptr ? sight::known_place(game, unit.side, *enemy_) : position),
          far_(distance(unit.place(), target_)) {}

    bool decide() {
        const Tuning& tuning = game_.tuning();
        if (unit_.aim && game_.rules[unit_.aim.weapon].delivery == Delivery::thrown) return true;
        if (engage_any(game_, unit_, tuning.point_blank, intent_)) return true;
        if (enemy_ == nullptr) return steps_between(unit_.place(), position_) > kArrived && close();
        if (gives_support() && fire()) return true;
        if (bomb(game_, unit_, target_, intent_) || lay_smoke()) return true;
        if (is_smoke_on_its_way()) return fire() || wait();
        const bool must_bound = far_ > tuning.rush && !is_screened();
        return (must_bound && !is_turn_to_move(game_, unit_) && fire()) || close() || fire() || wait();
    }

private:
    /// The one nearest to the soldier, so that a line of attackers spreads along the line of defenders.
    [[nodiscard]] const Unit* defender() const {
        const Unit* nearest = sight::nearest_contact(game_, unit_.side, unit_.place(), kAnywhere);
        if (nearest == nullptr ||
            steps_between(sight::known_place(game_, unit_.side, *nearest), position_) <= kPositionWidth)
            return nearest;
        return sight::nearest_contact(game_, unit_.side, position_, kPositionWidth);
    }

    bool fire() { return engage_any(game_, unit_, weapon_range(game_, unit_), intent_); }

    bool wait() {
        intent_.aim = {};
        intent_.step = Intent::Step::halt;
        return true;
    }

    [[nodiscard]] bool gives_support() const {
        const Ref<WeaponDef> weapon = combat::weapon_in_hand(game_, unit_);
        return weapon && game_.rules[weapon].setup_time > 0_ticks;
    }

    [[nodiscard]] Place toward_target(Millimetres ahead) const {
        const Fixed part = share(ahead, std::max(far_, kTileSide));
        const TilePos way = target_.tile() - unit_.tile();
        return on_top(game_.world.bounds().clamp(unit_.tile() + TilePos{part.of(way.x), part.of(way.y)}));
    }

    /// Whether a cloud lies, or will, across the way from the soldier to the enemy.
    [[nodiscard]] bool screens(TilePos cloud, Ref<WeaponDef> weapon) const {
        const Millimetres ahead = distance(unit_.place(), cloud);
        return ahead <= far_ + kScreenMargin &&
               within(toward_target(std::min(ahead, far_)), cloud, game_.rules[weapon].blast_radius - kTileSide);
    }

    [[nodiscard]] bool is_screened() const {
        const std::vector<SmokeSource>& clouds = game_.world.smoke;
        return std::any_of(clouds.begin(), clouds.end(),
                           [&](const SmokeSource& cloud) { return screens(cloud.tile, cloud.weapon); });
    }

    [[nodiscard]] bool is_smoke_on_its_way() const {
        for (const Projectile& flying : game_.world.projectiles) {
            if (flying.author && is_smoke(game_.rules[flying.weapon]) && screens(flying.lands, flying.weapon))
                return true;
        }
        return false;
    }

    bool lay_smoke() {
        const Ref<WeaponDef> smoke = throwable(game_, unit_, is_smoke);
        if (!smoke || game_.world.tick < unit_.ready_at) return false;
        const Millimetres range = game_.rules[smoke].range;
        if (far_ > range * 3 / 2 || far_ < game_.tuning().point_blank * 2 || is_screened() || is_smoke_on_its_way())
            return false;
        return engage_tile(game_, unit_, smoke, toward_target(std::min(range, far_) - kScreenMargin), Firing::blind,
                           intent_);
    }

    bool cut_wire() {
        constexpr std::size_t kTilesAhead = 3;
        const std::vector<Place>& route = unit_.walk.route;
        for (std::size_t ahead = 1; ahead <= std::min(kTilesAhead, route.size()); ++ahead) {
            const Place next = route[route.size() - ahead];
            const Structure* barbs = sight::barbs_at(game_, next);
            if (barbs == nullptr || next == unit_.place() || game_.world.friendly(barbs->owner.user(), unit_.side))
                continue;
            intent_.acts.emplace_back(act::AddOrder{unit_.id, {UnitOrderKind::sap, next}, true});
            intent_.go_to(unit_, ahead > 1 ? route[route.size() - ahead + 1] : unit_.place());
            return true;
        }
        return false;
    }

    bool close() {
        constexpr std::uint32_t kThoughtsToABreach = 4;
        intent_.aim = {};
        const bool is_cut_off = !game_.routes(unit_).connects(unit_.place(), target_) && far_ <= game_.tuning().rush;
        if (is_cut_off && is_nth_thought(game_, unit_, kThoughtsToABreach) &&
            start_breach(game_, unit_, target_, intent_))
            return true;
        return cut_wire() || approach(game_, unit_, target_, intent_);
    }

    const Game& game_;
    const Unit& unit_;
    Intent& intent_;
    Place position_;
    const Unit* enemy_;
    Place target_;
    Millimetres far_;
};

}  // namespace

bool assault(const Game& game, const Unit& unit, Place position, Intent& intent) {
    return Assaulter(game, unit, position, intent).decide();
}

bool bomb(const Game& game, const Unit& unit, Place place, Intent& intent) {
    const Ref<WeaponDef> grenade =
        throwable(game, unit, [](const WeaponDef& weapon) { return weapon.damage > Health{}; });
    if (!grenade || !within(unit.place(), place, game.rules[grenade].range * game.tuning().bombing_range)) return false;
    const auto cooks_off = [&](const ChunkIndex::Entry& each) {
        return static_cast<bool>(game.rules[game.world.piles.slots[each.slot].goods.kind].cooks_off);
    };
    // A colonist does not blow up what he has come to take.
    if (unit.side != kRaiders &&
        game.caches.piles.nearest(place, game.rules[grenade].blast_radius / kTileSide + 1, cooks_off))
        return false;
    return !sight::is_near_grenade(game, unit.side, place) &&
           !has_friend_near(game, unit.side, place, game.rules[grenade].blast_radius) &&
           engage_tile(game, unit, grenade, place, Firing::blind, intent);
}

bool is_turn_to_move(const Game& game, const Unit& unit) {
    return (static_cast<std::uint32_t>(game.world.tick / game.tuning().bound_time) + unit.id.index) % 2 == 0;
}

}  // namespace gabion::ai
