#include "sim/commands/colonists.hpp"

#include "sim/ai/distress.hpp"
#include "sim/colony/bills.hpp"
#include "sim/colony/hauling.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/colony/kit.hpp"
#include "sim/colony/labour.hpp"
#include "sim/commands/soldiers.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/research.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::commands {
namespace {

constexpr std::int32_t kLargestStore = 400;
constexpr std::size_t kMostStores = 500;

/// Even the downed can be given priorities and kit.
template <class Change>
void for_each_alive(Game& game, const Squad& squad, Change change) {
    for (const Id<Unit> id : squad) {
        if (Unit* unit = game.world.units.find(id)) change(*unit);
    }
}

Id<Unit> nearest_of(const Game& game, const order::DoNow& now) {
    const Squad able = able_units(game, now.units);
    const auto rank = [&](Id<Unit> id) {
        return std::pair(game.world.units[id].job.forced, tiles_squared(game.world.units[id].place(), now.at));
    };
    return *std::min_element(able.begin(), able.end(), [&](Id<Unit> a, Id<Unit> b) { return rank(a) < rank(b); });
}

Verdict check_store(const Game& game, Side side, Place place) {
    return colony::store_at(game, side, place) != nullptr ? Verdict() : refuse(RefusalCause::no_stockpile);
}

}  // namespace

Verdict check_kind(const Game& /*game*/, Side /*side*/, const order::Prioritise& prioritise) {
    return prioritise.priority <= kLastPriority ? Verdict() : refuse_over(RefusalCause::bad_priority, kLastPriority);
}

void apply_kind(Game& game, Side /*side*/, const order::Prioritise& prioritise) {
    for_each_alive(game, prioritise.units, [&](Unit& unit) {
        unit.priorities[static_cast<std::size_t>(prioritise.trade)] = prioritise.priority;
    });
}

Verdict check_kind(const Game& game, Side /*side*/, const order::DoNow& now) {
    return colony::check_do_now(game, game.world.units[nearest_of(game, now)], now.at);
}

void apply_kind(Game& game, Side /*side*/, const order::DoNow& now) {
    colony::do_now(game, game.world.units[nearest_of(game, now)], now.at);
}

Verdict check_kind(const Game& /*game*/, Side /*side*/, const order::Post& /*post*/) { return {}; }

void apply_kind(Game& game, Side /*side*/, const order::Post& post) {
    for_each_alive(game, post.units, [](Unit& unit) {
        unit.has_post = true;
        unit.post = unit.place();
        for (const UnitOrder& order : unit.orders) {
            if (order.kind == UnitOrderKind::move || order.kind == UnitOrderKind::attack_move) unit.post = order.place;
        }
    });
}

Verdict check_kind(const Game& /*game*/, Side /*side*/, const order::Alarm& /*alarm*/) { return {}; }

void apply_kind(Game& game, Side side, const order::Alarm& alarm) {
    game.world.colony(side).alarm = alarm.on;
    Squad everybody;
    Squad postless;
    std::size_t gone_down = 0;
    for (Unit& unit : game.world.units) {
        if (unit.side == side && !unit.able()) unit.drafted = alarm.on;
        if (unit.side != side || !unit.able()) continue;
        // The undrafted who have no post go down, for as long as there is room. `ai::take_shelter` sends them.
        if (alarm.on && !unit.drafted && !unit.has_post && !unit.vehicle && game.rules[unit.kind].works &&
            ai::dugout_places(game, unit).size() > gone_down) {
            ++gone_down;
            continue;
        }
        everybody.push_back(unit.id);
        if (alarm.on && unit.has_post)
            give_order(game, unit.id, {UnitOrderKind::move, unit.post}, false);
        else
            postless.push_back(unit.id);
    }
    if (!alarm.on) return apply_kind(game, side, order::Draft{everybody, false});
    const std::vector<Place> fronts = ai::rallying_points(game, side);
    for (std::size_t front = 0; front < std::min(fronts.size(), postless.size()); ++front) {
        Squad sent;
        for (std::size_t each = front; each < postless.size(); each += fronts.size()) sent.push_back(postless[each]);
        apply_kind(game, side, order::Move{sent, fronts[front]});
    }
    // Whoever is out with an unarmed vehicle drives as near as possible, and walks the rest.
    for (const Id<Unit> id : everybody) {
        Unit& unit = game.world.units[id];
        const Vehicle* vehicle = ride_of(game, unit);
        if (vehicle == nullptr || !vehicle->arms.empty()) continue;
        unit.orders.push_back({UnitOrderKind::alight});
        unit.orders.push_back({UnitOrderKind::move, unit.has_post ? unit.post : fronts.front()});
    }
}

