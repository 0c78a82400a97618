// The lobby, before a shared game: the players on the left, and the game that they are choosing on the right.
#pragma once

#include "render/ui/hud/players_panel.hpp"
#include "render/ui/widgets/map_preview.hpp"

namespace gabion::render {

class LobbyPanel {
public:
    void show(HudContext& hud, PlayersPanel& players, ChatBox& chat);

private:
    /// Changes `options` by whatever the player presses.
    void show_map_options(HudContext& hud, GameOptions& options);
    void show_game(HudContext& hud);

    MapPreview preview_;
    std::string seed_;
};

}  // namespace gabion::render
