#include "net/enet_transport.hpp"

#include <cerrno>
#include <map>
#include <system_error>

#include <enet/enet.h>

namespace gabion::net {
namespace {

constexpr std::size_t kMostLinks = 32;
constexpr enet_uint8 kUnreliableChannel = 0;
constexpr enet_uint8 kReliableChannel = 1;

Result<ENetAddress> resolve(const Address& address) {
    ENetAddress resolved{ENET_HOST_ANY, address.port};
    if (!address.host.empty() && enet_address_set_host(&resolved, address.host.c_str()) != 0) {
        return fail("no host called ", in_quotes(address.host), " can be found");
    }
    return resolved;
}

class EnetTransport final : public Transport {
public:
    explicit EnetTransport(ENetHost* host) : host_(host) {
        host_->checksum = enet_crc32;
        host_->maximumPacketSize = 2 * kLargestPacket;
        host_->maximumWaitingData = 256 * kLargestPacket;
    }
    EnetTransport(const EnetTransport&) = delete;
    EnetTransport& operator=(const EnetTransport&) = delete;
    ~EnetTransport() override {
        enet_host_flush(host_);
        for (const auto& [link, peer] : peers_) enet_peer_disconnect_now(peer, 0);
        enet_host_destroy(host_);
    }

    Result<Link> dial(const Address& address) override {
        const auto resolved = resolve(address);
        GABION_TRY(resolved);
        ENetPeer* peer = enet_host_connect(host_, &*resolved, 2, 0);
        if (peer == nullptr) return fail("there is no room for another connection");
        return link_of(peer);
    }

    void send(Link link, std::string_view bytes, bool reliable) override {
        const auto peer = peers_.find(link);
        if (peer == peers_.end()) return;
        ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(),
                                                reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
        if (enet_peer_send(peer->second, reliable ? kReliableChannel : kUnreliableChannel, packet) != 0)
            enet_packet_destroy(packet);
    }

    void hang_up(Link link) override {
        const auto peer = peers_.find(link);
        if (peer == peers_.end()) return;
        // A peer that has died must not hold its slot for the long timeout.
        enet_peer_timeout(peer->second, 0, 2000, 3000);
        enet_peer_disconnect_later(peer->second, 0);
    }

    std::vector<Arrival> poll() override {
        constexpr std::size_t kMostAtOnce = 4096;
        std::vector<Arrival> arrivals;
        ENetEvent event{};
        while (arrivals.size() < kMostAtOnce && enet_host_service(host_, &event, 0) > 0) {
            const Link link = link_of(event.peer);
            if (event.type == ENET_EVENT_TYPE_CONNECT) {
                // ENet's throttle drops unreliable packets just when the link is slow and they are needed most.
                enet_peer_throttle_configure(event.peer, 5000, 2, 0);
                arrivals.push_back({Arrival::Kind::opened, link, {}});
            } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
                arrivals.push_back(
                    {event.channelID == kReliableChannel ? Arrival::Kind::reliable : Arrival::Kind::unreliable, link,
                     std::string(event.packet->data, event.packet->data + event.packet->dataLength)});
                enet_packet_destroy(event.packet);
            } else {
                peers_.erase(link);
                arrivals.push_back({Arrival::Kind::closed, link, {}});
            }
        }
        return arrivals;
    }

    void flush() override { enet_host_flush(host_); }
    [[nodiscard]] Traffic traffic() const override { return {host_->totalSentData, host_->totalReceivedData}; }

private:
    Link link_of(ENetPeer* peer) {
        for (const auto& [link, known] : peers_) {
            if (known == peer) return link;
        }
        // ENet's own timeouts drop live links under heavy loss. The sessions keep a timer of their own.
        enet_peer_timeout(peer, 1024, 120'000, 120'000);
        return peers_.emplace(Link{++links_made_}, peer).first->first;
    }

    ENetHost* host_;
    std::map<Link, ENetPeer*> peers_;
    std::uint32_t links_made_ = 0;
};

}  // namespace

Result<std::unique_ptr<Transport>> open_enet(const Address& bind) {
    static const int kStarted = enet_initialize();
    if (kStarted != 0) return fail("the network cannot be started");
    const auto resolved = resolve(bind);
    GABION_TRY(resolved);
    ENetHost* host = enet_host_create(&*resolved, kMostLinks, 2, 0, 0);
    if (host != nullptr) return std::make_unique<EnetTransport>(host);
    if (errno == EADDRINUSE)
        return fail("port ", bind.port, " is already in use; stop what is using it, or choose another");
    return fail("cannot listen on ", bind.text(), ": ", std::generic_category().message(errno));
}

}  // namespace gabion::net
