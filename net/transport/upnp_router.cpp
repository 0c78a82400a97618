#include <array>

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>

#include "net/transport/router.hpp"

namespace gabion::net {
namespace {

class UpnpRouter final : public Router {
public:
    UpnpRouter() = default;
    UpnpRouter(const UpnpRouter&) = delete;
    UpnpRouter& operator=(const UpnpRouter&) = delete;
    ~UpnpRouter() override { FreeUPNPUrls(&urls_); }

    bool find(const std::string& bind) {
        constexpr int kWaitMilliseconds = 2000;
        constexpr unsigned char kHops = 2;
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
        return found > 0 && data_.first.servicetype[0] != '\0';
    }

    Result<Ipv4> outside_ip() override {
        if (UPNPIGD_IsConnected(&urls_, &data_) == 0) return fail("the router says that it is not connected");
        std::array<char, 40> outside{};
        UPNP_GetExternalIPAddress(urls_.controlURL, data_.first.servicetype, outside.data());
        if (const std::optional<Ipv4> ip = parse_ip(outside.data())) return *ip;
        return fail("the router would not give its outside address");
    }

    Result<std::uint16_t> forward(std::uint16_t port) override {
        constexpr int kOnlyPermanentLeases = 725;
        const std::string number = fmt::to_string(port);
        const auto add = [&](const std::string& lease) {
            return UPNP_AddPortMapping(urls_.controlURL, data_.first.servicetype, number.c_str(), number.c_str(),
                                       own_.data(), "Gabion", "UDP", nullptr, lease.c_str());
        };
        int answer = add(fmt::to_string(kPortLease.count()));
        if (answer == kOnlyPermanentLeases) answer = add("0");
        if (answer == UPNPCOMMAND_SUCCESS) return port;
        return fail("the router refused, with error {}{}", answer,
                    strupnperror(answer) != nullptr ? fmt::format(" ({})", strupnperror(answer)) : "");
    }

    void release(std::uint16_t port) override {
        UPNP_DeletePortMapping(urls_.controlURL, data_.first.servicetype, fmt::to_string(port).c_str(), "UDP", nullptr);
    }

private:
    UPNPUrls urls_{};
    IGDdatas data_{};
    std::array<char, 64> own_{};
};

}  // namespace

std::unique_ptr<Router> find_upnp_router(const std::string& bind) {
    auto router = std::make_unique<UpnpRouter>();
    return router->find(bind) ? std::move(router) : nullptr;
}

}  // namespace gabion::net
