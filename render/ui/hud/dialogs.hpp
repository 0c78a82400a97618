// In the middle of the screen: the lobby, the pause, the game's menu and its end.
#pragma once

#include <set>

#include "render/ui/hud/lobby_panel.hpp"
#include "render/ui/hud/mission_panels.hpp"
#include "render/ui/hud/tutorial_panel.hpp"
#include "render/ui/menus/manual.hpp"
#include "render/ui/menus/shared_pages.hpp"

namespace gabion::render {

class Dialogs {
public:
    explicit Dialogs(SharedPages pages) : pages_(pages) {}

    [[nodiscard]] ChatBox& chat() { return chat_; }

    void follow(const Frame& frame, std::span<const ChatMessage> chat);
    void show(HudContext& hud);

private:
    void show_modal(HudContext& hud);
    /// What shares the top of the screen with play, the most pressing first.
    void show_notices(HudContext& hud);

    SharedPages pages_;
    Manual manual_;
    TutorialPanel tutorial_;
    DialoguePanel dialogue_;
    BriefingPage briefing_;
    ChatBox chat_;
    PlayersPanel players_;
    LobbyPanel lobby_;
    std::string save_name_;
    /// The spectators whom the host has chosen not to seat.
    std::set<Key> left_watching_;

    bool was_over_ = false;
};

}  // namespace gabion::render
