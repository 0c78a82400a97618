// Each seat's pointer and round trip. They travel outside the turns, and no game depends on them.
#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "net/transport/time.hpp"
#include "sim/match/match.hpp"

namespace gabion::net {

class Telemetry {
public:
    void set_pointer(const Pointer& pointer, Time now) { pointers_[pointer.seat] = {pointer, now}; }
    [[nodiscard]] bool has_pointer_newer_than(Seat seat, Time moment) const;
    /// The pointers of those who are playing, if they were moved or confirmed lately.
    [[nodiscard]] std::vector<Pointer> fresh_pointers(const Match& match, Time now) const;

    /// For the host, which smooths its own measurements. `seats` is the size of the roster.
    void add_latency_sample(Seat seat, std::uint16_t milliseconds, std::size_t seats);
    /// For a client, which is told them.
    void set_latencies(std::vector<std::uint16_t> latencies) { latencies_ = std::move(latencies); }
    /// Each seat's round trip to the host, in milliseconds.
    [[nodiscard]] const std::vector<std::uint16_t>& latencies() const { return latencies_; }

private:
    struct TimedPointer {
        Pointer pointer;
        Time received_at;
    };

    std::map<Seat, TimedPointer> pointers_;
    std::vector<std::uint16_t> latencies_;
};

}  // namespace gabion::net
