// What a left click on the map will do.
#pragma once

#include <optional>

#include "sim/rules/rules.hpp"
#include "sim/world/command.hpp"

namespace gabion::render {

struct Tool {
    enum class Kind : std::uint8_t {
        select,
        attack_move,
        throw_weapon,
        face,
        conjure,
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
    /// To throw; none for the other tools.
    Ref<WeaponDef> weapon;
    /// Of the road that is being drawn.
    std::vector<TilePos> nodes;
    // For a sandbox: an act of God that lacks only its place and its owner, and which button it came from.
    Command conjured;
    std::string conjured_name;
    std::size_t conjuring_page = 0;
    bool for_raiders = false;
    Side owner = kFirstSide;

    [[nodiscard]] bool covers_area() const { return kind >= Kind::dig; }

    /// For a drag between two tiles, or a click on the second.
    [[nodiscard]] std::optional<Command> command(const Rules& rules, const Squad& squad, TilePos from, TilePos to,
                                                 bool queue) const {
        switch (kind) {
            case Kind::select: break;
            case Kind::attack_move: return order::Move{squad, to, true, queue};
            case Kind::throw_weapon: return order::Throw{squad, to, weapon, queue};
            case Kind::face: return order::Face{squad, to};
            case Kind::stockpile: return order::Stockpile{from, to};
            case Kind::conjure:
                return std::visit(
                    [&](auto act) -> Command {
                        if constexpr (requires { act.at; }) act.at = to;
                        if constexpr (requires { act.owner; }) act.owner = owner;
                        if constexpr (requires { act.facing; }) act.facing = facing;
                        return act;
                    },
                    conjured);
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
