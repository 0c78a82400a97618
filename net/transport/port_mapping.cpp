#include "net/transport/port_mapping.hpp"

#include "net/transport/router.hpp"

namespace gabion::net {
namespace {

/// Returns the router that has forwarded the port, if one has.
std::unique_ptr<Router> map_port(const std::string& bind, std::uint16_t port, PortMapping::Outcome& outcome) {
    if (Address{bind}.is_loopback()) {
        outcome = {.error = "the game is bound to loopback, where there is no router"};
        return nullptr;
    }
    outcome = {.error = "no router answered to UPnP or NAT-PMP"};
    for (const bool is_upnp : {true, false}) {
        std::unique_ptr<Router> router = is_upnp ? find_upnp_router(bind) : find_nat_pmp_router();
        if (!router) continue;
        const Result<Ipv4> ip = router->outside_ip();
        if (ip && !is_public(*ip)) {
            outcome = {.error = fmt::format("the router's outside address, {}, is not on the internet", format_ip(*ip)),
                       .is_behind_carrier = true};
            return nullptr;
        }
        const auto granted = ip.and_then([&](Ipv4 /*outside*/) { return router->forward(port); });
        outcome =
            granted ? PortMapping::Outcome{UdpEndpoint{*ip, *granted}} : PortMapping::Outcome{.error = granted.error()};
        if (granted) return router;
    }
    return nullptr;
}

}  // namespace

PortMapping::PortMapping(const std::string& bind, std::uint16_t port) {
    std::promise<Outcome> answer;
    outcome_ = answer.get_future().share();
    worker_ = std::thread([bind, port, answer = std::move(answer), released = released_.get_future()]() mutable {
        Outcome outcome;
        const std::unique_ptr<Router> router = map_port(bind, port, outcome);
        answer.set_value(outcome);
        if (!router) return;
        // A renewal that fails leaves the lease as it was, and there is time for several more.
        while (released.wait_for(kPortLease / 6) == std::future_status::timeout) std::ignore = router->forward(port);
        router->release(port);
    });
}

PortMapping::~PortMapping() {
    released_.set_value();
    worker_.join();
}

std::optional<PortMapping::Outcome> PortMapping::outcome() const {
    if (outcome_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    return outcome_.get();
}

}  // namespace gabion::net
