#include "render/play_view.hpp"

#include "render/ui/hud/panels.hpp"
#include "render/world/badges.hpp"
#include "render/world/galleries.hpp"
#include "render/world/intent.hpp"
#include "render/world/marks.hpp"
#include "render/world/overlay.hpp"
#include "sim/commands/squad.hpp"
#include "sim/describe/refusals.hpp"
#include "sim/rules/tuning.hpp"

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

/// A game played alone waits while its menu is open.
void PlayView::pause_for_menu(const Frame& frame) {
    const bool has_menu = panels_.menu_open || panels_.modal != Modal::none;
    if (std::exchange(had_menu_, has_menu) != has_menu && !frame.net) {
        if (has_menu) was_paused_ = frame.match.paused;
        if (!was_paused_) requests_.queued().match_requests.emplace_back(match_request::Pause{has_menu});
    }
}

/// In a game played alone, the first sight of an enemy brings the clock back to real time.
void PlayView::slow_on_contact(const Frame& frame) {
    const Colony& colony = frame.game.world.colony(frame.side);
    const bool in_contact =
        colony.contact_until > 0_ticks && frame.game.world.tick < colony.contact_until + frame.game.tuning().memory * 2;
    if (in_contact) panels_.has_briefing_note = false;
    if (!std::exchange(was_in_contact_, in_contact) && in_contact && frame.match.speed > 1 && !frame.net &&
        !frame.watches) {
        requests_.queued().match_requests.emplace_back(match_request::SetSpeed{1});
        alerts_.add("The enemy is in sight, so the clock has slowed.", {}, kAccent);
    }
}

/// A game played alone waits for the player's choice and goes on once it is made. It also stops for a casualty, if the
/// player has asked for that.
void PlayView::pause_for_news(const Frame& frame, std::span<const Event> events) {
    if (frame.net || frame.watches) return;
    std::vector<MatchRequest>& requests = requests_.queued().match_requests;
    const Colony& colony = frame.game.world.colony(frame.side);
    const bool is_picking = (panels_.book_page == BookPage::squad && commands::is_mustering(frame.game)) ||
                            controls_.tool().kind == Tool::Kind::settle;
    const bool has_choice = (!colony.offers.empty() || is_picking) && colony.outcome == Outcome::running;
    if (std::exchange(had_choice_, has_choice) != has_choice) {
        if (has_choice) paused_for_choice_ = !frame.match.paused;
        if (paused_for_choice_) requests.emplace_back(match_request::Pause{has_choice});
    }
    // At speed, the time to answer would be gone before the question was read.
    const bool has_question = !frame.game.world.script.questions.empty();
    if (!std::exchange(had_question_, has_question) && has_question && frame.match.speed > 1) {
        requests.emplace_back(match_request::SetSpeed{1});
        alerts_.add("A choice is waiting, so the clock has slowed.", {}, kAccent);
    }
    const auto is_casualty = [&](const Event& event) {
        const auto* told = std::get_if<event::Notice>(&event);
        return told != nullptr && told->audience == frame.side &&
               (std::holds_alternative<notice::UnitDowned>(told->what) ||
                std::holds_alternative<notice::UnitKilled>(told->what));
    };
    if (settings_.pause_for_casualty && std::any_of(events.begin(), events.end(), is_casualty))
        requests.emplace_back(match_request::Pause{true});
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
    pause_for_menu(frame);
    slow_on_contact(frame);
    pause_for_news(frame, events);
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
