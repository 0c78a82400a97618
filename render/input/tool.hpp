// What a left click on the map will do.
#pragma once

#include <optional>

#include "sim/match/match.hpp"
#include "sim/rules/rules.hpp"
#include "sim/world/command.hpp"

namespace gabion::render {

enum class SandboxPage : std::uint8_t { people, vehicles, goods, structures, shells };
struct Tool {
    enum class Kind : std::uint8_t {
        select,
        attack_move,
        assault,
        fall_back_line,
        throw_weapon,
        face,
        sandbox,
        signal,
        road,
        dig,
        tunnel,
        fill,
        build,
        cut,
        take_down,
        stockpile,
        cancel,
        allow,
        copy,
        paste,
        settle
    };

    Kind kind = Kind::select;
    // These are kept while another tool is in hand.
    Ref<StructureDef> structure;
    std::uint8_t facing = 0;
    Millimetres depth;
    bool ramp = false;
    bool keep_spoil = false;
    /// Empty to go on from a gallery, pit or hillside where there is one, and otherwise to dig stairs.
    std::optional<order::Entrance> entrance;
    /// 0 is level with what the tunnel opens off, or else the usual depth.
    Millimetres tunnel_depth;
    bool follow_ore = false;
    PingKind ping = PingKind::look;
    /// The weapon to throw. Empty for the other tools.
    Ref<WeaponDef> weapon;
    /// The nodes so far of the road that is being drawn.
    std::vector<TilePos> nodes;
    /// What was marked out with the copy tool.
    TileRect copied;
    // For a sandbox: a command that lacks only its place and its owner, and which button it came from.
    Command sandbox_command;
    std::string sandbox_button;
    SandboxPage sandbox_page = SandboxPage::people;
    bool for_raiders = false;
    Side owner = kFirstSide;

    /// Whether a drag marks out a rectangle.
    [[nodiscard]] bool covers_area() const {
        switch (kind) {
            case Kind::select:
            case Kind::attack_move:
            case Kind::assault:
            case Kind::fall_back_line:
            case Kind::throw_weapon:
            case Kind::face:
            case Kind::sandbox:
            case Kind::signal:
            case Kind::paste:
            case Kind::settle:
            case Kind::road: return false;
            case Kind::dig:
            case Kind::tunnel:
            case Kind::fill:
            case Kind::build:
            case Kind::cut:
            case Kind::take_down:
            case Kind::stockpile:
            case Kind::allow:
            case Kind::copy:
            case Kind::cancel: break;
        }
        return true;
    }
    /// Whether it is aimed at trees and roofs, which other tools reach through.
    [[nodiscard]] bool picks_crowns() const { return kind == Kind::cut || kind == Kind::take_down; }
    /// Whether the keys that turn things turn this, and not the camera.
    [[nodiscard]] bool can_turn() const { return kind == Kind::build || kind == Kind::sandbox; }
    /// Whether it is put down after one order, unless Shift is held.
    [[nodiscard]] bool is_single_use() const {
        return kind == Kind::attack_move || kind == Kind::assault || kind == Kind::fall_back_line ||
               kind == Kind::throw_weapon || kind == Kind::face || kind == Kind::allow || kind == Kind::settle;
    }

    /// The order for a drag between two places, or a click on the second. Plans are laid on `storey`.
    [[nodiscard]] std::optional<Command> command(const Rules& rules, const Squad& squad, Place from, Place to,
                                                 bool queue, Storey storey = Storey::top) const {
        switch (kind) {
            case Kind::select:
            case Kind::copy:
            case Kind::signal: break;
            case Kind::paste: return order::Copy{copied.low, copied.high, to};
            case Kind::allow: return order::Allow{squad, from, to};
            case Kind::settle: return order::Settle{to};
            case Kind::attack_move: return order::Move{squad, to, true, queue};
            case Kind::throw_weapon: return order::Throw{squad, to, weapon, queue};
            case Kind::assault: return order::Assault{squad, to, queue};
            case Kind::fall_back_line: return order::FallBackLine{squad, from, to};
            case Kind::face: return order::Face{squad, to};
            case Kind::stockpile: return order::Stockpile{.from = from, .to = to, .under = storey};
            case Kind::sandbox:
                return std::visit(
                    [&](auto act) -> Command {
                        if constexpr (requires { act.at; }) act.at = to;
                        if constexpr (requires { act.owner; }) act.owner = owner;
                        if constexpr (requires { act.facing; }) act.facing = facing;
                        return act;
                    },
                    sandbox_command);
            case Kind::road: {
                order::Road road{nodes.empty() && steps_between(from, to) > 2 ? std::vector{from.tile()} : nodes};
                if (nodes.empty() || steps_between(nodes.back(), to) > 1) road.nodes.push_back(to);
                return road;
            }
            case Kind::dig: return order::Dig{from, to, depth, ramp, keep_spoil};
            case Kind::tunnel:
                return order::Tunnel{from, to, tunnel_depth, entrance.value_or(order::Entrance::none), follow_ore};
            case Kind::fill: return order::Fill{from, to};
            case Kind::build: return order::Build{structure, from, to, facing, rules[structure].joins, storey};
            case Kind::cut: return order::Cut{from, to};
            case Kind::take_down: return order::TakeDown{from, to, storey};
            case Kind::cancel: return order::Cancel{.from = from, .to = to, .under = storey};
        }
        return std::nullopt;
    }
};

}  // namespace gabion::render
