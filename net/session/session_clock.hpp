// The time of the session's current update, and when this machine last woke from sleep.
#pragma once

#include <algorithm>
#include <optional>

#include "net/protocol/limits.hpp"

namespace gabion::net {

class SessionClock {
public:
    /// A gap of more than `kHostTimeout` between two calls means that the machine slept or was stopped.
    void advance(Time now) {
        if (now_ && now - *now_ > kHostTimeout) woke_at_ = now;
        now_ = now;
    }

    [[nodiscard]] Time now() const { return now_.value_or(Time(0)); }
    [[nodiscard]] Time since(Time moment) const { return now() - moment; }
    /// Like `since`, but counted from the last waking if that is later.
    [[nodiscard]] Time awake_since(Time moment) const { return since(std::max(moment, woke_at_.value_or(moment))); }
    [[nodiscard]] bool has_just_woken() const { return woke_at_ && since(*woke_at_) < kWakeWindow; }

private:
    std::optional<Time> now_;
    std::optional<Time> woke_at_;
};

}  // namespace gabion::net
