#include "net/transport/relay_client.hpp"

namespace gabion::net {

void RelayClient::start(const Address& relay, const RoomId& room, bool is_confined) {
    contact_.start(relay, is_confined);
    room_ = room;
    members_.clear();
}

void RelayClient::update(Time now, const SendDatagram& send) {
    if (contact_.is_due(now)) send(*contact_.server(), RelayPacket{RelayPacket::Kind::enter, cookie_, room_}.bytes());
}

std::optional<RelayPacket> RelayClient::receive(std::string_view bytes) {
    std::optional<RelayPacket> packet = RelayPacket::read(bytes);
    if (!packet) return std::nullopt;
    if (packet->kind == RelayPacket::Kind::challenge && packet->room == room_ &&
        std::exchange(cookie_, packet->cookie) != packet->cookie)
        contact_.ask_again_at_once();
    if (packet->cookie != cookie_ || cookie_ == 0) return std::nullopt;
    if (packet->kind == RelayPacket::Kind::full)
        contact_.note_refusal(fmt::format("{} is full, or has too many games from here", contact_.server()->text()));
    if (packet->kind == RelayPacket::Kind::members) {
        contact_.note_answer(packet->endpoints.front());
        members_.assign(packet->endpoints.begin() + 1, packet->endpoints.end());
    }
    return packet->kind == RelayPacket::Kind::data ? packet : std::nullopt;
}

void RelayClient::forward(UdpEndpoint to, std::string_view bytes, const SendDatagram& send) const {
    if (contact_.server())
        send(*contact_.server(), RelayPacket{RelayPacket::Kind::data, cookie_, {}, {to}, bytes}.bytes());
}

void RelayClient::leave(const SendDatagram& send) const {
    if (contact_.is_answering()) send(*contact_.server(), RelayPacket{RelayPacket::Kind::leave, cookie_}.bytes());
}

}  // namespace gabion::net
