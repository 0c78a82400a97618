#include "sim/ai/bands.hpp"

#include "sim/ai/siege.hpp"
#include "sim/combat/firing.hpp"
#include "sim/game/fronts.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::ai {
namespace {

/// In tiles: how near its first man a raider must be to join a band, and how far a position reaches.
constexpr std::int32_t kMusterReach = 24;
constexpr std::int32_t kPositionReach = 14;

/// A band as it stands this second.
struct Muster {
    std::vector<Unit*> members;
    /// The known enemy who is nearest to any of them, if one is near enough to fight.
    const Unit* contact = nullptr;
    const Unit* foremost = nullptr;
    bool has_bombs = false;
};

void form_bands(Game& game) {
    std::vector<std::pair<Id<Band>, const Unit*>> fresh;
    for (Unit& unit : game.world.units) {
        const UnitDef& def = game.rules[unit.kind];
        if (!unit.raiding || unit.band || unit.drafted || unit.vehicle || !unit.able() || def.fear == Fixed{}) continue;
        auto joined = std::find_if(fresh.begin(), fresh.end(), [&](const auto& each) {
            return steps_between(each.second->place(), unit.place()) <= kMusterReach &&
                   digs_its_way_in(each.second->tactic(game.rules)) == digs_its_way_in(unit.tactic(game.rules));
        });
        if (joined == fresh.end())
            joined = fresh.insert(joined, {game.world.bands.add({.id = {}, .since = game.world.tick}).id, &unit});
        constexpr std::int32_t kWidestLine = 24;
        const std::int32_t number = game.world.bands[joined->first].mustered++ % kWidestLine;
        unit.band = joined->first;
        unit.file = static_cast<std::int16_t>(number % 2 == 0 ? number / 2 : -(number + 1) / 2);
    }
    for (const auto& [id, first] : fresh) {
        if (!digs_its_way_in(first->tactic(game.rules))) continue;
        std::vector<Unit*> members;
        for (Unit& unit : game.world.units) {
            if (unit.band == id) members.push_back(&unit);
        }
        game.world.bands[id].phase = BandPhase::invest;
        open_siege(game, game.world.bands[id], members);
    }
}

std::vector<Muster> take_muster(Game& game) {
    std::vector<Muster> musters(game.world.bands.slots.size());
    for (Unit& unit : game.world.units) {
        if (!game.world.bands.holds(unit.band) || !unit.able()) continue;
        Muster& muster = musters[unit.band.index];
        muster.members.push_back(&unit);
        for (const Arm& arm : unit.arms)
            muster.has_bombs = muster.has_bombs ||
                               (game.rules[arm.weapon].delivery == Delivery::thrown && combat::has_rounds(game, arm));
        const Millimetres reach =
            muster.contact != nullptr
                ? distance(muster.foremost->place(), sight::known_place(game, kRaiders, *muster.contact))
                : game.tuning().skirmish_reach;
        if (const Unit* enemy = sight::nearest_contact(game, unit.side, unit.place(), reach / kTileSide))
            std::tie(muster.contact, muster.foremost) = std::pair(enemy, &unit);
    }
    return musters;
}

bool dares_assault(const Game& game, const Muster& muster) {
    std::int32_t defenders = 0;
    const TilePos position = sight::known_place(game, kRaiders, *muster.contact);
    game.caches.contacts.known[kRaiders.value].for_each_run(
        position, kPositionReach, [&](std::span<const SpatialGrid::Entry> run) {
            for (const SpatialGrid::Entry& entry : run)
                defenders += steps_between(entry.tile(), position) <= kPositionReach ? 1 : 0;
        });
    const Fixed odds = muster.has_bombs ? game.tuning().bombing_odds : game.tuning().assault_odds;
    return Fixed::whole(std::ssize(muster.members)) >= odds * defenders;
}

BandPhase next_phase(Game& game, Band& band, const Muster& muster) {
    const Tuning& tuning = game.tuning();
    const Tick spent = game.world.tick - band.since;
    const auto strength = std::ssize(muster.members);
    if (strength < band.mustered && Fixed::ratio(strength, band.mustered) <= tuning.beaten_at)
        return BandPhase::withdraw;
    if (is_siege(band.phase)) return advance_siege(game, band, muster.members);
    if (muster.contact == nullptr) return band.phase == BandPhase::withdraw ? band.phase : BandPhase::approach;
    switch (band.phase) {
        case BandPhase::approach: return BandPhase::pin;
        case BandPhase::pin:
            if (spent < tuning.pin_time) break;
            if (dares_assault(game, muster)) return BandPhase::assault;
            return band.has_been_stopped ? BandPhase::withdraw : BandPhase::stopped;
        case BandPhase::assault:
            if (spent < tuning.assault_time) break;
            return band.has_been_stopped ? BandPhase::withdraw : BandPhase::stopped;
        case BandPhase::stopped:
            if (spent < tuning.stopped_time) break;
            return dares_assault(game, muster) ? BandPhase::assault : BandPhase::withdraw;
        case BandPhase::withdraw:
        case BandPhase::invest:
        case BandPhase::sap:
        case BandPhase::mine:
        case BandPhase::blow: break;
    }
    return band.phase;
}

/// The colony that a band is fighting can see and hear what it is about.
void announce(Game& game, const Muster& muster, BandPhase phase) {
    if (muster.contact == nullptr || phase == BandPhase::approach || phase == BandPhase::pin || is_siege(phase)) return;
    const Place place = muster.foremost->place();
    const Side side = muster.contact->side;
    game.tell(side, place, notice::BandChanged{phase, edge_toward(game.world.colony(side).home, place)});
}

}  // namespace

void quit_field(Unit& raider) {
    raider.routed = raider.has_quit = true;
    raider.orders.clear();
}

void lead_bands(Game& game) {
    if (!is_due(game.world.tick, kSecond) ||
        (game.caches.headcount[kRaiders.value] == 0 && game.world.bands.size() == 0))
        return;
    form_bands(game);
    const std::vector<Muster> musters = take_muster(game);
    for (Band& band : game.world.bands) {
        const Muster& muster = musters[band.id.index];
        const BandPhase phase = muster.members.empty() ? BandPhase::withdraw : next_phase(game, band, muster);
        if (is_siege(band.phase) && !is_siege(phase)) lift_siege(game, band);
        if (std::exchange(band.phase, phase) == phase) continue;
        band.since = game.world.tick;
        band.has_been_stopped = band.has_been_stopped || phase == BandPhase::stopped;
        announce(game, muster, phase);
    }
    for (Unit& unit : game.world.units) {
        const Band* band = game.world.bands.find(unit.band);
        if (band != nullptr && band->phase == BandPhase::withdraw && !unit.downed) quit_field(unit);
    }
    for (const Band& band : game.world.bands) {
        if (band.phase == BandPhase::withdraw) game.world.bands.remove(band.id);
    }
}

}  // namespace gabion::ai
