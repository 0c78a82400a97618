// The recent closed turns, and the match that they lead to.
//
// A turn's `log_hash` covers that turn and all before it, so two peers can tell whether one log continues the other.
#pragma once

#include <deque>

#include "net/protocol/messages.hpp"
#include "sim/core/result.hpp"

namespace gabion::net {

class TurnLog {
public:
    struct Entry {
        message::ClosedTurn closed;
        std::uint32_t turn = 0;
        std::uint64_t log_hash_before = 0;
        std::uint64_t log_hash = 0;
        std::size_t bytes = 0;

        /// Moves a match on past this turn.
        void apply_to(Match& match) const;
    };

    /// Starts again from a snapshot.
    void reset(Match match);
    /// Refuses a turn that no host could have closed, and a backlog too long to hold.
    [[nodiscard]] Status append(message::ClosedTurn closed);
    /// For the host: appends it, with the match if that has been amended.
    const Entry& close(message::ClosedTurn closed);
    [[nodiscard]] Match& amend();
    /// Turns up to this one have been run, and need be kept only for others to catch up by.
    void release(std::uint32_t turn);

    [[nodiscard]] const Match& latest() const { return latest_; }
    [[nodiscard]] bool continues_from(std::uint32_t turn, std::uint64_t log_hash) const;
    /// Null if it has not come, or is no longer kept.
    [[nodiscard]] const Entry* find(std::uint32_t turn) const;

private:
    void push(message::ClosedTurn closed);

    Match latest_;
    std::deque<Entry> entries_;
    std::size_t bytes_ = 0;
    bool amended_ = false;
};

}  // namespace gabion::net
