// Down the left: what each recent shot by or at the player's side met.
#pragma once

#include <deque>

#include "render/ui/hud/hud_context.hpp"

namespace gabion::render {

class CombatLog {
public:
    void follow(const Frame& frame, std::span<const Event> events);
    void show(const HudContext& hud) const;

private:
    struct Entry {
        std::string text;
        Tint tint;
        Tick tick;
    };
    std::deque<Entry> entries_;
};

}  // namespace gabion::render
