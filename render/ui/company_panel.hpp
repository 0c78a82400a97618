// The other players: the lobby before the start, the same panel afterwards, chat, and the state of the link.
#pragma once

#include <deque>

#include "render/ui/hud.hpp"

namespace gabion::render {

class CompanyPanel {
public:
    void follow(std::span<const Remark> remarks);
    /// In the middle of the screen.
    void show(Desk& desk);
    /// The one line that Enter opens during play.
    void show_chat_line(Desk& desk);

private:
    void show_chat(Desk& desk);
    bool send_if_entered(Desk& desk);

    std::deque<Remark> said_;
    std::string draft_;
    std::optional<Seat> handed_;
    bool has_focus_ = false;
    bool has_news_ = false;
};

/// Claim, share and give, for the selection panel.
void show_claims(Desk& desk);
/// False if there is nothing wrong with the link.
bool show_link_trouble(Desk& desk);

}  // namespace gabion::render
