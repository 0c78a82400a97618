#include <thread>

#include <boost/endian/conversion.hpp>
#include <natpmp.h>

#include "net/transport/router.hpp"

namespace gabion::net {
namespace {

class NatPmpRouter final : public Router {
public:
    NatPmpRouter() : is_open_(initnatpmp(&link_, 0, 0) == 0) {}
    NatPmpRouter(const NatPmpRouter&) = delete;
    NatPmpRouter& operator=(const NatPmpRouter&) = delete;
    ~NatPmpRouter() override {
        if (is_open_) closenatpmp(&link_);
    }

    Result<Ipv4> outside_ip() override {
        if (!is_open_ || sendpublicaddressrequest(&link_) < 0 || !await(NATPMP_RESPTYPE_PUBLICADDRESS))
            return fail("the router would not give its outside address");
        return boost::endian::big_to_native(response_.pnu.publicaddress.addr.s_addr);
    }

    Result<std::uint16_t> forward(std::uint16_t port) override {
        const auto lease = static_cast<std::uint32_t>(kPortLease.count());
        if (sendnewportmappingrequest(&link_, NATPMP_PROTOCOL_UDP, port, port, lease) < 0 ||
            !await(NATPMP_RESPTYPE_UDPPORTMAPPING))
            return fail("the router refused, by NAT-PMP");
        return response_.pnu.newportmapping.mappedpublicport;
    }

    void release(std::uint16_t port) override {
        if (sendnewportmappingrequest(&link_, NATPMP_PROTOCOL_UDP, port, 0, 0) >= 0)
            await(NATPMP_RESPTYPE_UDPPORTMAPPING);
    }

private:
    /// The library would go on trying for a minute.
    bool await(std::uint16_t type) {
        constexpr std::chrono::milliseconds kPause{20};
        for (std::chrono::milliseconds left{1500}; left.count() > 0; left -= kPause) {
            const int read = readnatpmpresponseorretry(&link_, &response_);
            if (read != NATPMP_TRYAGAIN) return read == 0 && response_.type == type;
            std::this_thread::sleep_for(kPause);
        }
        return false;
    }

    natpmp_t link_{};
    natpmpresp_t response_{};
    bool is_open_;
};

}  // namespace

std::unique_ptr<Router> find_nat_pmp_router() {
    auto router = std::make_unique<NatPmpRouter>();
    return router->outside_ip() ? std::move(router) : nullptr;
}

}  // namespace gabion::net
