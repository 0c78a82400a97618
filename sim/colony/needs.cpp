#include "sim/colony/needs.hpp"

#include "sim/colony/supplies.hpp"
#include "sim/space/character.hpp"
#include "sim/space/nearby.hpp"

namespace gabion::colony {
namespace {

constexpr Tick kMealTime = kSecond * 4;

void sleep_a_second(const Context& game, Unit& unit) {
    const Structure* bed = bed_at(game, unit.tile());
    const bool sheltered = is_sheltered(game, unit.tile());
    const Fixed rest =
        (bed != nullptr ? game.rules[bed->kind].rest : kOne) * (sheltered ? game.tuning().shelter_rest : kOne);
    unit.needs.tiredness =
        std::max(Fixed{}, unit.needs.tiredness - std::max(Fixed{1}, rest * share(kSecond, game.tuning().sleep_time)));
    unit.needs.slept = static_cast<Bedding>((bed != nullptr ? 1 : 0) + (sheltered ? 1 : 0));
}

}  // namespace

void wear_on(Context& game) {
    const Tuning& tuning = game.tuning();
    game.world.units.for_each_due(game.world.tick, kSecond, [&](Unit& unit) {
        // Somebody brings the wounded their broth.
        if (!game.rules[unit.kind].has_needs || unit.downed || unit.side == kRaiders) return;
        Needs& needs = unit.needs;
        needs.hunger = std::min(kOne, needs.hunger + share(kSecond, tuning.hunger_time) *
                                                         space::by_traits(game, unit, &TraitDef::appetite));
        if (needs.hunger == kOne && game.world.tick / kSecond % (tuning.starving_time / kSecond) == 0)
            game.agenda.hits.push_back({unit.id, Health{1}});
        if (unit.job.asleep())
            sleep_a_second(game, unit);
        else
            needs.tiredness = std::min(kOne, needs.tiredness + share(kSecond, tuning.waking_time));
    });
}

bool start_eating(Context& game, Unit& unit) {
    if (unit.needs.hunger < game.tuning().wants_at) return false;
    const Reach reach(game, unit);
    const Pile* food = reach.nearest_where([](const ItemDef& item) { return item.nourishes > Fixed{} && !item.raw; });
    const bool pressing = unit.needs.hunger * 2 >= kOne + game.tuning().wants_at;
    if (food == nullptr && pressing)
        food = reach.nearest_where([](const ItemDef& item) { return item.nourishes > Fixed{}; });
    if (food == nullptr) return false;
    unit.job.errand = Errand::eat;
    fetch(game, unit, *food, std::max(1, (unit.needs.hunger / game.rules[food->goods.kind].nourishes).of(1)));
    return true;
}

bool keep_eating(Context& game, Unit& unit) {
    if (unit.job.pile) {
        const Goods meal = collect(game, unit, unit.job.count);
        if (!meal.kind) return false;
        space::tally(game, meal, -1);
        unit.needs.hunger = std::max(Fixed{}, unit.needs.hunger - game.rules[meal.kind].nourishes * meal.count);
        unit.needs.ate_raw = game.rules[meal.kind].raw;
    }
    return (unit.job.progress += 1_ticks) < kMealTime;
}

bool start_sleeping(Context& game, Unit& unit) {
    if (unit.needs.tiredness < game.tuning().wants_at) return false;
    unit.job.errand = Errand::sleep;
    if (const Structure* bed = find_bed(game, unit)) {
        unit.job.bed = bed->id;
        game.world.structures[bed->id].user = unit.id;
        unit.head_for(bed->tile);
    }
    return true;
}

bool keep_sleeping(Context& /*game*/, Unit& unit) {
    unit.job.progress = 1_ticks;
    return unit.needs.tiredness > Fixed{};
}

std::vector<TilePos> room_at(const Context& game, TilePos tile) {
    constexpr std::size_t kLargestRoom = 120;
    constexpr std::int32_t kLongestRoom = 20;
    const auto open = [&](TilePos /*from*/, TilePos to) {
        return game.caches.tiles.airy[to] != 0 && game.ground(to) - game.ground(tile) < game.tuning().headroom;
    };
    std::vector<TilePos> tiles = space::flood(game, tile, kLongestRoom, kLargestRoom + 1, open);
    const auto leaks = [&](TilePos each) {
        return steps_between(tile, each) == kLongestRoom || game.near(each, 1).area() < 9;
    };
    if (game.caches.tiles.airy[tile] == 0 || tiles.size() > kLargestRoom ||
        std::any_of(tiles.begin(), tiles.end(), leaks))
        tiles.clear();
    return tiles;
}

bool is_sheltered(const Context& game, TilePos tile) {
    return game.piece(tile, Slot::roof) != nullptr || !room_at(game, tile).empty();
}

const Structure* bed_at(const Context& game, TilePos tile) {
    for (const Slot slot : kSlots) {
        if (const Structure* piece = game.piece(tile, slot); piece != nullptr && game.rules[piece->kind].rest > Fixed{})
            return piece;
    }
    return nullptr;
}

const Structure* find_bed(const Context& game, const Unit& unit) {
    const Reach reach(game, unit);
    const Structure* best = nullptr;
    std::pair<bool, std::int32_t> best_rank;
    for (const Structure& bed : game.world.structures) {
        if (bed.side != unit.side || game.rules[bed.kind].rest == Fixed{}) continue;
        const Unit* user = game.world.units.find(bed.user);
        const bool taken = (user != nullptr && user->job.bed == bed.id) ||
                           space::unit_at(game, bed.tile, [](const Unit& other) { return other.downed; }) != nullptr;
        if (taken || !reach.is_safe(bed.tile) || !game.routes(unit).connects(unit.tile(), bed.tile)) continue;
        const std::pair rank{!is_sheltered(game, bed.tile), tiles_squared(bed.tile, unit.tile())};
        if (best == nullptr || rank < best_rank) std::tie(best, best_rank) = std::pair{&bed, rank};
    }
    return best;
}

}  // namespace gabion::colony