Verdict check_kind(const Game& game, Side /*side*/, const order::Equip& equip) {
    return colony::is_kit(game.rules, equip.item) ? Verdict() : refuse(RefusalCause::not_kit, equip.item);
}

void apply_kind(Game& game, Side /*side*/, const order::Equip& equip) {
    for_each_alive(game, equip.units, [&](Unit& unit) { colony::choose_kit(game, unit, equip.item, equip.wanted); });
}

Verdict check_kind(const Game& game, Side /*side*/, const order::Keep& keep) {
    return check_available(game, game.rules[keep.recipe].availability);
}

void apply_kind(Game& game, Side side, const order::Keep& keep) {
    colony::edit_bill(game, side, keep.recipe).keep = keep.count;
}

Verdict check_kind(const Game& game, Side /*side*/, const order::Make& make) {
    return check_available(game, game.rules[make.recipe].availability);
}

void apply_kind(Game& game, Side side, const order::Make& make) {
    colony::edit_bill(game, side, make.recipe).make = make.count;
}

Verdict check_kind(const Game& /*game*/, Side /*side*/, const order::RankBill& rank) {
    const bool is_known = rank.priority >= 1 && rank.priority <= kLastPriority;
    return is_known ? Verdict() : refuse_over(RefusalCause::bad_bill_priority, kLastPriority);
}

void apply_kind(Game& game, Side side, const order::RankBill& rank) {
    colony::edit_bill(game, side, rank.recipe).priority = rank.priority;
}

Verdict check_kind(const Game& game, Side side, const order::Stockpile& stockpile) {
    const TileRect area = TileRect::spanning(stockpile.from, stockpile.to);
    if (area.area() > kLargestStore) return refuse_over(RefusalCause::stockpile_too_large, kLargestStore);
    if (game.world.stores.size() >= kMostStores) return refuse(RefusalCause::too_many_stockpiles);
    if (stockpile.priority < 1 || stockpile.priority > kTopStore)
        return refuse_over(RefusalCause::bad_stockpile_priority, kTopStore);
    bool has_any = false;
    for (const Place place : PlacesIn(area, stockpile.under)) has_any = has_any || sight::is_known(game, side, place);
    if (!has_any) return refuse(TileRefusal::no_place_under);
    for (const Store& store : game.world.stores) {
        if (store.side == side && !store.crate && store.storey == stockpile.under &&
            store.area().clipped(area).area() > 0)
            return refuse(RefusalCause::stockpiles_overlap);
    }
    return {};
}

void apply_kind(Game& game, Side side, const order::Stockpile& stockpile) {
    const TileRect area = TileRect::spanning(stockpile.from, stockpile.to);
    game.world.stores.add({{}, side, area.low, area.high, stockpile.priority, {}, {}, stockpile.under});
}

Verdict check_kind(const Game& game, Side side, const order::RankStore& rank) {
    GABION_TRY(check_store(game, side, rank.at));
    if (rank.priority == 0 && colony::store_at(game, side, rank.at)->crate) return refuse(RefusalCause::is_crate);
    return rank.priority <= kTopStore ? Verdict() : refuse_over(RefusalCause::bad_stockpile_priority, kTopStore);
}

void apply_kind(Game& game, Side side, const order::RankStore& rank) {
    const Id<Store> id = colony::store_at(game, side, rank.at)->id;
    if (rank.priority == 0)
        game.world.stores.remove(id);
    else
        game.world.stores[id].priority = rank.priority;
}

Verdict check_kind(const Game& game, Side side, const order::FilterStore& filter) {
    const bool known = std::all_of(filter.items.begin(), filter.items.end(),
                                   [&](Ref<ItemDef> item) { return game.rules.items.holds(item); });
    return known ? check_store(game, side, filter.at) : refuse({.cause = RefusalCause::no_such_row, .detail = "item"});
}

void apply_kind(Game& game, Side side, const order::FilterStore& filter) {
    Store& store = game.world.stores[colony::store_at(game, side, filter.at)->id];
    for (const Ref<ItemDef> item : filter.items) {
        std::erase(store.refuses, item);
        if (!filter.allowed) store.refuses.push_back(item);
    }
}

}  // namespace gabion::commands
