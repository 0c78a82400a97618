// The other players: the lobby before the start, the same panel afterwards, chat, and the state of the connection.
#pragma once

#include <deque>

#include "render/ui/hud/hud_context.hpp"

namespace gabion::render {

class PlayersPanel {
public:
    void follow(std::span<const ChatMessage> chat);
    /// In the middle of the screen.
    void show(HudContext& hud);
    /// The one line that Enter opens during play.
    void show_chat_line(HudContext& hud);

private:
    void show_chat(HudContext& hud);
    bool send_if_entered(HudContext& hud);

    std::deque<ChatMessage> messages_;
    std::string draft_;
    std::optional<Seat> handed_;
    bool has_focus_ = false;
    bool has_unseen_ = false;
};

/// Claim, share and give, for the selection panel.
void show_claims(HudContext& hud);
/// Returns false, and shows nothing, if the connection is sound.
bool show_connection_status(HudContext& hud);

}  // namespace gabion::render
