#include "net/transport/enet_transport.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <map>
#include <span>
#include <system_error>

#include <enet/enet.h>

#include "net/transport/relay_tunnels.hpp"

namespace gabion::net {
namespace {

constexpr std::size_t kMostLinks = 160;
constexpr enet_uint8 kUnreliableChannel = 0;
constexpr enet_uint8 kReliableChannel = 1;

UdpEndpoint endpoint_of(const ENetAddress& address) { return {ENET_NET_TO_HOST_32(address.host), address.port}; }

ENetAddress enet_address_of(UdpEndpoint endpoint) { return {ENET_HOST_TO_NET_32(endpoint.ip), endpoint.port}; }

bool has_peer_at(const ENetHost& host, UdpEndpoint endpoint) {
    return std::any_of(host.peers, host.peers + host.peerCount, [&](const ENetPeer& peer) {
        return peer.state != ENET_PEER_STATE_DISCONNECTED && endpoint_of(peer.address) == endpoint;
    });
}

/// ENet doubles its wait at each loss of a reliable packet, without limit, and all behind that packet wait too. Under
/// heavy loss some chunk of a large snapshot would then stall for long enough to end the join.
void limit_back_off(ENetPeer& peer) {
    const enet_uint32 longest = 2 * (peer.roundTripTime + 4 * peer.roundTripTimeVariance) + 20;
    ENetList* sent = &peer.sentReliableCommands;
    for (ENetListIterator each = enet_list_begin(sent); each != enet_list_end(sent); each = enet_list_next(each)) {
        auto* command = reinterpret_cast<ENetOutgoingCommand*>(each);
        if (command->roundTripTimeout <= longest) continue;
        command->roundTripTimeout = longest;
        peer.nextTimeout = peer.host->serviceTime;
    }
}

class EnetTransport final : public Transport {
public:
    explicit EnetTransport(ENetHost* host)
        : host_(host), tunnels_(endpoint_of(host->address), [host](UdpEndpoint at) { return has_peer_at(*host, at); }) {
        // ENet adds its checksum to a datagram that it has already filled, and a relay would drop that at every resend.
        host_->mtu = kLargestDatagram - sizeof(enet_uint32);
        for (ENetPeer& peer : std::span(host_->peers, host_->peerCount)) peer.mtu = host_->mtu;
        host_->intercept = [](ENetHost* /*host*/, ENetEvent* /*event*/) { return polling()->intercept() ? 1 : 0; };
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
        drain_tunnels();
        helpers().relay.leave(send_datagram_);
        enet_host_destroy(host_);
    }

    std::optional<Result<Address>> look_up(const Address& address) override {
        const auto found = lookups_.try_emplace(address.text(), address, is_confined()).first->second.outcome();
        return found ? std::optional(found->map(Address::of)) : std::nullopt;
    }

    Result<LinkId> dial(const Address& address) override {
        std::optional<UdpEndpoint> place = address.endpoint();
        if (place && address.is_relayed) place = tunnels_.stand_in_for(*place);
        if (!place || (is_confined() && !is_loopback(place->ip)))
            return fail("{} cannot be dialled from here", address.text());
        const ENetAddress resolved = enet_address_of(*place);
        ENetPeer* peer = enet_host_connect(host_, &resolved, 2, 0);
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
        drain_tunnels();
        peers_.erase(peer);
    }

