// The order that each tool makes of a click or a drag.
#include "render/input/tool.hpp"

#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

using ToolKind = render::Tool::Kind;

render::Tool tool_of(ToolKind kind) {
    render::Tool tool;
    tool.kind = kind;
    return tool;
}

template <class Order>
Order dragged_order(const render::Tool& tool, TilePos from, TilePos to) {
    const auto command = tool.command(base_rules(), {}, on_top(from), on_top(to), false);
    REQUIRE(command.has_value());
    REQUIRE(std::holds_alternative<Order>(*command));
    return std::get<Order>(*command);
}

TEST_CASE("the tool that selects orders nothing") {
    CHECK_FALSE(render::Tool().command(base_rules(), {}, on_top({1, 1}), on_top({4, 4}), false).has_value());
}

TEST_CASE("the dig tool orders its depth and its options over the whole drag") {
    render::Tool tool = tool_of(ToolKind::dig);
    tool.depth = 1500_mm;
    tool.ramp = true;
    const auto dig = dragged_order<order::Dig>(tool, {1, 2}, {7, 3});
    CHECK(dig.from == TilePos{1, 2});
    CHECK(dig.to == TilePos{7, 3});
    CHECK(dig.depth == 1500_mm);
    CHECK(dig.ramp);
    CHECK_FALSE(dig.keep_spoil);
}

TEST_CASE("a road is dragged as one stretch or clicked node by node") {
    render::Tool tool = tool_of(ToolKind::road);
    CHECK(dragged_order<order::Road>(tool, {1, 1}, {9, 1}).nodes.size() == 2);
    CHECK(dragged_order<order::Road>(tool, {1, 1}, {2, 1}).nodes.size() == 1);
    tool.nodes = {{1, 1}, {9, 1}};
    CHECK(dragged_order<order::Road>(tool, {9, 8}, {9, 8}).nodes.size() == 3);
    // A click beside the last node adds none.
    CHECK(dragged_order<order::Road>(tool, {9, 2}, {9, 2}).nodes.size() == 2);
}

TEST_CASE("the sandbox tool fills in the place and the owner") {
    render::Tool tool = tool_of(ToolKind::sandbox);
    tool.sandbox_command = order::PlaceUnit{};
    tool.owner = kBlue;
    const auto placed = dragged_order<order::PlaceUnit>(tool, {1, 1}, {5, 6});
    CHECK(placed.at == Place{5, 6});
    CHECK((placed.owner == kBlue));
}

TEST_CASE("the tools that plan work cover an area and those that give orders do not") {
    for (const ToolKind kind : {ToolKind::dig, ToolKind::fill, ToolKind::build, ToolKind::cut, ToolKind::take_down,
                                ToolKind::stockpile, ToolKind::cancel})
        CHECK(tool_of(kind).covers_area());
    for (const ToolKind kind : {ToolKind::select, ToolKind::attack_move, ToolKind::throw_weapon, ToolKind::face,
                                ToolKind::sandbox, ToolKind::road})
        CHECK_FALSE(tool_of(kind).covers_area());
}

}  // namespace
}  // namespace gabion::test
