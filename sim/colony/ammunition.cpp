#include "sim/colony/ammunition.hpp"

#include "sim/colony/supplies.hpp"
#include "sim/game/goods.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

std::int32_t rounds_in(const Arm& arm) { return arm.loaded + arm.spare; }

void set_rounds(const Rules& rules, Arm& arm, std::int32_t rounds) {
    arm.loaded = std::min(rounds, arm.loaded == 0 ? rules[arm.weapon].magazine : arm.loaded);
    arm.spare = rounds - arm.loaded;
}

/// The comrade's gun, if it is loaded from the same item as this one.
const Arm* gun_like(const Game& game, const Unit& comrade, const Arm& arm) {
    const Arm* theirs = gun_of(game.rules, comrade);
    const Ref<ItemDef> ammo = game.rules[arm.weapon].ammo;
    return theirs != nullptr && (theirs->weapon == arm.weapon || (ammo && game.rules[theirs->weapon].ammo == ammo))
               ? theirs
               : nullptr;
}

struct Gift {
    std::int32_t given = 0;
    std::int32_t received = 0;
};

/// Like weapons even out their rounds, and unlike ones pass a packet. Somebody who is down gives all that he has.
Gift gift_from(const Game& game, const Unit& giver, const Arm& arm) {
    const Arm* theirs = gun_like(game, giver, arm);
    if (theirs == nullptr) return {};
    const WeaponDef& own = game.rules[arm.weapon];
    const WeaponDef& other = game.rules[theirs->weapon];
    if (theirs->weapon == arm.weapon) {
        const bool has_plenty = rounds_in(*theirs) > 2 * rounds_in(arm);
        const std::int32_t even = has_plenty ? (rounds_in(*theirs) - rounds_in(arm)) / 2 : 0;
        const std::int32_t rounds = std::min(giver.downed ? rounds_in(*theirs) : even, own.rounds - rounds_in(arm));
        return {rounds, rounds};
    }
    const std::int32_t kept = rounds_in(*theirs) - other.rounds_each;
    const bool stays_fuller =
        Fixed::ratio(std::max(0, kept), other.rounds) >= Fixed::ratio(rounds_in(arm) + own.rounds_each, own.rounds);
    return kept >= 0 && (giver.downed || stays_fuller) ? Gift{other.rounds_each, own.rounds_each} : Gift{};
}

}  // namespace

const Arm* gun_of(const Rules& rules, const Unit& unit) {
    for (const Arm& arm : unit.arms) {
        if (rules[arm.weapon].delivery != Delivery::thrown && rules[arm.weapon].rounds > 0) return &arm;
    }
    return nullptr;
}

Fixed ammunition_left(const Rules& rules, const Unit& unit) {
    const Arm* gun = gun_of(rules, unit);
    return gun != nullptr ? Fixed::ratio(rounds_in(*gun), rules[gun->weapon].rounds) : kOne;
}

std::int32_t packets_wanted(const Game& game, const Unit& unit, const Arm& arm) {
    const WeaponDef& weapon = game.rules[arm.weapon];
    const bool thrown = weapon.delivery == Delivery::thrown;
    if (!weapon.ammo || weapon.rounds == 0) return 0;
    if (thrown && std::find(unit.kit.begin(), unit.kit.end(), weapon.ammo) == unit.kit.end()) return 0;
    const std::int32_t room = (thrown ? game.tuning().grenades_carried : weapon.rounds) - rounds_in(arm);
    return std::max(rounds_in(arm) == 0 ? 1 : 0, room / weapon.rounds_each);
}

