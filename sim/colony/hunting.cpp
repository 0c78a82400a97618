#include "sim/colony/hunting.hpp"

#include "sim/colony/ammunition.hpp"
#include "sim/colony/medical.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/nearby.hpp"
#include "sim/people/character.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/line_of_fire.hpp"

namespace gabion::colony {
namespace {

bool has_a_shot(const Game& game, Place from, const Unit& animal) {
    return within(from, animal.place(), game.tuning().hunt_range) &&
           sight::look(game, sight::trace_end_of(game, from, Stance::standing), sight::trace_end_of(game, animal))
               .clear;
}

std::optional<Place> hide_for(const Game& game, const Unit& hunter, const Unit& animal) {
    const std::int32_t range = game.tuning().hunt_range / kTileSide;
    const Place toward_hunter = on_top(game.near(animal.place(), range / 2).clamp(hunter.place()));
    return nearest_place(game, toward_hunter, range / 2, [&](Place place) {
        return game.standable(place) && game.routes(hunter).connects(hunter.place(), place) &&
               has_a_shot(game, place, animal);
    });
}

bool can_hunt_with(const Game& game, const Arm* gun) {
    return gun != nullptr && gun->loaded + gun->spare > 0 && game.rules[gun->weapon].delivery == Delivery::bullet;
}

void take_the_shot(Game& game, Unit& hunter, const Unit& animal) {
    Arm& gun = hunter.arms[static_cast<std::size_t>(gun_of(game.rules, hunter) - hunter.arms.data())];
    --(gun.spare > 0 ? gun.spare : gun.loaded);
    const Position eye = hunter.at + Position{{}, {}, game.rules[hunter.stance].eye};
    game.events.emplace_back(event::ShotFired{hunter.id, gun.weapon, {eye, animal.at, game.tuning().flesh}});
    people::practise(hunter, Skill::shooting, game.tuning().hunt_time / kSecond);
    const Fixed chance = game.tuning().hunt_hit * (people::level_of(hunter, Skill::shooting) + 1);
    if (!game.roll(hunter.id.index, Purpose::hunt).under(chance)) return;
    for (const Goods& goods : game.rules[animal.kind].loot) make_goods(game, animal.place(), goods);
    remove_unit(game, animal.id);
}

}  // namespace

std::optional<JobChoice> choose_hunt(const Game& game, const Unit& hunter) {
    if (game.caches.headcount[kVisitors.value] == 0 || !game.world.settlement.has_visitors()) return std::nullopt;
    if (!can_hunt_with(game, gun_of(game.rules, hunter))) return std::nullopt;
    const GoodsFinder reach(game, hunter);
    const auto quarry = game.caches.units.nearest(hunter.place(), kAnywhere, [&](const ChunkIndex::Entry& each) {
        const Unit& animal = game.world.units.slots[each.slot];
        return each.side == kVisitors && game.rules[animal.kind].is_game && !is_tended(game, animal) &&
               reach.is_safe(animal.place()) && hide_for(game, hunter, animal);
    });
    if (!quarry) return std::nullopt;
    const Unit& animal = game.world.units.slots[quarry->slot];
    return JobChoice{{.personal = PersonalJob::hunt, .patient = animal.id}, hide_for(game, hunter, animal).value()};
}

bool keep_hunting(Game& game, Unit& hunter) {
    const Unit* animal = game.world.units.find(hunter.job.patient);
    if (animal == nullptr || !game.rules[animal->kind].is_game || !can_hunt_with(game, gun_of(game.rules, hunter)))
        return false;
    hunter.facing = bearing(hunter.place(), animal->place());
    hunter.job.progress += 1_ticks;
    if (hunter.job.progress < game.tuning().hunt_time) return true;
    if (has_a_shot(game, hunter.place(), *animal)) take_the_shot(game, hunter, *animal);
    return false;
}

}  // namespace gabion::colony
