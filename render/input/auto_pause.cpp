#include "render/input/auto_pause.hpp"

#include "sim/rules/tuning.hpp"

namespace gabion::render {
namespace {

bool has_casualty(const Frame& frame, std::span<const Event> events) {
    return std::any_of(events.begin(), events.end(), [&](const Event& event) {
        const auto* told = std::get_if<event::Notice>(&event);
        return told != nullptr && told->audience == frame.side &&
               (std::holds_alternative<notice::UnitDowned>(told->what) ||
                std::holds_alternative<notice::UnitKilled>(told->what));
    });
}

}  // namespace

bool is_in_contact(const Frame& frame) {
    const Tick until = frame.game.world.colony(frame.side).contact_until;
    return until > 0_ticks && frame.game.world.tick < until + frame.game.tuning().memory * 2;
}

std::vector<MatchRequest> AutoPause::follow(const Frame& frame, std::span<const Event> events, Situation situation) {
    const bool has_ended = !frame.replay && (frame.game.world.over() || !frame.stoppage.empty());
    // A player who speeds the game up again has taken charge of it.
    if (std::exchange(last_speed_, frame.match.speed) < frame.match.speed || has_ended) slowed_for_ = Cause::none;
    if (frame.net || has_ended) return {};
    pause_for_menu(frame, situation.has_menu);
    if (!frame.watches) {
        slow_on_contact(frame);
        pause_for_choice(frame, situation.is_picking);
        slow_for_question(frame);
        if (situation.stops_for_casualty && has_casualty(frame, events))
            requests_.emplace_back(match_request::Pause{true});
    }
    return std::exchange(requests_, {});
}

std::string_view AutoPause::reason(const Frame& frame) const {
    const World& world = frame.game.world;
    if (slowed_for_ == Cause::question) return "A choice is waiting, so the clock has slowed.";
    if (slowed_for_ == Cause::contact && world.tick < world.colony(frame.side).contact_until)
        return "The enemy is in sight, so the clock has slowed.";
    return {};
}

void AutoPause::pause_for_menu(const Frame& frame, bool has_menu) {
    if (std::exchange(had_menu_, has_menu) == has_menu) return;
    if (has_menu) paused_for_menu_ = !frame.match.paused;
    if (paused_for_menu_) requests_.emplace_back(match_request::Pause{has_menu});
}

void AutoPause::pause_for_choice(const Frame& frame, bool is_picking) {
    const Colony& colony = frame.game.world.colony(frame.side);
    const bool has_choice = (!colony.offers.empty() || is_picking) && colony.outcome == Outcome::running;
    if (std::exchange(had_choice_, has_choice) == has_choice) return;
    if (has_choice) paused_for_choice_ = !frame.match.paused;
    if (paused_for_choice_) requests_.emplace_back(match_request::Pause{has_choice});
}

void AutoPause::slow_on_contact(const Frame& frame) {
    const bool in_contact = is_in_contact(frame);
    if (std::exchange(was_in_contact_, in_contact) == in_contact) return;
    if (!in_contact && slowed_for_ == Cause::contact) slowed_for_ = Cause::none;
    // An answer must not then hurry the fight.
    if (in_contact && (frame.match.speed > 1 || slowed_for_ == Cause::question)) slow(frame, Cause::contact);
}

/// At speed, the time to answer would be gone before the question was read.
void AutoPause::slow_for_question(const Frame& frame) {
    const bool has_question = !frame.game.world.script.questions.empty();
    if (std::exchange(had_question_, has_question) == has_question) return;
    if (has_question && frame.match.speed > 1 && slowed_for_ != Cause::contact) {
        slow(frame, Cause::question);
    } else if (!has_question && slowed_for_ == Cause::question) {
        slowed_for_ = Cause::none;
        requests_.emplace_back(match_request::SetSpeed{speed_before_});
    }
}

void AutoPause::slow(const Frame& frame, Cause cause) {
    slowed_for_ = cause;
    speed_before_ = frame.match.speed;
    requests_.emplace_back(match_request::SetSpeed{1});
}

}  // namespace gabion::render
