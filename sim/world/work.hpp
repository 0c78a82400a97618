// The kinds of work, the orders that ask for them, and why such an order may be refused.
//
// A new kind takes a line in the list below, a file in sim/colony/work/, and its wording in sim/describe/work.cpp.
#pragma once

#include <variant>

#include "sim/core/place.hpp"
#include "sim/rules/defs.hpp"
#include "sim/world/command_fields.hpp"

namespace gabion {

/// Who asks for a kind of work: a player, who can also cancel it, or the colony itself.
enum class WorkSource : std::uint8_t { player, chore };

// The one table of kinds. Stored by position, so append only.
// clang-format off
#define GABION_WORK_KINDS(X) \
    X(dig, player)           \
    X(fill, player)          \
    X(build, player)         \
    X(cut, player)           \
    X(take_down, player)     \
    X(road, player)          \
    X(repair, chore)         \
    X(farm, chore)           \
    X(craft, chore)          \
    X(douse, chore)          \
    X(stoke, chore)          \
    X(bury, chore)           \
    X(service, chore)        \
    X(unload, chore)         \
    X(tunnel, player)        \
    X(study, chore)          \
    X(drill, chore)
// clang-format on

#define GABION_WORK_ID(id, source) id,
#define GABION_WORK_NAME(id, source) #id,
#define GABION_WORK_SOURCE(id, source) WorkSource::source,
enum class WorkKind : std::uint8_t { GABION_WORK_KINDS(GABION_WORK_ID) };
GABION_NAMES(WorkKind, GABION_WORK_KINDS(GABION_WORK_NAME));
constexpr std::array kWorkSources{GABION_WORK_KINDS(GABION_WORK_SOURCE)};

constexpr bool is_chore(WorkKind work) { return kWorkSources[static_cast<std::size_t>(work)] == WorkSource::chore; }

namespace order {

struct Dig {
    TilePos from;
    TilePos to;
    /// 0 is a trench's usual depth.
    Millimetres depth;
    /// Slope down from `from`, along the rectangle's longer side.
    bool ramp = false;
    bool keep_spoil = false;
    static constexpr WorkKind kWork = WorkKind::dig;
    GABION_COMMAND(20, "dig", from, to, depth, ramp, keep_spoil);
};

struct Fill {
    TilePos from;
    TilePos to;
    static constexpr WorkKind kWork = WorkKind::fill;
    GABION_COMMAND(21, "fill", from, to);
};

struct Build {
    Ref<StructureDef> structure;
    TilePos from;
    TilePos to;
    std::uint8_t facing = 0;
    /// Only round the edge of the rectangle.
    bool hollow = false;
    Storey under = Storey::top;
    static constexpr WorkKind kWork = WorkKind::build;
    GABION_COMMAND(22, "build", structure, from, to, facing, hollow, under);
};

struct Cut {
    TilePos from;
    TilePos to;
    static constexpr WorkKind kWork = WorkKind::cut;
    GABION_COMMAND(23, "cut", from, to);
};

struct TakeDown {
    TilePos from;
    TilePos to;
    Storey under = Storey::top;
    static constexpr WorkKind kWork = WorkKind::take_down;
    GABION_COMMAND(24, "take_down", from, to, under);
};

/// How a tunnel is got into: from a gallery, pit or hillside that it adjoins, or by a way that is dug at its start.
enum class Entrance : std::uint8_t { none, stairs, shaft };
GABION_NAMES(Entrance, "none", "stairs", "shaft");

/// A gallery under every tile of the rectangle.
struct Tunnel {
    TilePos from;
    TilePos to;
    /// Of its floor. 0 is level with whatever `from` opens off, or else the usual depth.
    Millimetres depth;
    Entrance entrance = Entrance::none;
    bool follow_ore = false;
    GABION_COMMAND(27, "tunnel", from, to, depth, entrance, follow_ore);
};

}  // namespace order

/// The commands that lay one kind of plan over a rectangle.
using WorkOrder = std::variant<order::Dig, order::Fill, order::Build, order::Cut, order::TakeDown>;

/// Why a command over a rectangle passes over one tile.
enum class TileRefusal : std::uint8_t {
    already_planned,
    holds_up_beacon,
    deep_enough,
    road_is_sound,
    no_hole,
    inside_walls,
    one_vehicle,
    no_room_for_vehicle,
    slot_taken,
    slot_planned,
    in_the_way,
    barren,
    needs_trench,
    nothing_to_cut,
    nothing_to_take_down,
    nothing_to_cancel,
    no_place_under,
    not_under,
    only_under
};

}  // namespace gabion
