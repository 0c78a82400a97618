#include "sim/colony/needs.hpp"

#include "sim/colony/supplies.hpp"
#include "sim/game/nearby.hpp"
#include "sim/people/character.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

constexpr Tick kMealTime = kSecond * 4;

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
        if (!game.rules[unit.kind].has_needs || unit.downed || unit.side == kRaiders) return;
        Needs& needs = unit.needs;
        needs.hunger = std::min(kOne, needs.hunger + share(kSecond, tuning.hunger_time) *
                                                         people::by_traits(game, unit, &TraitDef::appetite));
        if (needs.hunger == kOne && game.world.tick / kSecond % (tuning.starving_time / kSecond) == 0)
            game.pending.hits.push_back({unit.id, Health{1}});
        if (unit.job.asleep())
            sleep_a_second(game, unit);
        else
            needs.tiredness = std::min(kOne, needs.tiredness + share(kSecond, tuning.waking_time));
    });
}

bool start_eating(Game& game, Unit& unit) {
    if (unit.needs.hunger < game.tuning().wants_at) return false;
    const GoodsFinder reach(game, unit);
    const Pile* food = reach.nearest_where([](const ItemDef& item) { return item.nourishes > Fixed{} && !item.raw; });
    const bool pressing = unit.needs.hunger * 2 >= kOne + game.tuning().wants_at;
    if (food == nullptr && pressing)
        food = reach.nearest_where([](const ItemDef& item) { return item.nourishes > Fixed{}; });
    if (food == nullptr) return false;
    unit.job.personal = PersonalJob::eat;
    fetch(game, unit, *food, std::max(1, (unit.needs.hunger / game.rules[food->goods.kind].nourishes).of(1)));
    return true;
}

bool keep_eating(Game& game, Unit& unit) {
    if (unit.job.pile) {
        const Goods meal = collect(game, unit, unit.job.count);
        if (!meal.kind) return false;
        add_to_ledger(game, meal, -1);
        unit.needs.hunger = std::max(Fixed{}, unit.needs.hunger - game.rules[meal.kind].nourishes * meal.count);
        unit.needs.ate_raw = game.rules[meal.kind].raw;
    }
    return (unit.job.progress += 1_ticks) < kMealTime;
}

bool start_sleeping(Game& game, Unit& unit) {
    if (unit.needs.tiredness < game.tuning().wants_at) return false;
    unit.job.personal = PersonalJob::sleep;
    if (const Structure* bed = find_bed(game, unit)) {
        unit.job.bed = bed->id;
        game.world.structures[bed->id].user = unit.id;
        unit.head_for(bed->place);
    }
    return true;
}

bool keep_sleeping(Game& /*game*/, Unit& unit) {
    unit.job.progress = 1_ticks;
    return unit.needs.tiredness > Fixed{};
}

std::vector<Place> room_at(const Game& game, Place tile) {
    constexpr std::size_t kLargestRoom = 120;
    constexpr std::int32_t kLongestRoom = 20;
    const auto open = [&](Place /*from*/, Place to) {
        return game.caches.tiles.airy[to] != 0 && game.ground(to) - game.ground(tile) < game.tuning().headroom;
    };
    std::vector<Place> tiles = flood(game, tile, kLongestRoom, kLargestRoom + 1, open);
    const auto leaks = [&](Place each) {
        return steps_between(tile, each) == kLongestRoom || game.near(each, 1).area() < 9;
    };
    if (game.caches.tiles.airy[tile] == 0 || tiles.size() > kLargestRoom ||
        std::any_of(tiles.begin(), tiles.end(), leaks))
        tiles.clear();
    return tiles;
}

bool is_sheltered(const Game& game, Place place) {
    return game.piece(place, Slot::roof) != nullptr || !room_at(game, place).empty();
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
    std::pair<bool, std::int32_t> best_rank;
    for (const Structure& bed : game.world.structures) {
        if (bed.owner.user() != unit.side || game.rules[bed.kind].rest == Fixed{}) continue;
        const Unit* user = game.world.units.find(bed.user);
        const bool taken = (user != nullptr && user->job.bed == bed.id) ||
                           unit_at(game, bed.place, [](const Unit& other) { return other.downed; }) != nullptr;
        if (taken || !reach.is_safe(bed.place) || !game.routes(unit).connects(unit.place(), bed.place)) continue;
        const std::pair rank{!is_sheltered(game, bed.place), tiles_squared(bed.place, unit.place())};
        if (best == nullptr || rank < best_rank) std::tie(best, best_rank) = std::pair{&bed, rank};
    }
    return best;
}

}  // namespace gabion::colony
