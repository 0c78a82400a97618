#include "sim/scenario/conditions.hpp"

#include "sim/colony/supplies.hpp"
#include "sim/core/lists.hpp"
#include "sim/core/overloaded.hpp"
#include "sim/game/neighbours.hpp"
#include "sim/game/research.hpp"
#include "sim/scenario/lessons.hpp"
#include "sim/scenario/settlement.hpp"
#include "sim/scenario/tags.hpp"
#include "sim/scenario/victory.hpp"
#include "sim/scenario/visitors.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::scenario {
namespace {

bool is_in_area(const World& world, const Condition& condition, Place place) {
    return !condition.area || world.script[condition.area].holds(place);
}

/// Of the side's units in the area, those that `counts` takes.
template <class Counts>
std::int64_t count_side(const Game& game, const Condition& condition, Counts counts) {
    if (game.caches.headcount[condition.side.value] == 0) return 0;
    const TileRect tiles = condition.area ? game.world.script[condition.area].tiles() : game.world.bounds();
    std::int64_t count = 0;
    game.caches.units.for_each_in(tiles, [&](const ChunkIndex::Entry& entry) {
        if (entry.side != condition.side) return;
        const Unit& unit = game.world.units.slots[entry.slot];
        count += is_in_area(game.world, condition, unit.place()) && counts(unit) ? 1 : 0;
    });
    return count;
}

std::int64_t count_present(const Game& game, const Condition& condition) {
    if (!condition.tag) return count_side(game, condition, [](const Unit& unit) { return !unit.downed; });
    std::int64_t count = 0;
    const auto note = [&](Place place) { count += is_in_area(game.world, condition, place) ? 1 : 0; };
    for_each_tagged(game.world, condition.tag,
                    Overloaded{[&](const Unit& unit) {
                                   if (!unit.downed) note(unit.place());
                               },
                               [&](const Vehicle& vehicle) { note(vehicle.place()); },
                               [&](const Structure& piece) { note(piece.place); }});
    return count;
}

/// With `only_able`, units that are down, running or fled and vehicles with no crew count as gone.
bool is_gone(const World& world, Index<Tag> tag, bool only_able) {
    bool is_any_left = !world.script[tag].has_been_given || (world.script[tag].has_escaped && !only_able);
    for_each_tagged(
        world, tag,
        Overloaded{[&](const Unit& unit) { is_any_left = is_any_left || !only_able || unit.able(); },
                   [&](const Vehicle& vehicle) { is_any_left = is_any_left || !only_able || !vehicle.crew.empty(); },
                   [&](const Structure& /*piece*/) { is_any_left = true; }});
    return !is_any_left;
}

std::int64_t count_seen(const Game& game, const Condition& condition) {
    const auto is_seen = [&](const Unit& unit) { return sight::is_in_sight(game, condition.watcher, unit); };
    if (!condition.tag) return count_side(game, condition, is_seen);
    const Squad people = tagged_people(game.world, condition.tag);
    return std::count_if(people.begin(), people.end(), [&](Id<Unit> id) {
        const Unit& unit = game.world.units[id];
        return is_in_area(game.world, condition, unit.place()) && is_seen(unit);
    });
}

std::int64_t count_goods(const Game& game, const Condition& condition) {
    if (!condition.area) return colony::count_stock(game, condition.side)[condition.item.value];
    std::int64_t count = 0;
    game.caches.stock[condition.item.value].for_each_in(
        game.world.script[condition.area].tiles(), [&](const ChunkIndex::Entry& entry) {
            const Pile& pile = game.world.piles.slots[entry.slot];
            count += is_in_area(game.world, condition, pile.place) ? pile.goods.count : 0;
        });
    return count;
}

/// Of the places of the area, or the tops of the whole map, those that `counts` takes.
template <class Counts>
std::int64_t count_places(const Game& game, const Condition& condition, Counts counts) {
    const Area whole{{}, {}, game.world.bounds().high};
    const Area& area = condition.area ? game.world.script[condition.area] : whole;
    return count_where(PlacesIn(area.tiles(), area.storey),
                       [&](Place place) { return game.caches.tiles.has(place) && counts(place); });
}

std::int64_t count_structures(const Game& game, const Condition& condition) {
    const auto counts = [&](const Structure* piece) {
        return piece != nullptr && piece->kind == condition.structure && piece->owner.user() == condition.side;
    };
    const Slot slot = game.rules[condition.structure].slot;
    if (condition.area) return count_places(game, condition, [&](Place at) { return counts(game.piece(at, slot)); });
    return count_where(game.world.structures, [&](const Structure& piece) { return counts(&piece); });
}

}  // namespace

