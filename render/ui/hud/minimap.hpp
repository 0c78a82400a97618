// Bottom right: the whole map, with who is on it, pings, and where the fighting is.
#pragma once

#include <deque>

#include "render/ui/hud/hud_context.hpp"
#include "render/world/survey.hpp"

namespace gabion::render {

class Minimap {
public:
    void follow(const Frame& frame, std::span<const Event> events);
    void show(HudContext& hud);

private:
    Survey survey_;
    /// Where the player's own have lately been hit, and when.
    std::deque<std::pair<Point, Seconds>> attacks_;
};

}  // namespace gabion::render
