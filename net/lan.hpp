// Finding games on the local network. A host broadcasts a notice every second, and never reads this port.
#pragma once

#include <map>

#include "net/transport.hpp"
#include "sim/core/fields.hpp"

namespace gabion::net {

constexpr std::uint16_t kNoticePort = 27416;

struct Notice {
    std::uint32_t protocol = 0;
    std::uint32_t rules = 0;
    std::uint64_t match = 0;
    std::uint16_t port = 0;
    std::string host{};
    std::string scenario{};
    std::uint8_t players = 0;
    bool started = false;
    bool locked = false;
    GABION_FIELDS(protocol, rules, match, port, host, scenario, players, started, locked);

    [[nodiscard]] std::string summary() const;
};

class Socket {
public:
    Socket();
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;
    ~Socket();
    [[nodiscard]] int handle() const { return handle_; }

private:
    int handle_;
};

/// With a loopback address for `bind` nothing leaves loopback. With none, it goes out on every network.
void announce(const Notice& notice, const std::string& bind, std::uint16_t port = kNoticePort);
/// This machine's addresses on its networks, or just the one that it is bound to.
[[nodiscard]] std::vector<std::string> own_addresses(const std::string& bind);

class Lookout {
public:
    struct Sighting {
        Notice notice;
        Address address;
        Time heard_at;
    };

    [[nodiscard]] Status listen(const std::string& bind, std::uint16_t port = kNoticePort);
    /// The games heard of in the last few seconds.
    [[nodiscard]] std::vector<Sighting> games(Time now);

private:
    Socket socket_;
    std::map<std::uint64_t, Sighting> heard_;
};

}  // namespace gabion::net
