// The other players: their seats, the way to invite more, and the state of the connection.
#pragma once

#include "render/ui/hud/chat_box.hpp"

namespace gabion::render {

class PlayersPanel {
public:
    /// During a game, in the middle of the screen.
    void show(HudContext& hud, ChatBox& chat);
    // These two draw into the panel that is open.
    void show_seats(HudContext& hud);
    void show_invite(HudContext& hud);

private:
    /// The vacant seat that the host is handing out, if any.
    std::optional<Seat> handed_;
    std::string reply_;
};

/// Claim, share and give, for the selection panel.
void show_claims(HudContext& hud);
/// Returns false, and shows nothing, if the connection is sound.
bool show_connection_status(HudContext& hud);

void show_art_download(HudContext& hud);

}  // namespace gabion::render
