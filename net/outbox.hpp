// This seat's commands. They are kept for a while even after they have run, because a new host may never have had them.
#pragma once

#include <deque>
#include <optional>

#include "net/limits.hpp"
#include "net/protocol.hpp"

namespace gabion::net {

class Outbox {
public:
    void add(Command command, Time now) { items_.push_back({{++sequence_, std::move(command)}, now}); }
    /// The next that the host lacks. With `paced`, none that would pass half of what a host allows.
    [[nodiscard]] std::optional<message::Request> next(Time now, bool paced);
    /// A host has closed every command up to that one, and is to be sent the rest.
    void resume(std::uint32_t closed);
    /// Commands up to that one have taken effect here.
    void confirm(std::uint32_t sequence, Time now);
    /// They were given from another seat, or in another match.
    void forget() { items_.clear(); }

    [[nodiscard]] bool is_waiting() const { return !items_.empty() && items_.back().request.sequence > confirmed_; }
    /// For each command, from its issue to its effect.
    [[nodiscard]] const std::vector<Time>& delays() const { return delays_; }

private:
    struct Item {
        message::Request request;
        Time issued_at;
        bool has_run = false;
    };

    std::deque<Item> items_;
    std::uint32_t sequence_ = 0;
    std::uint32_t sent_ = 0;
    std::uint32_t confirmed_ = 0;
    Allowance commands_{kCommandRate.halved()};
    Allowance bytes_{kCommandByteRate.halved()};
    std::vector<Time> delays_;
};

}  // namespace gabion::net
