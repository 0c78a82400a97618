#include "sim/commands/commands.hpp"

#include "sim/commands/cancel.hpp"
#include "sim/commands/colonists.hpp"
#include "sim/commands/dialogue.hpp"
#include "sim/commands/forecast.hpp"
#include "sim/commands/layouts.hpp"
#include "sim/commands/nights.hpp"
#include "sim/commands/reload_rules.hpp"
#include "sim/commands/roads.hpp"
#include "sim/commands/sandbox.hpp"
#include "sim/commands/settlement.hpp"
#include "sim/commands/soldiers.hpp"
#include "sim/commands/squad.hpp"
#include "sim/commands/underground.hpp"
#include "sim/commands/vehicles.hpp"
#include "sim/game/nearby.hpp"

namespace gabion::commands {
namespace {

constexpr std::int32_t kLargestArea = 4096;

template <class Kind>
concept OrdersWork = requires { Kind::kWork; };
template <class Kind>
concept CoversArea = OrdersWork<Kind> || std::is_same_v<Kind, order::Cancel>;
template <class Kind>
concept SandboxOnly = Kind::kSandboxOnly;

/// Where the rules of a command over a rectangle are.
template <CoversArea Kind>
const colony::AreaOrder<Kind>& area_rules() {
    if constexpr (OrdersWork<Kind>)
        return dynamic_cast<const colony::AreaOrder<Kind>&>(colony::work_type(Kind::kWork));
    else
        return cancel_rules();
}

template <CoversArea Kind>
Storey storey_of(const Kind& command) {
    if constexpr (requires { command.under; }) return command.under;
    return Storey::top;
}

// Every field is checked by its type before any command looks at it.

Verdict check_field(const Game& game, Side /*side*/, std::string_view /*name*/, const TilePos& tile) {
    return game.on_map(tile) ? Verdict() : refuse({.cause = RefusalCause::off_map, .tile = tile});
}

Verdict check_field(const Game& game, Side side, std::string_view name, const Place& place) {
    GABION_TRY(check_field(game, side, name, place.tile()));
    const bool is_planned =
        place.is_under() && plan_at(game, place, [&](const Plan& plan) { return plan.side == side; }) != nullptr;
    return game.caches.tiles.has(place) || is_planned ? Verdict() : refuse(TileRefusal::no_place_under);
}

Verdict check_field(const Game& game, Side side, std::string_view /*name*/, const Squad& squad) {
    if (squad.size() > kLargestSquad) return refuse_over(RefusalCause::squad_too_large, kLargestSquad);
    bool any = false;
    for (const Id<Unit> id : squad) {
        const Unit* unit = game.world.units.find(id);
        if (unit != nullptr && unit->side != side) return refuse(RefusalCause::not_your_soldier);
        any = any || unit != nullptr;
    }
    if (!any) return refuse(squad.empty() ? RefusalCause::nobody_selected : RefusalCause::soldier_dead);
    return {};
}

Verdict check_field(const Game& game, Side side, std::string_view name, const std::vector<TilePos>& tiles) {
    for (const TilePos tile : tiles) {
        GABION_TRY(check_field(game, side, name, tile));
    }
    return {};
}

Verdict check_field(const Game& game, Side /*side*/, std::string_view /*name*/, const Id<Vehicle>& id) {
    return game.world.vehicles.holds(id) ? Verdict() : refuse(RefusalCause::vehicle_gone);
}

Verdict check_field(const Game& /*game*/, Side /*side*/, std::string_view /*name*/, const Side& owner) {
    return owner <= kLastSide ? Verdict() : refuse(RefusalCause::no_such_side);
}

Verdict check_room_in_queue(const Game& game, const Squad& squad) {
    for (const Id<Unit> id : able_units(game, squad)) {
        if (game.world.units[id].orders.size() >= kLongestQueue)
            return refuse_over(RefusalCause::queue_full, kLongestQueue);
    }
    return {};
}

/// A move that names vehicles is a move for their crews.
OrRefusal<Command> with_crews(const Game& game, order::Move move) {
    for (const Id<Vehicle> id : std::exchange(move.vehicles, {})) {
        const Vehicle* vehicle = game.world.vehicles.find(id);
        if (vehicle == nullptr) continue;
        if (vehicle->crew.empty()) return refuse(RefusalCause::no_driver, vehicle->kind);
        move.units.insert(move.units.end(), vehicle->crew.begin(), vehicle->crew.end());
    }
    return move;
}

template <class Def>
Verdict check_field(const Game& game, Side /*side*/, std::string_view name, const Ref<Def>& ref) {
    return game.rules.table<Def>().holds(ref)
               ? Verdict()
               : refuse({.cause = RefusalCause::no_such_row, .detail = std::string(name)});
}

template <class Other>
Verdict check_field(const Game& /*game*/, Side /*side*/, std::string_view /*name*/, const Other& /*value*/) {
    return {};
}

template <CoversArea Kind>
Verdict check_kind(const Game& game, Side side, const Kind& command) {
    const TileRect area = TileRect::spanning(command.from, command.to);
    if (area.area() > kLargestArea) return refuse_over(RefusalCause::area_too_large, kLargestArea);
    const colony::AreaOrder<Kind>& rules = area_rules<Kind>();
    GABION_TRY(rules.check_whole(game, command));
    if (OrdersWork<Kind> && game.world.plans.size() + static_cast<std::size_t>(area.area()) > kMostPlans)
        return refuse_over(RefusalCause::too_many_plans, kMostPlans);
    for (const Place place : PlacesIn(area, storey_of(command))) {
        if (!rules.check_tile(game, side, command, place)) return {};
    }
    return refuse(rules.check_tile(game, side, command, on_storey(command.to, storey_of(command))).value());
}

template <CoversArea Kind>
void apply_kind(Game& game, Side side, const Kind& command) {
    const colony::AreaOrder<Kind>& rules = area_rules<Kind>();
    for (const Place place : PlacesIn(TileRect::spanning(command.from, command.to), storey_of(command))) {
        if (!rules.check_tile(game, side, command, place)) rules.apply_to_tile(game, side, command, place);
    }
}

}  // namespace

Verdict check(const Game& game, Side side, const Command& command, Source source) {
    if (side > kLastSide || (source == Source::player && (side == kRaiders || !game.world.colony(side).present)))
        return refuse(RefusalCause::side_absent);
    if (const auto* move = std::get_if<order::Move>(&command); move != nullptr && !move->vehicles.empty())
        return with_crews(game, *move).and_then([&](const Command& crewed) {
            return check(game, side, crewed, source);
        });
    return std::visit(
        [&]<class Kind>(const Kind& kind) -> Verdict {
            if (SandboxOnly<Kind> && source == Source::player && !game.world.scenario.sandbox)
                return refuse(RefusalCause::sandbox_only);
            Verdict fields;
            for_each_field(
                [&](std::string_view name, const auto& field) {
                    if (fields) fields = check_field(game, side, name, field);
                },
                kind);
            if constexpr (requires { kind.units; } && !std::is_same_v<Kind, order::Prioritise> &&
                          !std::is_same_v<Kind, order::Equip> && !std::is_same_v<Kind, order::Schedule> &&
                          !std::is_same_v<Kind, order::Allow>) {
                if (fields && able_units(game, kind.units).empty()) return refuse(RefusalCause::soldier_unable);
            }
            if constexpr (requires { kind.queue; }) {
                if (fields && kind.queue) fields = check_room_in_queue(game, kind.units);
            }
            return fields ? check_kind(game, side, kind) : fields;
        },
        command);
}

void apply(Game& game, Side side, const Command& command) {
    if (const auto* move = std::get_if<order::Move>(&command); move != nullptr && !move->vehicles.empty())
        return apply(game, side, with_crews(game, *move).value());
    std::visit([&](const auto& kind) { apply_kind(game, side, kind); }, command);
}

bool execute(Game& game, const Order& order, Source source) {
    const Verdict verdict = check(game, order.side, order.command, source);
    if (!verdict) {
        game.events.emplace_back(event::CommandRefused{order.seat, verdict.error()});
        return false;
    }
    game.pending.author = order.seat.value < kMostSeats ? order.seat : Seat{};
    apply(game, order.side, order.command);
    game.pending.author = {};
    return true;
}

std::optional<TileRefusal> tile_refusal(const Game& game, Side side, const Command& command, Place place) {
    return std::visit(
        [&]<class Kind>(const Kind& kind) -> std::optional<TileRefusal> {
            if constexpr (CoversArea<Kind>)
                return area_rules<Kind>().check_tile(game, side, kind, on_storey(place, storey_of(kind)));
            return {};
        },
        command);
}

}  // namespace gabion::commands
