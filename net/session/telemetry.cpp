#include "net/session/telemetry.hpp"

#include "net/protocol/limits.hpp"

namespace gabion::net {

bool Telemetry::has_pointer_newer_than(Seat seat, Time moment) const {
    const auto last = pointers_.find(seat);
    return last != pointers_.end() && last->second.received_at > moment;
}

std::vector<Pointer> Telemetry::fresh_pointers(const Match& match, Time now) const {
    std::vector<Pointer> fresh;
    for (const auto& [seat, timed] : pointers_) {
        const Player* player = match.find(seat);
        if (now - timed.received_at < kHostTimeout && player != nullptr && player->is_playing())
            fresh.push_back(timed.pointer);
    }
    return fresh;
}

void Telemetry::add_latency_sample(Seat seat, std::uint16_t milliseconds, std::size_t seats) {
    latencies_.resize(seats);
    std::uint16_t& latency = latencies_[seat.value];
    latency = static_cast<std::uint16_t>(latency == 0 ? milliseconds : (3 * latency + milliseconds) / 4);
}

}  // namespace gabion::net
