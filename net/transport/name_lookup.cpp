#include "net/transport/name_lookup.hpp"

#include <thread>

#include <enet/enet.h>

namespace gabion::net {

Result<UdpEndpoint> look_up_now(const Address& address) {
    ENetAddress found{ENET_HOST_ANY, address.port};
    if (!address.host.empty() && enet_address_set_host(&found, address.host.c_str()) != 0)
        return fail("no host called {} can be found", in_quotes(address.host));
    return UdpEndpoint{ENET_NET_TO_HOST_32(found.host), address.port};
}

NameLookup::NameLookup(const Address& address, bool is_confined) {
    std::promise<Result<UdpEndpoint>> answer;
    outcome_ = answer.get_future().share();
    const std::optional<UdpEndpoint> known =
        address.host == "localhost" ? UdpEndpoint{kLoopbackIp, address.port} : address.endpoint();
    if (is_confined && !(known && is_loopback(known->ip)))
        answer.set_value(
            fail("{} cannot be reached from loopback, to which this game is bound", in_quotes(address.host)));
    else if (known)
        answer.set_value(*known);
    else
        // It is left to finish by itself, so that nobody has to wait for it even to give it up.
        std::thread([address, answer = std::move(answer)]() mutable {
            answer.set_value(look_up_now(address));
        }).detach();
}

std::optional<Result<UdpEndpoint>> NameLookup::outcome() const {
    if (outcome_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    return outcome_.get();
}

}  // namespace gabion::net
