// What has been said, and the line that the player is typing.
#pragma once

#include <deque>

#include "render/ui/hud/hud_context.hpp"

namespace gabion::render {

class ChatBox {
public:
    void follow(const Frame& frame, std::span<const ChatMessage> chat);
    /// Adds a line of news, which nobody said.
    void note(std::string text, Tint tint = kFaintText);
    /// Into the panel that is open. `height` is that of the list, in layout units.
    void show(HudContext& hud, float height);
    /// The one line that Enter opens during play.
    void show_line(HudContext& hud);

private:
    bool send_if_entered(HudContext& hud);

    std::deque<std::pair<std::string, Tint>> lines_;
    Match last_match_;
    std::string draft_;
    bool has_focus_ = false;
    bool has_unseen_ = false;
};

}  // namespace gabion::render