    std::vector<TransportEvent> poll() override {
        constexpr std::size_t kMostAtOnce = 4096;
        std::vector<TransportEvent> arrivals;
        ENetEvent event{};
        polling() = this;
        for (const auto& [link, peer] : peers_) {
            if (peer->state == ENET_PEER_STATE_CONNECTED) limit_back_off(*peer);
        }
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

    void flush() override {
        enet_host_flush(host_);
        drain_tunnels();
    }

    [[nodiscard]] Address remote_address(LinkId link) const override {
        if (!peers_.contains(link)) return {};
        const UdpEndpoint dialled = endpoint_of(peers_.at(link)->address);
        const std::optional<UdpEndpoint> relayed = tunnels_.peer_behind(dialled);
        Address address = Address::of(relayed.value_or(dialled));
        address.is_relayed = relayed.has_value();
        return address;
    }

    [[nodiscard]] Address local_address(LinkId link) const override {
        ENetAddress own = host_->address;
        if (own.host == ENET_HOST_ANY && peers_.contains(link)) {
            // Connecting a datagram socket sends nothing, and shows which interface would be used.
            const ENetAddress remote = enet_address_of(*remote_address(link).endpoint());
            const ENetSocket trial = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
            if (enet_socket_connect(trial, &remote) == 0) enet_socket_get_address(trial, &own);
            enet_socket_destroy(trial);
        }
        return Address::of(endpoint_of({own.host, host_->address.port}));
    }

    [[nodiscard]] bool is_local(const Address& address) const override {
        const std::optional<UdpEndpoint> place = address.endpoint();
        if (!place || address.is_relayed) return false;
        const auto interfaces = list_interfaces().value_or(std::vector<NetworkInterface>());
        return is_loopback(place->ip) || std::any_of(interfaces.begin(), interfaces.end(), [&](NetworkInterface each) {
                   return each.is_on_network(place->ip);
               });
    }

    void update_helpers(Time now) override {
        helpers().stun.update(now, send_datagram_);
        helpers().relay.update(now, send_datagram_);
    }

    [[nodiscard]] TrafficCounters traffic() const override { return {host_->totalSentData, host_->totalReceivedData}; }

private:
    /// ENet's callback has no room for a pointer of ours.
    static EnetTransport*& polling() {
        thread_local EnetTransport* transport = nullptr;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
        return transport;
    }

    [[nodiscard]] bool is_confined() const { return is_loopback(endpoint_of(host_->address).ip); }

    /// Takes the helpers' datagrams, and unwraps those that are relayed. False for one that ENet is to read.
    bool intercept() {
        const UdpEndpoint from = endpoint_of(host_->receivedAddress);
        const std::string_view bytes(reinterpret_cast<const char*>(host_->receivedData), host_->receivedDataLength);
        if (from != helpers().relay.contact().server()) return helpers().stun.receive(from, bytes);
        const std::optional<RelayPacket> packet = helpers().relay.receive(bytes);
        const auto stand_in = packet ? tunnels_.stand_in_for(packet->endpoints.front()) : std::nullopt;
        if (!stand_in) return true;
        std::memmove(host_->receivedData, packet->payload.data(), packet->payload.size());
        host_->receivedDataLength = packet->payload.size();
        host_->receivedAddress = enet_address_of(*stand_in);
        return false;
    }

    void drain_tunnels() {
        tunnels_.drain(
            [&](UdpEndpoint peer, std::string_view bytes) { helpers().relay.forward(peer, bytes, send_datagram_); });
    }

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
    RelayTunnels tunnels_;
    SendDatagram send_datagram_ = [this](UdpEndpoint to, std::string_view bytes) {
        send_on(static_cast<std::intptr_t>(host_->socket), to, bytes);
    };
    std::map<std::string, NameLookup> lookups_;
    std::map<LinkId, ENetPeer*> peers_;
    std::uint32_t links_made_ = 0;
};

}  // namespace

Result<std::unique_ptr<Transport>> open_enet(const Address& bind) {
    static const int kStarted = enet_initialize();
    if (kStarted != 0) return fail("the network cannot be started");
    const auto resolved = look_up_now(bind).map(enet_address_of);
    GABION_TRY(resolved);
    ENetHost* host = enet_host_create(&*resolved, kMostLinks, 2, 0, 0);
    if (host != nullptr) return std::make_unique<EnetTransport>(host);
    const std::error_code cause = last_socket_error();
    if (cause == std::errc::address_in_use)
        return fail("port {} is already in use; stop what is using it, or choose another", bind.port);
    return fail("cannot listen on {}: {}", bind.text(), cause.message());
}

}  // namespace gabion::net
