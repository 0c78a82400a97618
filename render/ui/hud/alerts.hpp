// Down the right: what has just happened, and what work is stuck. Each is a click away from its cause.
#pragma once

#include <deque>

#include "render/paint/palette.hpp"
#include "render/ui/hud/hud_context.hpp"

namespace gabion::render {

[[nodiscard]] bool is_enemy_in_sight(const HudContext& hud);

class Alerts {
public:
    void add(std::string text, std::optional<Point> place = {}, Tint tint = kText);
    /// A line that stays until it is replaced. Empty for none.
    void set_standing(std::string_view text) { standing_ = text; }
    void follow(const Frame& frame, const FrameEvents& frame_events);
    void show(HudContext& hud, float top) const;

private:
    struct Message {
        std::string text;
        std::optional<Point> place;
        Tint tint;
        Seconds age{};
    };

    std::deque<Message> recent_;
    std::string standing_;
    Match match_;
    /// The sides that are known to be out of a contest for points.
    std::array<bool, kSideCount> is_out_{};
};

}  // namespace gabion::render
