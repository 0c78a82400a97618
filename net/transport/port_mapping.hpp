// Asking the router to forward the game's port, by UPnP or else NAT-PMP. It is done only on request.
#pragma once

#include <future>
#include <optional>
#include <string>
#include <thread>

#include "net/transport/address.hpp"

namespace gabion::net {

/// It works in the background. Destroying it gives the port back.
class PortMapping {
public:
    struct Outcome {
        /// Where the internet reaches this game.
        std::optional<UdpEndpoint> outside{};
        std::string error{};
        /// The router is itself behind NAT, so forwarding the port by hand would not help.
        bool is_behind_carrier = false;
    };

    PortMapping(const std::string& bind, std::uint16_t port);
    PortMapping(const PortMapping&) = delete;
    PortMapping& operator=(const PortMapping&) = delete;
    ~PortMapping();

    /// Returns nothing until the router has answered.
    [[nodiscard]] std::optional<Outcome> outcome() const;

private:
    std::shared_future<Outcome> outcome_;
    std::promise<void> released_;
    std::thread worker_;
};

}  // namespace gabion::net
