#include "render/input/request_queue.hpp"

#include "sim/commands/commands.hpp"
#include "sim/describe/refusals.hpp"
#include "sim/match/request_handler.hpp"

namespace gabion::render {

bool RequestQueue::issue(const Frame& frame, Command command) {
    Status passed = match_rules::respect_claims(frame.match, frame.game.world, frame.seat, command);
    if (frame.watches) passed = fail(frame.replay ? "A replay takes no orders." : "A spectator gives no orders.");
    if (!frame.match.started) passed = fail("The game has not started.");
    if (passed) passed = describe::in_words(frame.game.rules, commands::check(frame.game, frame.side, command));
    refuse(passed ? "" : passed.error());
    if (passed) queued_.commands.push_back(std::move(command));
    return passed.has_value();
}

bool RequestQueue::request(const Frame& frame, MatchRequest wanted) {
    const Status passed =
        frame.replay ? Status() : match_rules::check(frame.match, frame.game.world, frame.seat, wanted);
    refuse(passed ? "" : passed.error());
    if (passed) queued_.match_requests.push_back(std::move(wanted));
    return passed.has_value();
}

void RequestQueue::propose(const Frame& frame, Proposal proposal) {
    const Player* own = frame.match.find(frame.seat);
    if (own == nullptr || frame.match.votes_for(proposal, frame.side).second == 1)
        issue(frame, match_rules::command_of(proposal));
    else
        request(frame, match_request::Vote{proposal, !own->is_for(proposal)});
}

void RequestQueue::set_speed(const Frame& frame, std::uint8_t speed) {
    // Where the speed is fixed, it can only mean to play on.
    const bool is_fixed = frame.match.started && frame.match.is_contest();
    if (!(is_fixed && frame.match.paused) && !request(frame, match_request::SetSpeed{speed})) return;
    if (frame.match.paused) request(frame, match_request::Pause{false});
    const Player* slower = frame.match.first([&](const Player& each) {
        return each.is_playing() && each.seat != frame.seat && each.speed > 0 && each.speed < speed;
    });
    if (slower != nullptr && !is_fixed) refuse(slower->name + " has chosen a slower speed, and the slowest wins.");
}

void RequestQueue::refuse(std::string reason) {
    refusal_ = std::move(reason);
    refusal_age_ = {};
}

void RequestQueue::age_refusal(Seconds elapsed) {
    constexpr Seconds kRefusalLife{3};
    refusal_age_ += elapsed;
    if (refusal_age_ > kRefusalLife) refusal_.clear();
}

}  // namespace gabion::render
