// Asking the router to forward the game's port, through miniupnpc. It is done only on request.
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
    PortMapping(const std::string& bind, std::uint16_t port);
    PortMapping(const PortMapping&) = delete;
    PortMapping& operator=(const PortMapping&) = delete;
    ~PortMapping();

    /// Where the internet reaches this game, or why it does not. Nothing until the router has answered.
    [[nodiscard]] std::optional<Result<Address>> outcome() const;

private:
    std::shared_future<Result<Address>> outcome_;
    std::promise<void> released_;
    std::thread worker_;
};

}  // namespace gabion::net
