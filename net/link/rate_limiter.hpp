// A token bucket: it allows a burst at once, and then a steady rate.
#pragma once

#include <algorithm>

#include "net/protocol/limits.hpp"

namespace gabion::net {

class RateLimiter {
public:
    explicit RateLimiter(Rate rate) : rate_(rate) {}

    [[nodiscard]] bool has(Time now, std::int64_t amount = 1) const {
        return debt_at(now) + amount * rate_.refill.count() <= rate_.burst * rate_.refill.count();
    }

    /// False, with nothing spent, if there is not that much left.
    bool spend(Time now, std::int64_t amount = 1) {
        if (!has(now, amount)) return false;
        debt_ = debt_at(now) + amount * rate_.refill.count();
        spent_at_ = now;
        return true;
    }

private:
    [[nodiscard]] std::int64_t debt_at(Time now) const {
        return std::max<std::int64_t>(0, debt_ - (now - spent_at_).count() * rate_.burst);
    }

    Rate rate_;
    /// What has been spent and has not come back, times the milliseconds of a refill.
    std::int64_t debt_ = 0;
    Time spent_at_{0};
};

}  // namespace gabion::net
