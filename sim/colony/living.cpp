#include "sim/colony/living.hpp"

#include "sim/colony/rooms.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/colony/warmth.hpp"
#include "sim/game/chronicle.hpp"
#include "sim/game/nearby.hpp"
#include "sim/people/character.hpp"
#include "sim/people/effects.hpp"
#include "sim/people/lives.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

constexpr std::int32_t kPastimeReach = 1;

/// The best pastime within reach of the place, if any.
const Structure* pastime_at(const Game& game, Place place) {
    const Structure* best = nullptr;
    for (const Place near : PlacesIn(game.near(place, kPastimeReach), place.storey)) {
        for (const Slot slot : {Slot::structure, Slot::fitting}) {
            const Structure* piece = game.piece(near, slot);
            const Fixed to_beat = best != nullptr ? game.rules[best->kind].leisure : Fixed{};
            if (piece != nullptr && game.rules[piece->kind].leisure > to_beat) best = piece;
        }
    }
    return best;
}

void note_work(Game& game, const Unit& unit, Life& life) {
    const Plan* plan = game.world.plans.find(unit.job.plan);
    std::optional<WorkCategory> category = plan != nullptr ? std::optional(plan->category) : std::nullopt;
    if (unit.job.personal == PersonalJob::haul) category = WorkCategory::haul;
    if (unit.job.personal == PersonalJob::hunt) category = WorkCategory::hunt;
    if (unit.job.tends() || unit.job.personal == PersonalJob::ward) category = WorkCategory::doctor;
    if (!category) return;
    life.deeds.worked[static_cast<std::size_t>(*category)] += kSecond;
    if (life.past && game.rules[life.past].likes == category) people::remember(game, unit, Occasion::liked_work);
    if (life.past && game.rules[life.past].dislikes == category) people::remember(game, unit, Occasion::disliked_work);
}

void pass_the_time(Game& game, const Unit& unit, Life& life) {
    const Tuning& tuning = game.tuning();
    if (unit.job.personal == PersonalJob::relax && !unit.moving()) {
        const Structure* pastime = pastime_at(game, unit.place());
        const Fixed worth = pastime != nullptr ? game.rules[pastime->kind].leisure : tuning.stroll;
        life.boredom = std::max(Fixed{}, life.boredom - share(kSecond, tuning.leisure_time) * worth);
    } else if (!unit.job.asleep()) {
        life.boredom = std::min(kOne, life.boredom + share(kSecond, tuning.boredom_time));
    }
    if (life.boredom == kOne) people::remember(game, unit, Occasion::boredom);
}

void seek_company(Game& game, const Unit& unit) {
    const Tuning& tuning = game.tuning();
    if (unit.job.asleep() || (game.world.tick / kSecond + unit.id.index) % (tuning.talk_period / kSecond) != 0) return;
    const auto is_company = [&](const ChunkIndex::Entry& each) {
        const Unit& other = game.world.units.slots[each.slot];
        return each.side == unit.side && &other != &unit && other.storey == unit.storey && !other.job.asleep();
    };
    if (const auto near = game.caches.units.nearest(unit.place(), tuning.talk_reach / kTileSide, is_company))
        people::talk(game, unit, game.world.units.slots[near->slot]);
}

void bear_strain(Game& game, Unit& unit, Life& life) {
    const Tuning& tuning = game.tuning();
    const Fixed step = std::max(Fixed{1}, share(kSecond, tuning.strain_time));
    const bool is_miserable = !unit.job.asleep() && !unit.downed && people::mood_of(game, unit) < tuning.breaks_at;
    life.strain = std::clamp(life.strain + (is_miserable ? step : -step), Fixed{}, kOne);
    if (life.strain < kOne) return;
    life.strain = {};
    life.broken_until = game.world.tick + tuning.breakdown_time;
    people::expose(game, unit, Exposure::breakdown);
    people::remember(game, unit, Occasion::breakdown);
    chronicle(game, unit.place(), {.what = Happening::breakdown, .who = unit.identity()});
    if (!unit.drafted && !unit.job.tends()) stop_work(game, unit);
}

/// A free place near the centre that the unit can and dare go to.
std::optional<Place> free_place_near(const Game& game, const Unit& unit, const GoodsFinder& reach, Place centre,
                                     std::int32_t radius) {
    return nearest_place(game, centre, radius, [&](Place place) {
        const bool is_free = game.caches.bodies[place] <= (place == unit.place() ? 1U : 0U);
        return is_free && game.standable(place) && game.routes(unit).connects(unit.place(), place) &&
               reach.is_safe(place);
    });
}

}  // namespace

void update_lives(Game& game) {
    if (!game.world.settlement.has_lives) return;
    game.world.units.for_each_due(game.world.tick, kSecond, [&](Unit& unit) {
        people::begin_life(game, unit);
        Life* life = people::life_of(game, unit);
        if (life == nullptr) return;
        std::erase_if(life->memories, [&](const Memory& each) { return each.until <= game.world.tick; });
        feel_the_cold(game, unit, *life);
        note_work(game, unit, *life);
        pass_the_time(game, unit, *life);
        seek_company(game, unit);
        bear_strain(game, unit, *life);
    });
}

std::optional<JobChoice> choose_leisure(const Game& game, const Unit& unit) {
    constexpr std::int32_t kWidestStroll = 6;
    const Life* life = people::life_of(game, unit);
    if (life == nullptr) return std::nullopt;
    const Routine routine = people::routine_now(game, unit);
    const Fixed enough = routine == Routine::leisure ? kOne / 10 : game.tuning().breaks_off_at;
    if (routine == Routine::work || life->boredom < enough) return std::nullopt;
    const GoodsFinder reach(game, unit);
    std::optional<Place> best;
    std::pair<Fixed, std::int32_t> best_rank;
    for (const Structure& piece : game.world.structures) {
        const std::pair rank{game.rules[piece.kind].leisure, -tiles_squared(piece.place, unit.place())};
        if (rank.first == Fixed{} || piece.owner.user() != unit.side || (best && rank <= best_rank)) continue;
        if (const auto place = free_place_near(game, unit, reach, piece.place, kPastimeReach))
            std::tie(best, best_rank) = std::pair(place, rank);
    }
    if (!best) best = free_place_near(game, unit, reach, game.world.colony(unit.side).home, kWidestStroll);
    return JobChoice{{.personal = PersonalJob::relax}, best.value_or(unit.place())};
}

std::optional<JobChoice> choose_sulk(const Game& game, const Unit& unit) {
    if (!people::is_broken_down(game, unit)) return std::nullopt;
    return JobChoice{{.personal = PersonalJob::sulk}, unit.place()};
}

bool keep_relaxing(Game& game, Unit& unit) {
    const Life* life = people::life_of(game, unit);
    if (life == nullptr) return false;
    if (life->boredom > Fixed{} && people::routine_now(game, unit) != Routine::work) return true;
    if (const Structure* pastime = pastime_at(game, unit.place())) {
        people::remember(game, unit, Occasion::leisure);
        take_in_room(game, unit, *pastime);
    }
    return false;
}

}  // namespace gabion::colony
