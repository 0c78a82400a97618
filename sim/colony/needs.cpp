#include "sim/colony/needs.hpp"

#include "sim/colony/rooms.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/colony/warmth.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/people/character.hpp"
#include "sim/people/lives.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"

namespace gabion::colony {
namespace {

/// The most nourishing thing in a vehicle, if it carries any food.
Ref<ItemDef> food_in(const Rules& rules, const Vehicle& vehicle) {
    Ref<ItemDef> best;
    for (const Part& part : vehicle.parts) {
        for (const Goods& goods : part.cargo) {
            if (rules[goods.kind].nourishes > (best ? rules[best].nourishes : Fixed{})) best = goods.kind;
        }
    }
    return best;
}

std::int32_t helping_of(const Game& game, const Unit& unit, Ref<ItemDef> food) {
    return std::max(1, (unit.needs.hunger / game.rules[food].nourishes).of(1));
}

/// A meal from the cargo of a vehicle that is standing still.
std::optional<JobChoice> choose_meal_from_cargo(const Game& game, const Unit& unit) {
    for (const Vehicle& vehicle : game.world.vehicles) {
        if (vehicle.side != unit.side || (vehicle.moving() && vehicle.id != unit.vehicle) ||
            !food_in(game.rules, vehicle))
            continue;
        if (const auto beside = place_beside(game, unit, vehicle))
            return JobChoice{{.personal = PersonalJob::eat, .larder = vehicle.id}, *beside};
    }
    return std::nullopt;
}

Goods take_meal(Game& game, Unit& unit) {
    if (unit.job.pile) return collect(game, unit, unit.job.count);
    Vehicle* larder = game.world.vehicles.find(std::exchange(unit.job.larder, {}));
    if (larder == nullptr || !within(unit.place(), larder->place(), game.tuning().loading_reach)) return {};
    const Ref<ItemDef> food = food_in(game.rules, *larder);
    return food ? take_cargo(*larder, food, helping_of(game, unit, food)) : Goods{};
}

/// The nearest table with a free place beside it, if one is close enough to carry a meal to.
std::optional<Place> place_at_table(const Game& game, const Unit& unit) {
    constexpr std::int32_t kFarthestTable = 16;
    std::optional<Place> best;
    for (const Structure& table : game.world.structures) {
        if (game.rules[table.kind].use != Use::dine || steps_between(table.place, unit.place()) > kFarthestTable)
            continue;
        const auto seat = nearest_place(game, table.place, 1, [&](Place place) {
            return game.caches.bodies[place] == 0 && game.standable(place) &&
                   game.routes(unit).connects(unit.place(), place);
        });
        if (seat && (!best || tiles_squared(*seat, unit.place()) < tiles_squared(*best, unit.place()))) best = seat;
    }
    return best;
}

void take_in_table(Game& game, const Unit& unit) {
    for (const Place near : PlacesIn(game.near(unit.place(), 1), unit.storey)) {
        const Structure* table = game.piece(near, Slot::structure);
        if (table != nullptr && game.rules[table->kind].use == Use::dine) return take_in_room(game, unit, *table);
    }
}

/// Off the schedule's hours for sleep he waits until he is tired, and in its hours for work until he is worn out.
Fixed tired_enough(const Game& game, const Unit& unit) {
    switch (people::routine_now(game, unit)) {
        case Routine::sleep: return kOne / 10;
        case Routine::work: return game.tuning().breaks_off_at;
        case Routine::anything:
        case Routine::leisure: break;
    }
    return game.tuning().wants_at;
}

bool is_dry(const Game& game, Place place) { return game.wading(place) == Wading::dry; }

void sleep_a_second(const Game& game, Unit& unit) {
    const Structure* bed = bed_at(game, unit.place());
    const bool sheltered = is_sheltered(game, unit.place());
    const Fixed rest =
        (bed != nullptr ? game.rules[bed->kind].rest : kOne) * (sheltered ? game.tuning().shelter_rest : kOne);
    unit.needs.tiredness =
        std::max(Fixed{}, unit.needs.tiredness - std::max(Fixed{1}, rest * share(kSecond, game.tuning().sleep_time)));
    unit.needs.slept = static_cast<Bedding>((bed != nullptr ? 1 : 0) + (sheltered ? 1 : 0));
}

}  // namespace

void update_needs(Game& game) {
    const Tuning& tuning = game.tuning();
    game.world.units.for_each_due(game.world.tick, kSecond, [&](Unit& unit) {
        // Somebody brings the wounded their broth.
        if (!game.has_needs(unit) || unit.downed || unit.side == kRaiders) return;
        Needs& needs = unit.needs;
        needs.hunger = std::min(kOne, needs.hunger + share(kSecond, tuning.hunger_time) *
                                                         people::by_traits(game, unit, &TraitDef::appetite));
        if (needs.hunger == kOne && game.world.tick / kSecond % (tuning.starving_time / kSecond) == 0)
            game.pending.hits.push_back({unit.id, Health{1}, {Harm::hunger}});
        if (unit.job.asleep())
            sleep_a_second(game, unit);
        else
            needs.tiredness = std::min(kOne, needs.tiredness + share(kSecond, tuning.waking_time));
    });
}

std::optional<JobChoice> choose_meal(const Game& game, const Unit& unit) {
    if (unit.needs.hunger < game.tuning().wants_at) return std::nullopt;
    const GoodsFinder reach(game, unit);
    const Pile* food = reach.nearest_where([](const ItemDef& item) { return item.nourishes > Fixed{} && !item.raw; });
    const bool pressing = unit.needs.hunger * 2 >= kOne + game.tuning().wants_at;
    if (food == nullptr && pressing)
        food = reach.nearest_where([](const ItemDef& item) { return item.nourishes > Fixed{}; });
    if (food == nullptr) return pressing ? choose_meal_from_cargo(game, unit) : std::nullopt;
    return fetching(game, unit, {.personal = PersonalJob::eat}, *food, helping_of(game, unit, food->goods.kind));
}

bool keep_eating(Game& game, Unit& unit) {
    if (unit.job.pile || unit.job.larder) {
        const Goods meal = take_meal(game, unit);
        if (!meal.kind) return false;
        add_to_ledger(game, meal, -1);
        unit.needs.hunger = std::max(Fixed{}, unit.needs.hunger - game.rules[meal.kind].nourishes * meal.count);
        unit.needs.ate_raw = game.rules[meal.kind].raw;
        people::remember(game, unit, game.rules[meal.kind].memory);
        const bool has_manners = people::life_of(game, unit) != nullptr && !unit.drafted;
        if (const auto seat = has_manners ? place_at_table(game, unit) : std::nullopt) unit.head_for(*seat);
    }
    unit.job.progress += 1_ticks;
    if (unit.job.progress < game.tuning().meal_time) return true;
    take_in_table(game, unit);
    return false;
}

std::optional<JobChoice> choose_sleep(const Game& game, const Unit& unit) {
    if (unit.needs.tiredness < tired_enough(game, unit)) return std::nullopt;
    const Structure* bed = find_bed(game, unit);
    if (bed != nullptr) return JobChoice{{.personal = PersonalJob::sleep, .bed = bed->id}, bed->place};
    // With no bed, in the cold, he lies down where it is warm.
    if (const auto warm = is_cold_season(game) ? nearest_warmth(game, unit) : std::nullopt)
        return JobChoice{{.personal = PersonalJob::sleep}, *warm};
    constexpr std::int32_t kFarthestDryGround = 24;
    const auto dry = nearest_walkable(game, unit, is_dry(game, unit.place()) ? 0 : kFarthestDryGround,
                                      [&](Place place) { return is_dry(game, place); });
    return dry ? std::optional(JobChoice{{.personal = PersonalJob::sleep}, *dry}) : std::nullopt;
}

bool keep_sleeping(Game& game, Unit& unit) {
    if (!is_dry(game, unit.place())) return false;
    unit.job.progress = 1_ticks;
    if (unit.needs.tiredness > Fixed{}) return true;
    if (const Structure* bed = bed_at(game, unit.place())) take_in_room(game, unit, *bed);
    return false;
}

const Structure* bed_at(const Game& game, Place place) {
    for (const Slot slot : kSlots) {
        if (const Structure* piece = game.piece(place, slot);
            piece != nullptr && game.rules[piece->kind].rest > Fixed{})
            return piece;
    }
    return nullptr;
}

const Structure* find_bed(const Game& game, const Unit& unit) {
    const GoodsFinder reach(game, unit);
    const Structure* best = nullptr;
    std::tuple<bool, bool, std::int32_t> best_rank;
    for (const Structure& bed : game.world.structures) {
        if (bed.owner.user() != unit.side || game.rules[bed.kind].rest == Fixed{}) continue;
        const Unit* user = game.world.units.find(bed.user);
        const bool taken = (user != nullptr && user->job.bed == bed.id) ||
                           unit_at(game, bed.place, [](const Unit& other) { return other.downed; }) != nullptr;
        if (taken || sight::is_unsafe_ground(game, bed.place) || !is_dry(game, bed.place) ||
            !reach.is_safe(bed.place) || !game.routes(unit).connects(unit.place(), bed.place))
            continue;
        // A bed that could not beat the best so far, however snug, is not surveyed.
        const std::int32_t far = tiles_squared(bed.place, unit.place());
        if (best != nullptr && std::tuple(false, false, far) >= best_rank) continue;
        const bool is_cold = is_cold_season(game) && warmth_at(game, bed.place) < Warmth::mild;
        const std::tuple rank{is_cold, !is_sheltered(game, bed.place), far};
        if (best == nullptr || rank < best_rank) std::tie(best, best_rank) = std::pair{&bed, rank};
    }
    return best;
}

}  // namespace gabion::colony
