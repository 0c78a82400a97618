// One game as the player sees and handles it.
#pragma once

#include "render/draw/world_view.hpp"
#include "render/input/action_handler.hpp"
#include "render/input/auto_pause.hpp"
#include "render/ui/hud/alerts.hpp"
#include "render/ui/hud/combat_log.hpp"
#include "render/ui/hud/dialogs.hpp"
#include "render/ui/hud/minimap.hpp"
#include "render/world/allies.hpp"

namespace gabion::render {

class PlayView {
public:
    PlayView(Graphics& graphics, Settings& settings, SharedPages pages, const Frame& first);
    [[nodiscard]] Camera& camera() { return world_.camera(); }

    /// Call first each frame, with what has happened since the last.
    void update(const Frame& frame, const FrameEvents& frame_events, Pixel window);
    void handle(const Frame& frame, const InputEvent& event, bool over_panel);
    /// Without the HUD it has no marks, badges or outlines.
    void draw_world(const Frame& frame, bool has_hud = true);
    void show_panels(const Frame& frame);
    /// All that the player has asked for since the last call: on the map, by keys and in panels.
    [[nodiscard]] Requests take_requests() { return requests_.take(); }
    /// Adds a line to the alerts, or in a lobby to the chat.
    void notify(std::string notification, Tint tint = kText);
    void put_briefing_away();
    /// It is carried from one game's view to the next.
    [[nodiscard]] ChatBox& chat() { return dialogs_.chat(); }

private:
    void open_on_home(const Frame& frame);
    /// Forgets what belonged to a world or to tables that have been replaced.
    void drop_stale_state(const Frame& frame);
    void pause_or_slow(const Frame& frame, std::span<const Event> events);

    Settings& settings_;
    const Graphics& graphics_;
    WorldView world_;
    PanelState panels_;
    RequestQueue requests_;
    Fights fights_;
    Controls controls_{world_.relief(), world_.camera(), panels_, requests_, settings_};
    ActionHandler actions_{controls_, world_.camera(), panels_, requests_, fights_};
    AutoPause auto_pause_;
    Allies allies_;
    Alerts alerts_;
    describe::CombatLog log_;
    Minimap minimap_;
    Dialogs dialogs_;
    std::uint32_t world_generation_;
    std::uint64_t fingerprint_;
    bool is_in_lobby_;
};

}  // namespace gabion::render
