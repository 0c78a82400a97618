#include "sim/colony/warmth.hpp"

#include "sim/colony/kit.hpp"
#include "sim/colony/rooms.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/game/nearby.hpp"
#include "sim/game/seasons.hpp"
#include "sim/game/sky.hpp"
#include "sim/people/effects.hpp"
#include "sim/people/lives.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::colony {
namespace {

bool is_near_a_fire(const Game& game, Place place) {
    constexpr std::int32_t kWidestGlow = 4;
    for (const Place near : PlacesIn(game.near(place, kWidestGlow), place.storey)) {
        if (!place.is_under() && game.caches.tiles.built[near] == 0) continue;
        for (const Slot slot : {Slot::structure, Slot::fitting}) {
            const Structure* piece = game.piece(near, slot);
            if (piece != nullptr && is_giving_warmth(game, *piece) &&
                within(place, near, game.rules[piece->kind].warms))
                return true;
        }
    }
    return false;
}

/// The share of the cold that gets through what the unit wears.
Fixed through_clothes(const Game& game, const Unit& unit) {
    Fixed left = kOne;
    for (const Ref<ItemDef> item : unit.worn) left = left * (kOne - game.rules[item].warmth);
    return left;
}

Fixed chill_in_a_second(const Game& game, const Unit& unit) {
    const Tuning& tuning = game.tuning();
    const Fixed thaw = share(kSecond, tuning.thawing_time);
    if (!is_cold_season(game)) return -thaw;
    const Warmth warmth = warmth_at(game, unit.place());
    if (warmth == Warmth::heated) return -thaw;
    if (warmth == Warmth::mild) return -thaw * tuning.slow_thaw;
    const Fixed hour = kOne + (tuning.night_cold - kOne) * darkness(game.world, game.rules);
    const Fixed outside = share(kSecond, tuning.freezing_time) * season_now(game)->cold * hour;
    return outside * through_clothes(game, unit) * (warmth == Warmth::sheltered ? tuning.indoor_cold : kOne);
}

/// Somebody who feels the cold, and has chosen nothing against it, chooses the nearest warm thing that is spare.
void choose_warm_clothes(Game& game, Unit& unit) {
    const auto is_warm = [](const ItemDef& item) { return item.layer != Layer::none && item.warmth > Fixed{}; };
    if (std::ranges::any_of(unit.kit, [&](Ref<ItemDef> item) { return is_warm(game.rules[item]); })) return;
    if (const Pile* pile = GoodsFinder(game, unit).nearest_where(is_warm))
        choose_kit(game, unit, pile->goods.kind, true);
}

}  // namespace

Warmth warmth_at(const Game& game, Place place) {
    const Room room = survey_room(game, place);
    if (room.is_heated) return Warmth::heated;
    if (game.is_underground(place) || is_near_a_fire(game, place)) return Warmth::mild;
    return room.places.empty() && game.piece(place, Slot::roof) == nullptr ? Warmth::exposed : Warmth::sheltered;
}

bool is_cold_season(const Game& game) { return season_now(game) != nullptr && season_now(game)->cold > Fixed{}; }

void feel_the_cold(Game& game, Unit& unit, Life& life) {
    life.chill = std::clamp(life.chill + chill_in_a_second(game, unit), Fixed{}, kOne);
    if (life.chill >= game.tuning().chilled_at) people::expose(game, unit, Exposure::cold);
    if (life.chill >= game.tuning().chilled_at) choose_warm_clothes(game, unit);
    if (life.chill == kOne) people::expose(game, unit, Exposure::frost);
}

std::optional<Place> nearest_warmth(const Game& game, const Unit& unit) {
    const GoodsFinder reach(game, unit);
    std::optional<Place> best;
    std::tuple<bool, std::int32_t> best_rank;
    const auto is_usable = [&](Place place) {
        return game.standable(place) && !sight::is_unsafe_ground(game, place) &&
               game.routes(unit).connects(unit.place(), place) && reach.is_safe(place);
    };
    // Those who come together spread out, and do not all make for one tile.
    const auto consider = [&](Place place) {
        const std::tuple rank{game.caches.bodies[place] > (place == unit.place() ? 1U : 0U),
                              tiles_squared(place, unit.place())};
        if ((!best || rank < best_rank) && is_usable(place) && warmth_at(game, place) >= Warmth::mild)
            std::tie(best, best_rank) = std::pair(place, rank);
    };
    for (const Structure& stove : game.world.structures) {
        if (!is_giving_warmth(game, stove) || stove.owner.user() != unit.side) continue;
        for (const Place place : PlacesIn(game.near(stove.place, 1), stove.place.storey)) {
            if (game.caches.tiles.has(place)) consider(place);
        }
    }
    for (const auto& [tile, gallery] : game.world.land.galleries.entries) {
        if (gallery.is_known_to(unit.side) && game.is_underground(beneath(tile))) consider(beneath(tile));
    }
    return best;
}

std::optional<JobChoice> choose_warming(const Game& game, const Unit& unit) {
    const Life* life = people::life_of(game, unit);
    const auto place =
        life != nullptr && life->chill >= game.tuning().chilled_at ? nearest_warmth(game, unit) : std::nullopt;
    return place ? std::optional(JobChoice{{.personal = PersonalJob::warm}, *place}) : std::nullopt;
}

bool keep_warming(const Game& game, const Unit& unit) {
    const Life* life = people::life_of(game, unit);
    if (life == nullptr || life->chill == Fixed{}) return false;
    return !is_due(game.world.tick, kSecond) || !is_cold_season(game) || warmth_at(game, unit.place()) >= Warmth::mild;
}

}  // namespace gabion::colony
