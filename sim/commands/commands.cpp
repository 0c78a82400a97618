#include "sim/commands/commands.hpp"

#include "sim/commands/acts_of_god.hpp"
#include "sim/commands/colonists.hpp"
#include "sim/commands/nights.hpp"
#include "sim/commands/retable.hpp"
#include "sim/commands/soldiers.hpp"
#include "sim/commands/transport.hpp"
#include "sim/commands/works.hpp"

namespace gabion::commands {
namespace {

constexpr std::int32_t kLargestArea = 4096;

template <class Kind>
concept CoversArea = requires(const Context& game, Kind kind) { refusal(game, Side{}, kind, kind.from); };

// Every field is checked by its type before any command looks at it.

Status check_field(const Context& game, Side /*side*/, std::string_view /*name*/, const TilePos& tile) {
    return game.on_map(tile) ? Status() : fail("The tile ", tile.x, ", ", tile.y, " is off the map.");
}

Status check_field(const Context& game, Side side, std::string_view /*name*/, const Squad& squad) {
    if (squad.size() > kLargestSquad) return fail("One order takes at most ", kLargestSquad, " soldiers.");
    bool any = false;
    for (const Id<Unit> id : squad) {
        const Unit* unit = game.world.units.find(id);
        if (unit != nullptr && unit->side != side) return fail("That soldier is not yours to command.");
        any = any || unit != nullptr;
    }
    if (!any) return fail(squad.empty() ? "Nobody is selected." : "That soldier is dead.");
    return {};
}

Status check_field(const Context& game, Side side, std::string_view name, const std::vector<TilePos>& tiles) {
    for (const TilePos tile : tiles) {
        GABION_TRY(check_field(game, side, name, tile));
    }
    return {};
}

Status check_field(const Context& game, Side /*side*/, std::string_view /*name*/, const Id<Vehicle>& id) {
    return game.world.vehicles.holds(id) ? Status() : fail("That vehicle is gone.");
}

Status check_field(const Context& /*game*/, Side /*side*/, std::string_view /*name*/, const Side& owner) {
    return owner <= kLastSide ? Status() : fail("There is no such side.");
}

/// A move that names vehicles is a move for their crews.
Result<Command> with_crews(const Context& game, order::Move move) {
    for (const Id<Vehicle> id : std::exchange(move.vehicles, {})) {
        const Vehicle* vehicle = game.world.vehicles.find(id);
        if (vehicle == nullptr) continue;
        if (vehicle->crew.empty()) return fail("The ", lowered(game.rules[vehicle->kind].name), " has no driver.");
        move.units.insert(move.units.end(), vehicle->crew.begin(), vehicle->crew.end());
    }
    return move;
}

template <class Def>
Status check_field(const Context& game, Side /*side*/, std::string_view name, const Ref<Def>& ref) {
    return game.rules.table<Def>().holds(ref) ? Status() : fail("There is no such ", name, '.');
}

template <class Other>
Status check_field(const Context& /*game*/, Side /*side*/, std::string_view /*name*/, const Other& /*value*/) {
    return {};
}

template <CoversArea Kind>
Status check_kind(const Context& game, Side side, const Kind& command) {
    const TileRect area = TileRect::spanning(command.from, command.to);
    if (area.area() > kLargestArea) return fail("One order covers at most ", kLargestArea, " tiles.");
    if constexpr (requires { check_whole(game, command); }) {
        GABION_TRY(check_whole(game, command));
    }
    for (const TilePos tile : area) {
        if (refusal(game, side, command, tile).empty()) return {};
    }
    return fail(refusal(game, side, command, command.to));
}

template <CoversArea Kind>
void apply_kind(Context& game, Side side, const Kind& command) {
    for (const TilePos tile : TileRect::spanning(command.from, command.to)) {
        if (refusal(game, side, command, tile).empty()) apply_on(game, side, command, tile);
    }
}

}  // namespace

Status check(const Context& game, Side side, const Command& command, Source source) {
    if (side > kLastSide || (source == Source::player && (side == kRaiders || !game.world.colony(side).present)))
        return fail("That side is not in this game.");
    if (const auto* move = std::get_if<order::Move>(&command); move != nullptr && !move->vehicles.empty())
        return with_crews(game, *move).and_then([&](const Command& crewed) {
            return check(game, side, crewed, source);
        });
    return std::visit(
        [&]<class Kind>(const Kind& kind) -> Status {
            if (Kind::kTag >= kFirstActOfGod && source == Source::player && !game.world.scenario.sandbox)
                return fail("That can only be done in a sandbox.");
            Status fields;
            for_each_field(
                [&](std::string_view name, const auto& field) {
                    if (fields) fields = check_field(game, side, name, field);
                },
                kind);
            if constexpr (requires { kind.units; } && !std::is_same_v<Kind, order::Prioritise> &&
                          !std::is_same_v<Kind, order::Equip>) {
                if (fields && living(game, kind.units).empty())
                    return fail("That soldier is down or running, and takes no orders.");
            }
            return fields ? check_kind(game, side, kind) : fields;
        },
        command);
}

void apply(Context& game, Side side, const Command& command) {
    if (const auto* move = std::get_if<order::Move>(&command); move != nullptr && !move->vehicles.empty())
        return apply(game, side, with_crews(game, *move).value());
    std::visit([&](const auto& kind) { apply_kind(game, side, kind); }, command);
}

std::string_view tile_refusal(const Context& game, Side side, const Command& command, TilePos tile) {
    return std::visit(
        [&]<class Kind>(const Kind& kind) -> std::string_view {
            if constexpr (CoversArea<Kind>) return refusal(game, side, kind, tile);
            return {};
        },
        command);
}

}  // namespace gabion::commands
