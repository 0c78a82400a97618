// A picture of a whole map, with its homes, salvage points and objectives.
#pragma once

#include <imgui.h>

#include "render/draw/icons.hpp"
#include "sim/game/game.hpp"

namespace gabion::render {

class MapPreview {
public:
    void survey(const Game& game);
    [[nodiscard]] bool is_empty() const { return picture_.name() == 0; }
    /// Into the panel that is open, with its top left at `low`. `side` is in layout units. A stale one is drawn faint.
    void draw(const Icons& icons, ImVec2 low, float side, bool is_stale) const;

private:
    struct Flag {
        /// As shares of the map's width and height.
        Point at;
        /// Empty for a salvage point.
        std::optional<Side> side;
    };

    gl::Texture picture_;
    std::vector<Flag> flags_;
    /// The corners of the open objectives, as a flag's place is given.
    std::vector<std::pair<Point, Point>> objectives_;
};

}  // namespace gabion::render
