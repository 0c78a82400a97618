#include "render/play_view.hpp"

#include "render/ui/hud/panels.hpp"
#include "render/world/badges.hpp"
#include "render/world/galleries.hpp"
#include "render/world/intent.hpp"
#include "render/world/marks.hpp"
#include "render/world/overlay.hpp"
#include "sim/commands/squad.hpp"
#include "sim/describe/refusals.hpp"

namespace gabion::render {

PlayView::PlayView(Graphics& graphics, Settings& settings, SharedPages pages, const Frame& first)
    : settings_(settings),
      graphics_(graphics),
      world_(graphics, first.game),
      dialogs_(pages),
      world_generation_(first.world_generation),
      fingerprint_(first.game.rules.fingerprint),
      is_in_lobby_(first.is_in_lobby()) {
    open_on_home(first);
}

void PlayView::open_on_home(const Frame& frame) {
    const World& world = frame.game.world;
    // The camera starts at home, unless all of the side's people are far from it.
    TilePos start = world.colony(frame.side).home;
    const auto nearest = frame.game.caches.units.nearest(
        start, kAnywhere, [&](const ChunkIndex::Entry& entry) { return entry.side == frame.side; });
    if (nearest && steps_between(start, nearest->tile) > 10) start = nearest->tile;
    camera().look_at(middle_of(start));
    if (world.tick > kSecond || !world.scenario.lessons.empty() || is_in_lobby_ || frame.replay) return;
    if (!world.script.objectives.empty() && !world.scenario.briefing.empty())
        panels_.modal = Modal::briefing;
    else
        panels_.has_briefing_note = !world.scenario.briefing.empty();
}

void PlayView::put_briefing_away() {
    panels_.has_briefing_note = false;
    if (panels_.modal == Modal::briefing) panels_.modal = Modal::none;
}

void PlayView::notify(std::string notification, Tint tint) {
    if (is_in_lobby_ && !notification.empty())
        chat().note(std::move(notification), tint);
    else
        alerts_.add(std::move(notification), {}, tint);
}

void PlayView::drop_stale_state(const Frame& frame) {
    if (std::exchange(world_generation_, frame.world_generation) != frame.world_generation) {
        fights_ = {};
        if (frame.replay) {
            log_ = {};
            alerts_ = {};
        }
    }
    if (std::exchange(fingerprint_, frame.game.rules.fingerprint) != frame.game.rules.fingerprint)
        controls_.tool() = {};
}

void PlayView::pause_or_slow(const Frame& frame, std::span<const Event> events) {
    const bool picks_squad = panels_.book_page == BookPage::squad && commands::is_mustering(frame.game);
    const AutoPause::Situation situation{.has_menu = panels_.menu_open || panels_.modal != Modal::none,
                                         .is_picking = picks_squad || controls_.tool().kind == Tool::Kind::settle,
                                         .stops_for_casualty = settings_.pause_for_casualty};
    for (MatchRequest& request : auto_pause_.follow(frame, events, situation))
        requests_.queued().match_requests.push_back(std::move(request));
    alerts_.set_standing(auto_pause_.reason(frame));
}

void PlayView::handle(const Frame& frame, const InputEvent& event, bool over_panel) {
    if (const auto action = controls_.handle(frame, event, over_panel)) actions_.perform(frame, *action);
}

void PlayView::update(const Frame& frame, const FrameEvents& frame_events, Pixel window) {
    const std::vector<Event>& events = frame_events.events;
    // The player may have changed sides in the lobby.
    if (std::exchange(is_in_lobby_, frame.is_in_lobby()) && !is_in_lobby_) {
        alerts_ = {};
        open_on_home(frame);
    }
    drop_stale_state(frame);
    pause_or_slow(frame, events);
    if (is_in_contact(frame)) panels_.has_briefing_note = false;
    world_.follow(frame, events, window, panels_.cutaway);
    camera().set_shake(settings_.shake && !frame.match.paused ? world_.shake() : Pixel());
    fights_.follow(frame, events);
    if (std::exchange(panels_.seeks_fight, false)) {
        fights_ = {};
        if (const auto place = fights_.latest(frame)) camera().look_at(*place);
    }
    controls_.update(frame);
    requests_.age_refusal(frame.elapsed);
    allies_.follow(frame, frame_events.chat);
    dialogs_.follow(frame, frame_events.chat);
    alerts_.follow(frame, frame_events);
    for (const Event& event : events) {
        log_.add(frame.game, frame.side, event);
        if (const auto* told = std::get_if<event::Notice>(&event);
            told != nullptr && std::holds_alternative<notice::AttentionDrawn>(told->what))
            camera().look_at(point_of(told->at));
        const auto* refused = std::get_if<event::CommandRefused>(&event);
        if (refused != nullptr && refused->seat == frame.seat && !frame.watches)
            requests_.refuse(describe::refusal(frame.game.rules, refused->refusal));
    }
}

void PlayView::draw_world(const Frame& frame, bool has_hud) {
    const Stage stage = world_.set_stage(frame, has_hud);
    if (has_hud) {
        stage.lists.overlay.shows_contours = settings_.contours;
        add_overlay(stage, panels_.shown_overlay(controls_.input()), controls_);
        add_stores(stage);
        add_plans(stage);
        add_galleries(stage, controls_);
        add_selection(stage, controls_, world_.people());
        mark_lesson(stage);
        mark_objectives(stage);
        add_badges(stage, world_.people(), world_.vehicles());
        add_intent(stage, controls_);
        allies_.add_to(stage, world_.people(), controls_.drawing());
        add_fight_pointers(stage, fights_);
    }
    world_.draw(stage);
}

void PlayView::show_panels(const Frame& frame) {
    HudContext hud{.frame = frame,
                   .game = frame.game,
                   .icons = graphics_.icons(),
                   .fights = fights_,
                   .allies = allies_,
                   .controls = controls_,
                   .selection = controls_.selection(),
                   .actions = actions_,
                   .panels = panels_,
                   .requests = requests_,
                   .camera = camera(),
                   .settings = settings_};
    if (frame.is_in_lobby()) {
        dialogs_.show(hud);
        return show_cursor_note(hud);
    }
    show_labels(hud);
    show_stock(hud);
    show_roster(hud);
    alerts_.show(hud, show_clock(hud));
    show_combat_log(hud, log_);
    show_selection(hud);
    if (frame.watches)
        show_timeline(hud);
    else if (frame.match.started && frame.game.world.colony(frame.side).outcome == Outcome::running)
        show_toolbar(hud);
    minimap_.show(hud);
    dialogs_.show(hud);
    show_cursor_note(hud);
}

}  // namespace gabion::render
