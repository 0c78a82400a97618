#include "net/transport/port_mapping.hpp"

#include <array>

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>

namespace gabion::net {
namespace {

/// A lease runs out by itself if the game is killed, and is renewed well before that while it runs.
constexpr const char* kLeaseSeconds = "3600";
constexpr std::chrono::minutes kRenewal{20};

class Router {
public:
    Router() = default;
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;
    ~Router() { FreeUPNPUrls(&urls_); }

    Status find(const std::string& bind) {
        constexpr int kWaitMilliseconds = 2000;
        constexpr unsigned char kHops = 2;
        if (Address{bind}.is_loopback()) return fail("the game is bound to loopback, where there is no router");
        int error = 0;
        UPNPDev* devices = upnpDiscover(kWaitMilliseconds, bind.empty() ? nullptr : bind.c_str(), "",
                                        UPNP_LOCAL_PORT_ANY, 0, kHops, &error);
#if MINIUPNPC_API_VERSION >= 18
        const int found =
            UPNP_GetValidIGD(devices, &urls_, &data_, own_.data(), static_cast<int>(own_.size()), nullptr, 0);
#else
        const int found = UPNP_GetValidIGD(devices, &urls_, &data_, own_.data(), static_cast<int>(own_.size()));
#endif
        freeUPNPDevlist(devices);
        return found > 0 && data_.first.servicetype[0] != '\0' ? Status() : fail("no router answered to UPnP");
    }

    Result<Address> forward(std::uint16_t port) {
        constexpr int kOnlyPermanentLeases = 725;
        const std::string number = fmt::to_string(port);
        const auto add = [&](const char* lease) {
            return UPNP_AddPortMapping(urls_.controlURL, data_.first.servicetype, number.c_str(), number.c_str(),
                                       own_.data(), "Gabion", "UDP", nullptr, lease);
        };
        int answer = add(kLeaseSeconds);
        if (answer == kOnlyPermanentLeases) answer = add("0");
        if (answer != UPNPCOMMAND_SUCCESS)
            return fail("the router refused, with error {}{}", answer,
                        strupnperror(answer) != nullptr ? fmt::format(" ({})", strupnperror(answer)) : "");
        std::array<char, 40> outside{};
        UPNP_GetExternalIPAddress(urls_.controlURL, data_.first.servicetype, outside.data());
        Address address{printable(outside.data()), port};
        if (!address.host.empty() && !address.is_private()) return address;
        release(port);
        return address.host.empty()
                   ? fail("the router would not give its outside address")
                   : fail("the router's outside address, {}, is itself behind another router", address.host);
    }

    void release(std::uint16_t port) {
        UPNP_DeletePortMapping(urls_.controlURL, data_.first.servicetype, fmt::to_string(port).c_str(), "UDP", nullptr);
    }

private:
    UPNPUrls urls_{};
    IGDdatas data_{};
    std::array<char, 64> own_{};
};

}  // namespace

PortMapping::PortMapping(const std::string& bind, std::uint16_t port) {
    std::promise<Result<Address>> answer;
    outcome_ = answer.get_future().share();
    worker_ = std::thread([bind, port, answer = std::move(answer), released = released_.get_future()]() mutable {
        Router router;
        const auto address = router.find(bind).and_then([&] { return router.forward(port); });
        answer.set_value(address.map_error(
            [&](const std::string& cause) { return fmt::format("{}; forward UDP port {} by hand", cause, port); }));
        if (!address) return;
        while (released.wait_for(kRenewal) == std::future_status::timeout) std::ignore = router.forward(port);
        router.release(port);
    });
}

PortMapping::~PortMapping() {
    released_.set_value();
    worker_.join();
}

std::optional<Result<Address>> PortMapping::outcome() const {
    return outcome_.wait_for(std::chrono::seconds(0)) == std::future_status::ready ? std::optional(outcome_.get())
                                                                                   : std::nullopt;
}

}  // namespace gabion::net