std::int32_t packets_allowed(const Game& game, const Unit& unit, const Arm& arm) {
    const std::int32_t wanted = packets_wanted(game, unit, arm);
    if (wanted == 0 || &arm != gun_of(game.rules, unit)) return wanted;
    const WeaponDef& weapon = game.rules[arm.weapon];
    const GoodsFinder finder(game, unit);
    std::vector<const Arm*> rivals;
    game.caches.units.for_each_in(
        game.near(unit.place(), game.tuning().resupply_reach / kTileSide), [&](const ChunkIndex::Entry& entry) {
            const Unit& comrade = game.world.units.slots[entry.slot];
            // Whoever is on his way to a pile has already reserved his share.
            const bool is_rival = entry.side == unit.side && &comrade != &unit && comrade.able() &&
                                  comrade.job.personal != PersonalJob::equip;
            if (const Arm* theirs = is_rival ? gun_like(game, comrade, arm) : nullptr) rivals.push_back(theirs);
        });
    std::int32_t allowed = 0;
    for (; allowed < wanted; ++allowed) {
        const Fixed fullness = Fixed::ratio(rounds_in(arm) + allowed * weapon.rounds_each, weapon.rounds);
        std::int32_t owed = 0;
        for (const Arm* rival : rivals) {
            const WeaponDef& theirs = game.rules[rival->weapon];
            const std::int32_t behind = fullness.of(theirs.rounds) - rounds_in(*rival);
            owed += std::max(0, behind + theirs.rounds_each - 1) / theirs.rounds_each;
        }
        if (!finder.can_get({weapon.ammo, owed + allowed + 1})) break;
    }
    return allowed;
}

void load_packets(Game& game, Arm& arm, const Goods& packets) {
    const WeaponDef& weapon = game.rules[arm.weapon];
    if (weapon.delivery != Delivery::thrown) add_to_ledger(game, packets, -1);
    set_rounds(game.rules, arm, rounds_in(arm) + packets.count * weapon.rounds_each);
}

std::optional<Resupply> find_resupply(const Game& game, const Unit& unit) {
    const Tuning& tuning = game.tuning();
    for (const Arm& arm : unit.arms) {
        const Ref<ItemDef> ammo = game.rules[arm.weapon].ammo;
        if (!ammo || game.caches.stock[ammo.value].empty() || packets_wanted(game, unit, arm) == 0) continue;
        const Pile* pile = GoodsFinder(game, unit).nearest(ammo, tuning.crate_reach / kTileSide);
        if (pile != nullptr && game.basin(pile->place).storey == game.basin(unit.place()).storey &&
            packets_allowed(game, unit, arm) > 0)
            return Resupply{arm.weapon, pile->id};
    }
    if (ammunition_left(game.rules, unit) * 2 >= kOne) return std::nullopt;
    const Arm& gun = *gun_of(game.rules, unit);
    const auto giver =
        game.caches.units.nearest(unit.place(), tuning.share_reach / kTileSide, [&](const ChunkIndex::Entry& each) {
            const Unit& comrade = game.world.units.slots[each.slot];
            return each.side == unit.side && !comrade.vehicle && comrade.storey == unit.storey &&
                   gift_from(game, comrade, gun).received > 0 &&
                   game.routes(unit).connects(unit.place(), comrade.place());
        });
    if (!giver) return std::nullopt;
    return Resupply{gun.weapon, {}, game.world.units.slots[giver->slot].id};
}

void take_resupply(Game& game, Unit& unit, const Resupply& resupply) {
    const auto arm_of = [](Unit& owner, Ref<WeaponDef> weapon) -> Arm& {
        return *std::find_if(owner.arms.begin(), owner.arms.end(),
                             [&](const Arm& arm) { return arm.weapon == weapon; });
    };
    Arm& arm = arm_of(unit, resupply.weapon);
    // One packet at a time, so that the first to the crate does not empty it.
    if (game.world.piles.holds(resupply.pile)) return load_packets(game, arm, take_goods(game, resupply.pile, 1));
    Unit* giver = game.world.units.find(resupply.comrade);
    const Gift gift = giver != nullptr ? gift_from(game, *giver, arm) : Gift{};
    if (gift.received <= 0) return;
    Arm& theirs = arm_of(*giver, gun_of(game.rules, *giver)->weapon);
    set_rounds(game.rules, theirs, rounds_in(theirs) - gift.given);
    set_rounds(game.rules, arm, rounds_in(arm) + gift.received);
}

}  // namespace gabion::colony
