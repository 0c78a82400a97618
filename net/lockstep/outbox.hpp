// This seat's commands. They are kept for a while even after they have run, because a new host may never have had them.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "net/link/rate_limiter.hpp"
#include "net/protocol/limits.hpp"
#include "net/protocol/messages.hpp"

namespace gabion::net {

class Outbox {
public:
    void add(Command command, Time now) { items_.push_back({{++sequence_, std::move(command)}, now}); }
    /// The next command that the host lacks. With `paced`, it returns nothing rather than exceed half of a host's
    /// limits.
    [[nodiscard]] std::optional<message::SubmitCommand> next(Time now, bool paced);
    /// A host has closed every command up to that one, and is to be sent the rest.
    void resume(std::uint32_t closed);
    /// Commands up to that one have taken effect here.
    void confirm(std::uint32_t sequence, Time now);
    /// For commands that were given from another seat, or in another match.
    void clear() { items_.clear(); }

    [[nodiscard]] bool is_waiting() const { return !items_.empty() && items_.back().command.sequence > confirmed_; }
    /// For each command, from its issue to its effect.
    [[nodiscard]] const std::vector<Time>& delays() const { return delays_; }

private:
    struct Item {
        message::SubmitCommand command;
        Time issued_at;
        bool has_run = false;
    };

    std::deque<Item> items_;
    std::uint32_t sequence_ = 0;
    std::uint32_t sent_ = 0;
    std::uint32_t confirmed_ = 0;
    RateLimiter commands_{kCommandRate.halved()};
    RateLimiter bytes_{kCommandByteRate.halved()};
    std::vector<Time> delays_;
};

}  // namespace gabion::net
