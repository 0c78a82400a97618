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
        fill,
        build,
        cut,
        take_down,
        stockpile,
        cancel
    };

    Kind kind = Kind::select;
    // These are kept while another tool is in hand.
    Ref<StructureDef> structure;
    std::uint8_t facing = 0;
    Millimetres depth;
    bool ramp = false;
    bool keep_spoil = false;
    PingKind ping = PingKind::look;
    /// The weapon to throw. Empty for the other tools.
    Ref<WeaponDef> weapon;
    /// The nodes so far of the road that is being drawn.
    std::vector<TilePos> nodes;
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
            case Kind::road: return false;
            case Kind::dig:
            case Kind::fill:
            case Kind::build:
            case Kind::cut:
            case Kind::take_down:
            case Kind::stockpile:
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
               kind == Kind::throw_weapon || kind == Kind::face;
    }

    /// The order for a drag between two tiles, or a click on the second.
    [[nodiscard]] std::optional<Command> command(const Rules& rules, const Squad& squad, TilePos from, TilePos to,
                                                 bool queue) const {
        switch (kind) {
            case Kind::select:
            case Kind::signal: break;
            case Kind::attack_move: return order::Move{squad, on_top(on_top(to)), true, queue};
            case Kind::throw_weapon: return order::Throw{squad, on_top(on_top(to)), weapon, queue};
            case Kind::assault: return order::Assault{squad, on_top(to), queue};
            case Kind::fall_back_line: return order::FallBackLine{squad, on_top(from), on_top(to)};
            case Kind::face: return order::Face{squad, to};
            case Kind::stockpile: return order::Stockpile{from, to};
            case Kind::sandbox:
                return std::visit(
                    [&](auto act) -> Command {
                        if constexpr (requires { act.at; }) act.at = on_top(on_top(to));
                        if constexpr (requires { act.owner; }) act.owner = owner;
                        if constexpr (requires { act.facing; }) act.facing = facing;
                        return act;
                    },
                    sandbox_command);
            case Kind::road: {
                order::Road road{nodes.empty() && steps_between(from, to) > 2 ? std::vector{from} : nodes};
                if (nodes.empty() || steps_between(nodes.back(), to) > 1) road.nodes.push_back(to);
                return road;
            }
            case Kind::dig: return order::Dig{from, to, depth, ramp, keep_spoil};
            case Kind::fill: return order::Fill{from, to};
            case Kind::build: return order::Build{structure, from, to, facing, rules[structure].joins};
            case Kind::cut: return order::Cut{from, to};
            case Kind::take_down: return order::TakeDown{from, to};
            case Kind::cancel: return order::Cancel{from, to};
        }
        return std::nullopt;
    }
};

}  // namespace gabion::render
