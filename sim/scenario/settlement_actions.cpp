#include "sim/scenario/settlement_actions.hpp"

#include "sim/ai/places.hpp"
#include "sim/colony/job_choice.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/core/lists.hpp"
#include "sim/game/chronicle.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/fronts.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/nearby.hpp"
#include "sim/game/neighbours.hpp"
#include "sim/game/research.hpp"
#include "sim/people/character.hpp"
#include "sim/people/effects.hpp"
#include "sim/people/lives.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/offensives.hpp"
#include "sim/scenario/outposts.hpp"
#include "sim/scenario/visitors.hpp"
#include "sim/terrain/fire.hpp"
#include "sim/terrain/support.hpp"

namespace gabion::scenario {
namespace {

/// In an order that the dice decide.
std::vector<Unit*> shuffled_settlers(Game& game) {
    std::vector<Unit*> settlers;
    for (Unit& unit : game.world.units) {
        if (unit.side == kFirstSide) settlers.push_back(&unit);
    }
    std::ranges::sort(settlers, {}, [&](const Unit* unit) {
        return std::pair(game.roll(unit->id.index, Purpose::fate).bits, unit->id);
    });
    return settlers;
}

void raise_structures(Game& game, Place site, std::span<const Amount<StructureDef>> structures) {
    constexpr std::int32_t kWidestSite = 8;
    for (const Amount<StructureDef>& some : structures) {
        const StructureDef& def = game.rules[some.kind];
        // They stand apart, so that they shut nobody in.
        const auto has_room = [&](Place place) {
            const auto is_taken = [&](Place near) {
                return game.caches.tiles.built[near] > 0 || game.caches.bodies[near] > 0 ||
                       game.wading(near) != Wading::dry;
            };
            return count_where(PlacesIn(game.near(place, 1)), is_taken) == 0 && terrain::base_for(game, def, place);
        };
        for (std::int32_t each = 0; each < some.count; ++each) {
            if (const auto place = nearest_place(game, site, kWidestSite, has_room))
                place_structure(game, some.kind, kNobody, *place, terrain::base_for(game, def, *place).value());
        }
    }
}

void loose_animals(Game& game, Place site, std::span<const Amount<UnitDef>> animals) {
    constexpr std::int32_t kMostVisitors = 60;
    if (game.caches.headcount[kVisitors.value] >= kMostVisitors) return;
    for (const Id<Unit> id : ai::spawn_group(game, animals, kVisitors, site)) game.world.units[id].drafted = true;
}

}  // namespace

void act(Game& game, const action::Give& give) {
    for (const Goods& goods : give.goods) make_goods(game, game.world.colony(kFirstSide).home, goods);
}

void act(Game& game, const action::Take& take) {
    for (const Ref<ItemDef> item : take.items) {
        const Goods lost{item, take.share.of(colony::count_to_hand(game, kFirstSide, item))};
        colony::pay(game, kFirstSide, {&lost, 1});
    }
}

void act(Game& game, const action::Befall& befall) {
    for (std::int32_t left = befall.count; Unit * unit : shuffled_settlers(game)) {
        if (left-- <= 0) return;
        people::remember(game, *unit, befall.memory);
        if (befall.effect) people::afflict(game, *unit, befall.effect);
    }
}

void act(Game& game, const action::Welcome& welcome) {
    if (!game.tuning().settler || game.world.units.size() >= kMostUnitsSpawned) return;
    const std::array newcomers{Amount<UnitDef>{game.tuning().settler, welcome.count}};
    for (const Id<Unit> id : ai::spawn_group(game, newcomers, kFirstSide, game.world.colony(kFirstSide).home)) {
        Unit& unit = game.world.units[id];
        people::begin_life(game, unit, welcome.past);
        if (welcome.effect) people::afflict(game, unit, welcome.effect);
        chronicle(game, unit.place(), {.what = Happening::arrival, .who = unit.identity()});
    }
}

void act(Game& game, const action::Depart& /*depart*/) {
    std::vector<Unit*> settlers = shuffled_settlers(game);
    std::erase_if(settlers, [](const Unit* unit) { return !unit->able() || unit->vehicle; });
    if (settlers.size() < 2) return;
    Unit& leaver = *std::ranges::min(settlers, {}, [&](const Unit* unit) { return people::mood_of(game, *unit); });
    chronicle(game, leaver.place(), {.what = Happening::departure, .who = leaver.identity()});
    if (Life* life = people::life_of(game, leaver)) *life = {};
    disarm_into(game, leaver, kVisitors);
    leaver.drafted = true;
}

void act(Game& game, const action::ChangeGoodwill& change) { change_goodwill(game, change.faction, change.change); }

void act(Game& game, const action::SendCaravan& send) { send_caravan(game, send.faction); }

void act(Game& game, const action::Attack& attack) {
    const Ref<TemperamentDef> temperament = game.world.settlement.director.temperament;
    if (!temperament || game.rules[temperament].is_warlike()) begin_offensive(game, attack.plan, attack.faction);
}

void act(Game& game, const action::Discover& site) {
    const Place place = choose_site(game, site.distance, 0);
    raise_structures(game, place, site.structures);
    loose_animals(game, place, site.animals);
    if (site.is_alight) {
        for (const TilePos tile : game.near(place, 1)) terrain::ignite(game, tile);
    }
    if (!site.guards.empty()) {
        Outpost camp{game.world.clock(), site.title, site.guards, site.loot};
        man_outpost(game, camp, place);
        return game.world.scenario.outposts.push_back(std::move(camp));
    }
    leave_salvage(game, place, site.loot);
    game.tell_everybody(place, notice::SiteFound{site.title, edge_toward(game.world.colony(kFirstSide).home, place)});
}

void act(Game& game, const action::Blight& blight) {
    for (Structure& field : game.world.structures) {
        if (!game.rules[field.kind].crop.empty() && game.roll(field.id.index, Purpose::fate).under(blight.share))
            field.clear_crop();
    }
}

void act(Game& game, const action::Inspire& inspire) { advance_research(game, inspire.work); }

}  // namespace gabion::scenario
