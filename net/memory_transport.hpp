// A network in memory, with seeded delay, loss, duplication and reordering, and with partitions, slow lines and NAT.
#pragma once

#include <deque>
#include <map>
#include <memory>

#include "net/transport.hpp"
#include "sim/core/dice.hpp"

namespace gabion::net {

struct Conditions {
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

struct Line {
    Nat nat = Nat::none;
    /// Toward the machine; 0 for no limit.
    std::int64_t bytes_per_second = 0;
};

/// It must outlive its transports. A transport that is destroyed falls silent, as a killed program does.
class MemoryNetwork {
public:
    MemoryNetwork(std::uint64_t seed, Conditions conditions) : dice_(seed), conditions_(conditions) {}

    /// Others dial it by that host name.
    [[nodiscard]] std::unique_ptr<Transport> attach(const std::string& name, Line line = {});
    void set_time(Time now);
    /// Packets pass only between machines on one island. All start on 0.
    void strand(const std::string& name, std::int32_t island) { machines_[name].island = island; }

private:
    class Port;

    struct End {
        std::string other;
        /// Reliable packets on their way here. They wait out a partition, and never overtake one another.
        std::deque<std::pair<Time, Arrival>> queue{};
    };

    struct Machine {
        Line line;
        bool is_up = false;
        std::int32_t island = 0;
        std::multimap<Time, Arrival> inbox;
        std::map<Link, End> links;
        /// When it last sent to each machine.
        std::map<std::string, Time> pinholes;
        std::chrono::microseconds busy_until{0};
        Traffic traffic;
    };

    struct Dial {
        std::string from;
        std::string to;
        Time next_try;
    };

    [[nodiscard]] bool passes(const std::string& from, const std::string& to);
    [[nodiscard]] bool connect(Link link, const Dial& dial);
    void carry(const std::string& from, Arrival arrival);
    Roll roll() { return dice_.roll({}, rolls_++, Purpose::queue); }

    Dice dice_;
    Conditions conditions_;
    std::map<std::string, Machine> machines_;
    std::map<Link, Dial> dials_;
    Time now_{0};
    std::uint32_t rolls_ = 0;
    std::uint32_t links_made_ = 0;
};

}  // namespace gabion::net
