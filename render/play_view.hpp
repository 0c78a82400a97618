// One game as the player sees and handles it.
#pragma once

#include "render/input/action_handler.hpp"
#include "render/ui/hud/alerts.hpp"
#include "render/ui/hud/combat_log.hpp"
#include "render/ui/hud/dialogs.hpp"
#include "render/ui/hud/minimap.hpp"
#include "render/world/allies.hpp"
#include "render/world/effects.hpp"
#include "render/world/ground.hpp"
#include "render/world/people.hpp"
#include "render/world/vehicle_sprites.hpp"

namespace gabion::render {

class PlayView {
public:
    PlayView(const Atlas& atlas, Settings& settings, SettingsPage& page, const Frame& first);
    [[nodiscard]] const Camera& camera() const { return camera_; }

    /// Call first each frame, with what has happened since the last.
    void update(const Frame& frame, const FrameEvents& frame_events, Pixel window);
    void handle(const Frame& frame, const InputEvent& event, bool over_panel);
    void draw_world(sf::RenderTarget& target, const Frame& frame);
    void show_panels(const Frame& frame);
    /// All that the player has asked for since the last call: on the map, by keys and in panels.
    [[nodiscard]] Requests take_requests() { return requests_.take(); }
    /// Adds a line to the alerts.
    void notify(std::string notification, Tint tint = kText) { alerts_.add(std::move(notification), {}, tint); }

private:
    /// Forgets what belonged to a world or to tables that have been replaced.
    void drop_stale_state(const Frame& frame);
    void pause_for_menu(const Frame& frame);
    void slow_on_contact(const Frame& frame);
    void pause_for_news(const Frame& frame, std::span<const Event> events);

    Settings& settings_;
    Batch batch_;
    Camera camera_;
    PanelState panels_;
    RequestQueue requests_;
    Controls controls_{camera_, panels_, requests_, settings_};
    ActionHandler actions_{controls_, camera_, panels_, requests_};
    Ground ground_;
    Fog fog_;
    People people_;
    VehicleSprites vehicles_;
    Effects effects_;
    Allies allies_;
    Alerts alerts_;
    describe::CombatLog log_;
    Minimap minimap_;
    Dialogs dialogs_;
    std::uint32_t world_generation_;
    std::uint64_t fingerprint_;
    bool was_paused_ = false;
    bool had_menu_ = false;
    bool was_in_contact_ = false;
    bool had_choice_ = false;
    bool paused_for_choice_ = false;
};

}  // namespace gabion::render
