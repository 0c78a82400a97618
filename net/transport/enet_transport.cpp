#include "net/transport/enet_transport.hpp"

#include <array>
#include <cerrno>
#include <map>
#include <system_error>

#include <enet/enet.h>

namespace gabion::net {
namespace {

constexpr std::size_t kMostLinks = 160;
constexpr enet_uint8 kUnreliableChannel = 0;
constexpr enet_uint8 kReliableChannel = 1;

Result<ENetAddress> resolve(const Address& address, Lookup lookup) {
    ENetAddress resolved{ENET_HOST_ANY, address.port};
    const auto set_host = lookup == Lookup::names_too ? enet_address_set_host : enet_address_set_host_ip;
    if (!address.host.empty() && set_host(&resolved, address.host.c_str()) != 0)
        return fail("no host called {} can be found", in_quotes(address.host));
    return resolved;
}

Address address_of(const ENetAddress& address) {
    std::array<char, 64> host{};
    enet_address_get_host_ip(&address, host.data(), host.size());
    return {host.data(), address.port};
}

class EnetTransport final : public Transport {
public:
    explicit EnetTransport(ENetHost* host) : host_(host) {
        host_->checksum = enet_crc32;
        host_->maximumPacketSize = 2 * kLargestPacket;
        host_->maximumWaitingData = 256 * kLargestPacket;
        // One address cannot take every link.
        host_->duplicatePeers = kMostLinks / 2;
    }
    EnetTransport(const EnetTransport&) = delete;
    EnetTransport& operator=(const EnetTransport&) = delete;
    ~EnetTransport() override {
        enet_host_flush(host_);
        for (const auto& [link, peer] : peers_) enet_peer_disconnect_now(peer, 0);
        enet_host_destroy(host_);
    }

    Result<LinkId> dial(const Address& address, Lookup lookup) override {
        const bool confined = address_of(host_->address).is_loopback();
        const auto resolved = resolve(address, confined && !address.is_loopback() ? Lookup::numbers_only : lookup);
        if (confined && (!resolved || !address_of(*resolved).is_loopback()))
            return fail("{} cannot be reached from loopback, to which this game is bound", in_quotes(address.host));
        GABION_TRY(resolved);
        ENetPeer* peer = enet_host_connect(host_, &*resolved, 2, 0);
        if (peer == nullptr) return fail("there is no room for another connection");
        return link_of(peer);
    }

    void send(LinkId link, std::string_view bytes, bool reliable) override {
        const auto peer = peers_.find(link);
        if (peer == peers_.end()) return;
        ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(),
                                                reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
        if (enet_peer_send(peer->second, reliable ? kReliableChannel : kUnreliableChannel, packet) != 0)
            enet_packet_destroy(packet);
    }

    void hang_up(LinkId link) override {
        const auto peer = peers_.find(link);
        if (peer == peers_.end()) return;
        enet_peer_disconnect_now(peer->second, 0);
        peers_.erase(peer);
    }

    std::vector<TransportEvent> poll() override {
        constexpr std::size_t kMostAtOnce = 4096;
        std::vector<TransportEvent> arrivals;
        ENetEvent event{};
        // A failed send to one peer ends a round early, and must not keep the others from being read.
        for (std::size_t errors = 0; arrivals.size() < kMostAtOnce && errors < kMostLinks;) {
            const int served = enet_host_service(host_, &event, 0);
            if (served == 0) break;
            if (served < 0) {
                ++errors;
                continue;
            }
            const LinkId link = link_of(event.peer);
            if (event.type == ENET_EVENT_TYPE_CONNECT) {
                // ENet's throttle drops unreliable packets just when the link is slow and they are needed most.
                enet_peer_throttle_configure(event.peer, 5000, 2, 0);
                arrivals.push_back({TransportEvent::Kind::opened, link, {}});
            } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
                arrivals.push_back({event.channelID == kReliableChannel ? TransportEvent::Kind::reliable
                                                                        : TransportEvent::Kind::unreliable,
                                    link,
                                    std::string(event.packet->data, event.packet->data + event.packet->dataLength)});
                enet_packet_destroy(event.packet);
            } else {
                peers_.erase(link);
                arrivals.push_back({TransportEvent::Kind::closed, link, {}});
            }
        }
        return arrivals;
    }

    void flush() override { enet_host_flush(host_); }
    [[nodiscard]] Address remote_address(LinkId link) const override {
        return peers_.contains(link) ? address_of(peers_.at(link)->address) : Address{};
    }

    [[nodiscard]] Address local_address(LinkId link) const override {
        ENetAddress own = host_->address;
        if (own.host == ENET_HOST_ANY && peers_.contains(link)) {
            // Connecting a datagram socket sends nothing, and shows which interface would be used.
            const ENetSocket trial = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
            if (enet_socket_connect(trial, &peers_.at(link)->address) == 0) enet_socket_get_address(trial, &own);
            enet_socket_destroy(trial);
        }
        return address_of({own.host, host_->address.port});
    }

    [[nodiscard]] TrafficCounters traffic() const override { return {host_->totalSentData, host_->totalReceivedData}; }

private:
    LinkId link_of(ENetPeer* peer) {
        for (const auto& [link, known] : peers_) {
            if (known == peer) return link;
        }
        // ENet's own timeouts drop live links under heavy loss. The sessions keep a timer of their own.
        enet_peer_timeout(peer, 1024, 120'000, 120'000);
        enet_peer_ping_interval(peer, 10'000);
        return peers_.emplace(LinkId{++links_made_}, peer).first->first;
    }

    ENetHost* host_;
    std::map<LinkId, ENetPeer*> peers_;
    std::uint32_t links_made_ = 0;
};

}  // namespace

Result<std::unique_ptr<Transport>> open_enet(const Address& bind) {
    static const int kStarted = enet_initialize();
    if (kStarted != 0) return fail("the network cannot be started");
    const auto resolved = resolve(bind, Lookup::names_too);
    GABION_TRY(resolved);
    ENetHost* host = enet_host_create(&*resolved, kMostLinks, 2, 0, 0);
    if (host != nullptr) return std::make_unique<EnetTransport>(host);
    if (errno == EADDRINUSE)
        return fail("port {} is already in use; stop what is using it, or choose another", bind.port);
    return fail("cannot listen on {}: {}", bind.text(), std::generic_category().message(errno));
}

}  // namespace gabion::net
