// What the player has asked for since the last frame. The map, the keys and the panels all add to it.
#pragma once

#include <utility>

#include "render/frame.hpp"

namespace gabion::render {

class RequestQueue {
public:
    /// Queues the command if it passes its check. Otherwise returns false, and `refusal()` says why.
    bool issue(const Frame& frame, Command command);
    /// The same, for a request about the match.
    bool request(const Frame& frame, MatchRequest wanted);
    /// Gives the proposal's command if this player alone decides it, and otherwise casts or withdraws a vote.
    void propose(const Frame& frame, Proposal proposal);
    /// Also ends a pause.
    void set_speed(const Frame& frame, std::uint8_t speed);
    /// The queue itself, for the requests that need no check.
    [[nodiscard]] Requests& queued() { return queued_; }
    /// Empties the queue.
    [[nodiscard]] Requests take() { return std::exchange(queued_, {}); }

    /// Sets the words that are shown at the cursor for a few seconds.
    void refuse(std::string reason);
    /// Empty unless an order was refused a moment ago.
    [[nodiscard]] const std::string& refusal() const { return refusal_; }
    void age_refusal(Seconds elapsed);

private:
    Requests queued_;
    std::string refusal_;
    Seconds refusal_age_{};
};

}  // namespace gabion::render
