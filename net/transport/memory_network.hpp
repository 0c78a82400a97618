// A network in memory, with seeded delay, loss, duplication and reordering, and with partitions, slow lines and NAT.
#pragma once

#include <deque>
#include <map>
#include <memory>

#include "net/transport/transport.hpp"
#include "sim/core/dice.hpp"

namespace gabion::net {

struct LinkConditions {
    /// One way.
    Time delay{0};
    Time jitter{0};
    Fixed loss{};
    Fixed duplication{};
    /// The share of packets that come, or come again, up to three seconds late.
    Fixed straggling{};
};

/// Behind either, a machine hears only from where it has lately sent to. A symmetric one also shows each of those a
/// different port, so that no third party can be told where to find it.
enum class Nat : std::uint8_t { none, port_restricted, symmetric };

struct AccessLine {
    Nat nat = Nat::none;
    /// Toward the machine; 0 for no limit.
    std::int64_t bytes_per_second = 0;
};

/// It must outlive its transports. A transport that is destroyed falls silent, as a killed program does.
class MemoryNetwork {
public:
    MemoryNetwork(std::uint64_t seed, LinkConditions conditions) : dice_(seed), conditions_(conditions) {}

    /// Others dial it by that host name.
    [[nodiscard]] std::unique_ptr<Transport> attach(const std::string& name, AccessLine line = {});
    void set_time(Time now);
    /// Packets pass only between machines in one partition. All start in 0.
    void set_partition(const std::string& name, std::int32_t partition) { machines_[name].partition = partition; }

    // For playing somebody on the path.
    using Tap = std::function<void(const std::string& from, const std::string& to, const TransportEvent& packet)>;
    void set_tap(Tap tap) { tap_ = std::move(tap); }
    void inject(const std::string& to, TransportEvent arrival);

private:
    class Endpoint;

    struct LinkEnd {
        std::string other;
        /// Reliable packets on their way here. They wait out a partition, and never overtake one another.
        std::deque<std::pair<Time, TransportEvent>> queue{};
    };

    struct Machine {
        AccessLine line;
        bool is_up = false;
        std::int32_t partition = 0;
        std::multimap<Time, TransportEvent> inbox;
        std::map<LinkId, LinkEnd> links;
        /// When it last sent to each machine.
        std::map<std::string, Time> pinholes;
        std::chrono::microseconds busy_until{0};
        TrafficCounters traffic;
    };

    struct Dial {
        std::string from;
        std::string to;
        Time next_try;
    };

    [[nodiscard]] bool can_deliver(const std::string& from, const std::string& to);
    [[nodiscard]] bool connect(LinkId link, const Dial& dial);
    void transmit(const std::string& from, TransportEvent arrival);
    Roll roll() { return dice_.roll({}, rolls_++, Purpose::queue); }

    Tap tap_;
    Dice dice_;
    LinkConditions conditions_;
    std::map<std::string, Machine> machines_;
    std::map<LinkId, Dial> dials_;
    Time now_{0};
    std::uint32_t rolls_ = 0;
    std::uint32_t links_made_ = 0;
};

}  // namespace gabion::net
