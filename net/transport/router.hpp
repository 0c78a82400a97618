// The two ways of asking a home router to forward a UDP port. Every call may block for a few seconds.
#pragma once

#include <chrono>
#include <memory>

#include "net/transport/address.hpp"

namespace gabion::net {

/// A lease runs out by itself if the game is killed.
constexpr std::chrono::seconds kPortLease{3600};

class Router {
public:
    Router() = default;
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;
    virtual ~Router() = default;

    [[nodiscard]] virtual Result<Ipv4> outside_ip() = 0;
    /// Takes or renews a lease. Returns the outside port, which may not be the one asked for.
    [[nodiscard]] virtual Result<std::uint16_t> forward(std::uint16_t port) = 0;
    virtual void release(std::uint16_t port) = 0;
};

// Each returns null if no router answers.
[[nodiscard]] std::unique_ptr<Router> find_upnp_router(const std::string& bind);
[[nodiscard]] std::unique_ptr<Router> find_nat_pmp_router();

}  // namespace gabion::net
