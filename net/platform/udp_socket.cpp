#include "net/platform/udp_socket.hpp"

#include <cerrno>
#include <system_error>

#include <enet/enet.h>

namespace gabion::net {
namespace {

ENetAddress to_enet(UdpEndpoint endpoint) { return {ENET_HOST_TO_NET_32(endpoint.ip), endpoint.port}; }

ENetSocket socket_of(std::intptr_t handle) { return static_cast<ENetSocket>(handle); }

ENetSocket create_socket() {
    static const bool kIsStarted = enet_initialize() == 0;
    return kIsStarted ? enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM) : ENET_SOCKET_NULL;
}

}  // namespace

UdpSocket::UdpSocket(Use use) : handle_(create_socket()) {
    constexpr int kBufferBytes = 1 << 20;
    enet_socket_set_option(socket_of(handle_), ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket_of(handle_), ENET_SOCKOPT_RCVBUF, kBufferBytes);
    for (const ENetSocketOption option : {ENET_SOCKOPT_BROADCAST, ENET_SOCKOPT_REUSEADDR})
        enet_socket_set_option(socket_of(handle_), option, use == Use::broadcast ? 1 : 0);
}

void UdpSocket::wait(std::chrono::milliseconds longest) const {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(socket_of(handle_), &condition, static_cast<enet_uint32>(longest.count()));
}

UdpSocket::~UdpSocket() { enet_socket_destroy(socket_of(handle_)); }

Status UdpSocket::bind(UdpEndpoint local) const {
    const ENetAddress address = to_enet(local);
    if (enet_socket_bind(socket_of(handle_), &address) != 0) return fail(last_socket_error().message());
    return {};
}

std::uint16_t UdpSocket::port() const {
    ENetAddress address{};
    enet_socket_get_address(socket_of(handle_), &address);
    return address.port;
}

void send_on(std::intptr_t socket, UdpEndpoint to, std::string_view bytes) {
    const ENetAddress address = to_enet(to);
    // The order of its fields differs between systems.
    ENetBuffer buffer{};
    buffer.data = const_cast<char*>(bytes.data());
    buffer.dataLength = bytes.size();
    enet_socket_send(socket_of(socket), &address, &buffer, 1);
}

std::optional<Datagram> UdpSocket::receive(std::size_t largest) const {
    std::string bytes(largest, '\0');
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    ENetAddress from{};
    const int size = enet_socket_receive(socket_of(handle_), &from, &buffer, 1);
    if (size == 0) return std::nullopt;
    bytes.resize(size > 0 ? static_cast<std::size_t>(size) : 0);
    return Datagram{{ENET_NET_TO_HOST_32(from.host), from.port}, std::move(bytes)};
}

}  // namespace gabion::net
