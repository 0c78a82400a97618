// A network in memory, with seeded delay, loss, duplication and reordering.
#pragma once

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
};

/// It must outlive its transports.
class MemoryNetwork {
public:
    MemoryNetwork(std::uint64_t seed, Conditions conditions) : dice_(seed), conditions_(conditions) {}

    /// Others dial it by that host name.
    [[nodiscard]] std::unique_ptr<Transport> attach(std::string name);
    void set_time(Time now) { now_ = now; }
    /// Nothing that is sent to or from a machine while it is cut off arrives.
    void cut_off(const std::string& name, bool cut) { machines_[name].cut_off = cut; }

private:
    class Port;
    struct Machine {
        std::multimap<Time, Arrival> inbox;
        /// Who is at the other end of each link.
        std::map<Link, std::string> links;
        /// Reliable packets never overtake one another.
        Time last_reliable{0};
        Traffic traffic;
        bool cut_off = false;
    };

    void carry(Machine& from, Arrival arrival);
    Roll roll() { return dice_.roll({}, rolls_++, Purpose::queue); }

    Dice dice_;
    Conditions conditions_;
    std::map<std::string, Machine> machines_;
    Time now_{0};
    std::uint32_t rolls_ = 0;
    std::uint32_t links_made_ = 0;
};

}  // namespace gabion::net
