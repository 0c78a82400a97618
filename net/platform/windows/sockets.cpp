// What interfaces.hpp asks of Windows.
#include <array>
#include <span>

#include <winsock2.h>
#include <ws2tcpip.h>

#include "net/platform/interfaces.hpp"

namespace gabion::net {

std::optional<Ipv4> parse_ip(const std::string& text) {
    in_addr parsed{};
    if (inet_pton(AF_INET, text.c_str(), &parsed) != 1) return std::nullopt;
    return ntohl(parsed.s_addr);
}

std::error_code last_socket_error() {
    switch (const int code = WSAGetLastError()) {
        case WSAEADDRINUSE: return std::make_error_code(std::errc::address_in_use);
        case WSAEADDRNOTAVAIL: return std::make_error_code(std::errc::no_such_device_or_address);
        case WSAEACCES: return std::make_error_code(std::errc::permission_denied);
        default: return {code, std::system_category()};
    }
}

std::optional<std::vector<NetworkInterface>> list_interfaces() {
    WSADATA started{};
    if (WSAStartup(MAKEWORD(2, 2), &started) != 0) return std::nullopt;
    std::array<INTERFACE_INFO, 128> all{};
    DWORD bytes = 0;
    const SOCKET asker = socket(AF_INET, SOCK_DGRAM, 0);
    const bool is_listed =
        WSAIoctl(asker, SIO_GET_INTERFACE_LIST, nullptr, 0, all.data(), sizeof all, &bytes, nullptr, nullptr) == 0;
    closesocket(asker);
    WSACleanup();
    if (!is_listed) return std::nullopt;
    std::vector<NetworkInterface> found;
    for (const INTERFACE_INFO& each : std::span(all).first(bytes / sizeof(INTERFACE_INFO))) {
        const Ipv4 own = ntohl(each.iiAddress.AddressIn.sin_addr.s_addr);
        const Ipv4 mask = ntohl(each.iiNetmask.AddressIn.sin_addr.s_addr);
        if ((each.iiFlags & IFF_UP) != 0 && !is_loopback(own))
            found.push_back(
                {.own = own, .broadcast = (each.iiFlags & IFF_BROADCAST) != 0 ? own | ~mask : 0, .mask = mask});
    }
    return found;
}

}  // namespace gabion::net
