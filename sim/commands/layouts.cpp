#include "sim/commands/layouts.hpp"

#include "sim/colony/job_choice.hpp"
#include "sim/colony/plans.hpp"
#include "sim/commands/commands.hpp"
#include "sim/commands/settlement.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/support.hpp"

namespace gabion::commands {
namespace {

constexpr std::int32_t kLargestCopy = 1024;

void copy_tile(const Game& game, Side side, Place source, TilePos target, std::vector<Command>& orders) {
    Millimetres depth = game.is_trench(source) ? game.depth_below_grade(source) : 0_mm;
    if (const Plan* dig = colony::find_plan(game, side, WorkKind::dig, source))
        depth = height_of(game.world.land.grade[source] - dig->level);
    if (depth > 0_mm) orders.emplace_back(order::Dig{target, target, depth});
    for (const Slot slot : kSlots) {
        const Structure* piece = game.piece(source, slot);
        const Plan* plan = plan_at(game, source, [&](const Plan& each) {
            return each.side == side && each.work == WorkKind::build && game.rules[each.structure].slot == slot;
        });
        if (plan != nullptr)
            orders.emplace_back(order::Build{plan->structure, target, target, plan->facing});
        else if (piece != nullptr && piece->owner.colony() == side)
            orders.emplace_back(order::Build{piece->kind, target, target, piece->facing});
    }
}

void move_structures(Game& game, Side side, TileRect camp, TilePos way) {
    std::vector<Structure> packed;
    for (const Structure& piece : game.world.structures) {
        const bool is_pitched = piece.owner.colony() == side && camp.contains(piece.place) && !piece.place.is_under();
        if (is_pitched) packed.push_back(piece);
        if (is_pitched || (game.rules[piece.kind].plant && camp.contains(piece.place.tile() - way)))
            remove_structure(game, piece.id);
    }
    for (const Structure& piece : packed) {
        const StructureDef& def = game.rules[piece.kind];
        const Place place = piece.place + way;
        const auto base = game.piece(place, def.slot) == nullptr ? terrain::base_for(game, def, place) : std::nullopt;
        game.world.land.grass[place] = 0;
        if (base)
            game.world.structures[place_structure(game, piece.kind, piece.owner, place, *base, piece.facing).id].due =
                piece.due;
        for (const Goods& goods : base ? std::span<const Goods>() : def.cost) make_goods(game, place, goods);
    }
}

void move_goods(Game& game, Side side, TileRect camp, TilePos way) {
    for (Store& store : game.world.stores) {
        if (store.side != side || store.crate || store.storey != Storey::top || !camp.contains(store.low) ||
            !camp.contains(store.high))
            continue;
        store.low = store.low + way;
        store.high = store.high + way;
    }
    std::vector<std::pair<Place, Goods>> packed;
    for (const Pile& pile : game.world.piles) {
        const Place place = pile.place;
        if (camp.contains(place)) packed.emplace_back(place + way, take_goods(game, pile.id, kLargestPile));
    }
    for (const auto& [place, goods] : packed) drop_goods(game, place, goods);
}

}  // namespace

std::vector<Command> orders_in(const Game& game, Side side, const order::Copy& copy) {
    const TileRect area = TileRect::spanning(copy.from, copy.to);
    std::vector<Command> orders;
    for (const Place source : PlacesIn(area))
        copy_tile(game, side, source, copy.at + (source.tile() - area.low), orders);
    return orders;
}

Verdict check_kind(const Game& game, Side side, const order::Copy& copy) {
    if (TileRect::spanning(copy.from, copy.to).area() > kLargestCopy)
        return refuse_over(RefusalCause::area_too_large, kLargestCopy);
    Verdict last = refuse(RefusalCause::nothing_to_copy);
    for (const Command& order : orders_in(game, side, copy)) {
        last = check(game, side, order, Source::script);
        if (last) break;
    }
    return last;
}

void apply_kind(Game& game, Side side, const order::Copy& copy) {
    for (const Command& order : orders_in(game, side, copy)) {
        if (check(game, side, order, Source::script)) apply(game, side, order);
    }
}

bool can_still_settle(const Game& game) {
    return game.world.settlement.has_lives && game.world.scenario.source.terrain &&
           game.world.clock() < game.tuning().muster_time;
}

Verdict check_kind(const Game& game, Side side, const order::Settle& settle) {
    constexpr Millimetres kRoughest = 2000_mm;
    GABION_TRY(check_feature(game, side, Feature::lives));
    if (!can_still_settle(game)) return refuse(RefusalCause::already_settled);
    const auto unfit = refuse({.cause = RefusalCause::bad_site, .limit = 2 * kCampReach + 1});
    if (game.near(settle.at, 3 * kCampReach).area() < TileRect::around(settle.at, 3 * kCampReach).area()) return unfit;
    for (const Place place : PlacesIn(game.near(settle.at, kCampReach))) {
        const Structure* piece = game.piece(place, Slot::structure);
        const bool is_barred = piece != nullptr && !game.rules[piece->kind].plant && piece->owner.colony() != side;
        if (is_barred || game.wading(place) != Wading::dry || abs(game.top(place) - game.top(settle.at)) > kRoughest)
            return unfit;
    }
    const auto leads_home = [&](Place place) {
        return game.caches.routes.front().connects(place, game.world.scenario.entries.front());
    };
    return nearest_place(game, on_top(settle.at), 2, leads_home) ? Verdict() : refuse(RefusalCause::no_way);
}

void apply_kind(Game& game, Side side, const order::Settle& settle) {
    Place& home = game.world.colony(side).home;
    const TilePos way = settle.at - home.tile();
    const TileRect camp = game.near(home, kCampReach);
    home = on_top(settle.at);
    for (Unit& unit : game.world.units) {
        if (unit.side == side) colony::stop_work(game, unit);
    }
    for (const Plan& plan : game.world.plans) {
        if (plan.side == side && is_chore(plan.work)) colony::abandon_plan(game, plan.id);
    }
    move_structures(game, side, camp, way);
    move_goods(game, side, camp, way);
    game.refresh_routes();
    for (Unit& unit : game.world.units) {
        if (unit.side != side || unit.vehicle) continue;
        const auto is_free = [&](Place place) { return game.standable(place) && game.caches.bodies[place] == 0; };
        move_unit(game, unit, game.on_surface(nearest_place(game, home, kCampReach, is_free).value_or(home)));
        unit.walk = {};
        unit.orders.clear();
    }
}

}  // namespace gabion::commands