Survivors find_survivors(const World& world) {
    Survivors survives{};
    for (const Unit& unit : world.units) {
        if (world.colony(unit.side).outcome == Outcome::running &&
            (world.scenario.is_single_fight ? unit.able() : !unit.downed))
            survives[unit.side.value] = true;
    }
    survives[kRaiders.value] = survives[kRaiders.value] || !world.scenario.waves.empty();
    return survives;
}

bool ConditionEvaluator::has_survivor(Side side, Relation relation) {
    if (!survivors_) survivors_ = find_survivors(game_.world);
    for (Side other; other <= kLastSide; ++other.value) {
        if ((*survivors_)[other.value] && game_.world.lasting_relation(side, other) == relation) return true;
    }
    return false;
}

std::int64_t ConditionEvaluator::measure_slowly(const Condition& condition) {
    const std::array<std::int32_t, 7> question{static_cast<std::int32_t>(condition.measure),
                                               condition.side.value,
                                               condition.area.value,
                                               condition.item.value,
                                               condition.structure.value,
                                               condition.material.value,
                                               condition.depth.value};
    const auto [known, is_new] = known_.try_emplace(question);
    if (!is_new) return known->second;
    if (condition.measure == Measure::stock) return known->second = count_goods(game_, condition);
    if (condition.measure == Measure::structures) return known->second = count_structures(game_, condition);
    if (condition.measure == Measure::mood) return known->second = mean_mood_pct(game_);
    if (condition.measure == Measure::road) return known->second = survey_road_out(game_).share.of(100);
    if (condition.measure == Measure::lesson) {
        const Lesson* lesson = lesson_in_hand(game_.world);
        return known->second = lesson != nullptr && lesson_progress(game_, *lesson) >= lesson->count ? 1 : 0;
    }
    return known->second = count_places(game_, condition, [&](Place place) {
               if (condition.measure == Measure::water) return game_.water_at(place) >= condition.depth;
               if (condition.measure == Measure::material)
                   return &game_.soil(place) == &game_.rules[condition.material];
               return game_.depth_below_grade(place) >= condition.depth;
           });
}

std::int64_t ConditionEvaluator::measure(const Condition& condition) {
    const World& world = game_.world;
    const auto figure = [](bool is_so) { return is_so ? 1 : 0; };
    const Side side = condition.side;
    switch (condition.measure) {
        case Measure::time: return world.tick.value;
        case Measure::nights: return nights_begun(world, game_.rules);
        case Measure::dark: return figure(darkness(world, game_.rules) == kOne);
        case Measure::present: return count_present(game_, condition);
        case Measure::gone: return figure(is_gone(world, condition.tag, false));
        case Measure::beaten: return figure(is_gone(world, condition.tag, true));
        case Measure::seen: return count_seen(game_, condition);
        case Measure::counter: return world.script[condition.counter].count;
        case Measure::objective: return static_cast<std::int64_t>(world.script[condition.objective].state);
        case Measure::stock:
        case Measure::structures:
        case Measure::dug:
        case Measure::water:
        case Measure::material:
        case Measure::mood:
        case Measure::road:
        case Measure::lesson: return measure_slowly(condition);
        case Measure::day: return day_number(world, game_.rules);
        case Measure::season: return figure(world.settlement.season == condition.season);
        case Measure::researched: return figure(is_researched(world, condition.project));
        case Measure::goodwill: return neighbour_of(game_, condition.faction).goodwill;
        case Measure::captives: return std::ssize(world.settlement.captives);
        case Measure::outposts: return std::ssize(world.settlement.outposts);
        case Measure::standing:
            return figure(has_survivor(side, Relation::own) || has_survivor(side, Relation::allied));
        case Measure::opposed: return figure(has_survivor(side, Relation::hostile));
        case Measure::lit: return figure(keeps_a_beacon(game_, side));
        case Measure::time_up: return figure(is_time_up(world));
        case Measure::nights_over: return figure(are_nights_over(world.scenario));
        case Measure::parts_met: break;
    }
    return 0;
}

}  // namespace gabion::scenario
