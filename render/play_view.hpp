// One game as the player sees and handles it.
#pragma once

#include "render/ui/alerts.hpp"
#include "render/ui/combat_log.hpp"
#include "render/ui/dialogs.hpp"
#include "render/ui/minimap.hpp"
#include "render/world/allies.hpp"
#include "render/world/effects.hpp"
#include "render/world/ground.hpp"
#include "render/world/people.hpp"
#include "render/world/traffic.hpp"

namespace gabion::render {

class PlayView {
public:
    PlayView(const Atlas& atlas, Settings& settings, SettingsPage& page, const Frame& first);
    [[nodiscard]] const Camera& camera() const { return camera_; }

    /// Call first each frame, with what has happened since the last.
    void follow(const Frame& frame, const Happenings& happenings, Pixel window);
    void handle(const Frame& frame, const sf::Event& event, bool over_panel) {
        controls_.handle(frame, event, over_panel);
    }
    void draw_world(sf::RenderTarget& target, const Frame& frame);
    /// Lays out the panels, and returns all that the player has asked for since the last call.
    [[nodiscard]] Requests show_panels(const Frame& frame);
    void tell(std::string news, Tint tint = kText) { alerts_.add(std::move(news), {}, tint); }

private:
    Settings& settings_;
    Batch batch_;
    Camera camera_;
    Controls controls_{camera_, settings_};
    Ground ground_;
    Fog fog_;
    People people_;
    Traffic traffic_;
    Effects effects_;
    Allies allies_;
    Alerts alerts_;
    CombatLog log_;
    Minimap minimap_;
    Dialogs dialogs_;
    std::uint32_t era_;
    std::uint64_t fingerprint_;
    bool was_paused_ = false;
    bool had_menu_ = false;
    bool was_in_contact_ = false;
};

}  // namespace gabion::render
