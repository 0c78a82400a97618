#include "net/relay/relay_server.hpp"

#include <bit>
#include <set>

#include "net/platform/random.hpp"
#include "net/protocol/invite.hpp"

namespace gabion::net {

RelayServer::RelayServer(SendDatagram send, RelayLimits limits) : send_(std::move(send)), limits_(limits) {
    fill_randomly(cookie_key_);
}

std::uint64_t RelayServer::cookie_for(UdpEndpoint address, const RoomId& room) const {
    const std::string bytes = address.text().append(room.begin(), room.end());
    return std::bit_cast<std::array<std::uint64_t, 2>>(hash_with(cookie_key_, "cookie", bytes))[0] | 1U;
}

RelayServer::Budget& RelayServer::budget_of(Ipv4 ip, Time now) {
    const Budget fresh{RateLimiter(limits_.requests), RateLimiter(limits_.packets), RateLimiter(limits_.bytes), now};
    Budget& budget = budgets_.try_emplace(ip, fresh).first->second;
    budget.used_at = now;
    return budget;
}

void RelayServer::receive(UdpEndpoint from, std::string_view bytes, Time now) {
    std::optional<RelayPacket> packet = RelayPacket::read(bytes);
    if (!packet) return;
    if (packet->kind == RelayPacket::Kind::enter) return enter(from, *packet, now);
    const auto sender = members_.find(from);
    if (sender == members_.end() || sender->second.cookie != packet->cookie) return;
    if (packet->kind == RelayPacket::Kind::data)
        forward(from, sender->second.room, std::move(*packet), now);
    else if (packet->kind == RelayPacket::Kind::leave)
        remove(from);
}

bool RelayServer::has_room(UdpEndpoint address, const RoomId& room) const {
    std::set<RoomId> games{room};
    std::size_t members = 1;
    for (auto each = members_.lower_bound({address.ip, 0}); each != members_.end() && each->first.ip == address.ip;
         ++each) {
        games.insert(each->second.room);
        ++members;
    }
    const auto found = rooms_.find(room);
    return games.size() <= limits_.games_each && members <= limits_.members_each &&
           (found != rooms_.end() ? found->second.size() < kMostInRoom : rooms_.size() < limits_.games);
}

void RelayServer::enter(UdpEndpoint from, const RelayPacket& packet, Time now) {
    const std::uint64_t cookie = cookie_for(from, packet.room);
    if (packet.cookie != cookie)
        return send_(from, RelayPacket{RelayPacket::Kind::challenge, cookie, packet.room}.bytes());
    if (!budget_of(from.ip, now).requests.spend(now)) return;
    if (const auto known = members_.find(from); known != members_.end() && known->second.room == packet.room) {
        known->second.heard_at = now;
        return send_members(from);
    }
    remove(from);
    if (!has_room(from, packet.room)) return send_(from, RelayPacket{RelayPacket::Kind::full, cookie}.bytes());
    members_.emplace(from, Member{packet.room, cookie, now});
    std::vector<UdpEndpoint>& room = rooms_[packet.room];
    figures_.games += room.empty() ? 1 : 0;
    room.push_back(from);
    for (const UdpEndpoint member : room) send_members(member);
}

void RelayServer::forward(UdpEndpoint from, const RoomId& room, RelayPacket packet, Time now) {
    const auto receiver = members_.find(packet.endpoints.front());
    Budget& budget = budget_of(from.ip, now);
    if (receiver == members_.end() || receiver->second.room != room || receiver->first == from ||
        !budget.packets.spend(now) || !budget.bytes.spend(now, std::ssize(packet.payload))) {
        ++figures_.dropped;
        return;
    }
    packet.cookie = receiver->second.cookie;
    packet.endpoints.front() = from;
    send_(receiver->first, packet.bytes());
    ++figures_.packets;
    figures_.bytes += packet.payload.size();
}

void RelayServer::send_members(UdpEndpoint to) {
    const Member& member = members_.at(to);
    RelayPacket packet{RelayPacket::Kind::members, member.cookie, {}, {to}};
    for (const UdpEndpoint other : rooms_.at(member.room)) {
        if (other != to) packet.endpoints.push_back(other);
    }
    send_(to, packet.bytes());
}

void RelayServer::remove(UdpEndpoint address) {
    const auto member = members_.find(address);
    if (member == members_.end()) return;
    const auto room = rooms_.find(member->second.room);
    std::erase(room->second, address);
    if (room->second.empty()) rooms_.erase(room);
    members_.erase(member);
}

void RelayServer::forget_silent(Time now) {
    std::vector<UdpEndpoint> silent;
    for (const auto& [address, member] : members_) {
        if (now - member.heard_at > kForgetAfter) silent.push_back(address);
    }
    for (const UdpEndpoint address : silent) remove(address);
    std::erase_if(budgets_, [&](const auto& entry) { return now - entry.second.used_at > limits_.bytes.refill; });
}

void serve_datagrams(RelayServer& relay, const UdpSocket& socket, Time now, Time longest) {
    constexpr std::int32_t kMostAtOnce = 1000;
    socket.wait(longest);
    for (std::int32_t count = 0; count < kMostAtOnce; ++count) {
        const std::optional<Datagram> datagram = socket.receive(kLargestDatagram + RelayPacket::kDataOverhead);
        if (!datagram) return;
        relay.receive(datagram->from, datagram->bytes, now);
    }
}

}  // namespace gabion::net
