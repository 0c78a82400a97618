#include "render/play_view.hpp"

#include "render/world/badges.hpp"
#include "render/world/marks.hpp"
#include "render/world/overlay.hpp"
#include "render/world/scenery.hpp"

namespace gabion::render {

PlayView::PlayView(const Atlas& atlas, Settings& settings, SettingsPage& page, const Frame& first)
    : settings_(settings), batch_(atlas), dialogs_(page), era_(first.era), fingerprint_(first.game.rules.fingerprint) {
    const World& world = first.game.world;
    // Home, unless all of his people are far from it.
    TilePos start = world.colony(first.side).home;
    const auto nearest = first.game.caches.units.nearest(
        start, space::kAnywhere, [&](const space::Index::Entry& entry) { return entry.side == first.side; });
    if (nearest && steps_between(start, nearest->tile) > 10) start = nearest->tile;
    camera_.look_at(middle_of(start));
    if (world.tick <= kSecond && world.scenario.lessons.empty()) tell(world.scenario.briefing);
}

void PlayView::follow(const Frame& frame, const Happenings& happenings, Pixel window) {
    const std::vector<Event>& events = happenings.events;
    if (std::exchange(era_, frame.era) != frame.era) {
        people_ = {};
        traffic_ = {};
        effects_ = {};
        if (frame.replay) {
            log_ = {};
            alerts_ = {};
        }
    }
    if (std::exchange(fingerprint_, frame.game.rules.fingerprint) != frame.game.rules.fingerprint) {
        controls_.tool() = {};
        ground_ = {};
    }
    // Alone, the game waits while its menu is open.
    const bool has_menu = controls_.menu_open || controls_.leaf != Controls::Leaf::none;
    if (std::exchange(had_menu_, has_menu) != has_menu && !frame.company) {
        if (has_menu) was_paused_ = frame.match.paused;
        if (!was_paused_) controls_.requests.wishes.emplace_back(wish::Pause{has_menu});
    }
    // Alone, the first sight of an enemy brings the clock back to real time.
    const Colony& colony = frame.game.world.colony(frame.side);
    const bool in_contact =
        colony.contact_until > 0_ticks && frame.game.world.tick < colony.contact_until + frame.game.tuning().memory * 2;
    if (!std::exchange(was_in_contact_, in_contact) && in_contact && frame.match.speed > 1 && !frame.company &&
        !frame.watches) {
        controls_.requests.wishes.emplace_back(wish::SetSpeed{1});
        alerts_.add("The enemy is in sight, so the clock has slowed.", {}, kAccent);
    }
    controls_.update(frame);
    camera_.update(window, frame.game.world.bounds(), frame.elapsed);
    people_.follow(frame, events);
    traffic_.follow(frame);
    effects_.follow(frame, events);
    allies_.follow(frame, happenings.remarks);
    dialogs_.follow(frame, happenings.remarks);
    alerts_.follow(frame, happenings);
    log_.follow(frame, events);
    minimap_.follow(frame, events);
    for (const Event& event : events) {
        if (event.kind == Event::Kind::refusal && event.seat == frame.seat && !frame.watches)
            controls_.refuse(event.text);
    }
}

void PlayView::draw_world(sf::RenderTarget& target, const Frame& frame) {
    const Context& game = frame.game;
    const TileRect area = camera_.tiles(2).clipped(game.world.bounds());
    std::vector<Light> lights;
    target.setView(camera_.view());
    ground_.draw(target, game, camera_);

    draw_stores(batch_, frame);
    draw_scenery(batch_, game, area);
    draw_fallen(batch_, frame, area);
    draw_plans(batch_, frame, area);
    traffic_.draw(batch_, frame, area);
    draw_selection(batch_, frame, controls_, people_);
    people_.draw(batch_, frame, area);
    draw_roofs(batch_, game, area, controls_.cursor());
    batch_.draw(target);
    fog_.draw(target, frame, camera_);

    // What gives light is gathered first, and drawn after the night.
    draw_fires(batch_, frame, area, lights);
    effects_.draw(batch_, frame, lights);
    draw_night(target, frame, camera_, lights);
    draw_overlay(batch_, frame, controls_, camera_);
    dialogs_.coach().draw(batch_, frame);
    traffic_.draw_badges(batch_, frame, area);
    draw_badges(batch_, frame, camera_, people_);
    draw_intent(batch_, frame, controls_, camera_);
    allies_.draw(batch_, frame, camera_, people_);
    batch_.draw(target);
}

Requests PlayView::show_panels(const Frame& frame) {
    Desk desk{frame, frame.game, batch_.atlas(), controls_, camera_, allies_, settings_};
    show_labels(desk);
    show_stock(desk);
    show_roster(desk);
    alerts_.show(desk, show_clock(desk));
    log_.show(desk);
    show_selection(desk);
    if (frame.watches)
        show_timeline(desk);
    else if (frame.match.started)
        show_toolbar(desk);
    minimap_.show(desk);
    dialogs_.show(desk);
    show_cursor_note(desk);
    return std::exchange(controls_.requests, {});
}

}  // namespace gabion::render
