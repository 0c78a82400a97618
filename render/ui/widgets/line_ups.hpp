// The ways to take sides in versus, as the menu and the lobby offer them.
#pragma once

#include "render/ui/widgets/widgets.hpp"

namespace gabion::render {

struct LineUp {
    std::string_view label;
    std::int32_t colonies;
    std::string_view teams;
};

inline constexpr auto kLineUps =
    std::to_array<LineUp>({{"1 against 1", 2, ""}, {"Three", 3, ""}, {"Four", 4, ""}, {"2 against 2", 4, "1+2,3+4"}});

/// Draws a row of a form, and returns which was pressed.
inline std::optional<std::size_t> choose_line_up(std::size_t lit) {
    std::array<std::string, kLineUps.size()> labels;
    std::transform(kLineUps.begin(), kLineUps.end(), labels.begin(), [](const LineUp& each) { return each.label; });
    row_label("Sides");
    return choice_buttons(labels, lit);
}

}  // namespace gabion::render
