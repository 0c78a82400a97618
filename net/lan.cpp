#include "net/lan.hpp"

#include <system_error>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/protocol.hpp"
#include "sim/persist/codec.hpp"
#include "sim/simulation.hpp"
#include "sim/world/match.hpp"

namespace gabion::net {
namespace {

constexpr std::string_view kNoticeMagic = "GABIONLN";
constexpr std::uint32_t kLoopbackBroadcast = 0x7fffffff;

/// In the machine's own byte order.
struct Network {
    std::uint32_t own = 0;
    std::uint32_t broadcast = 0;
};

sockaddr_in socket_address(std::uint32_t host, std::uint16_t port) { return {AF_INET, htons(port), {htonl(host)}, {}}; }
std::uint32_t host_of(const sockaddr* address) {
    return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
}
std::string dotted(std::uint32_t host) {
    return cat(host >> 24U, '.', host >> 16U & 255U, '.', host >> 8U & 255U, '.', host & 255U);
}

std::vector<Network> networks(const std::string& bind) {
    in_addr bound{};
    if (Address{bind}.is_loopback())
        return {{inet_pton(AF_INET, bind.c_str(), &bound) == 1 ? ntohl(bound.s_addr) : INADDR_LOOPBACK,
                 kLoopbackBroadcast}};
    std::vector<Network> found;
    ifaddrs* all = nullptr;
    if (getifaddrs(&all) != 0) return found;
    const bool any = bind.empty() || bind == "0.0.0.0";
    for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET || (each->ifa_flags & IFF_UP) == 0 ||
            (each->ifa_flags & IFF_BROADCAST) == 0)
            continue;
        const std::uint32_t own = host_of(each->ifa_addr);
        if (any || dotted(own) == bind) found.push_back({own, own | ~host_of(each->ifa_netmask)});
    }
    freeifaddrs(all);
    if (found.empty() && any) found.push_back({INADDR_LOOPBACK, kLoopbackBroadcast});
    return found;
}

bool bind_to(const Socket& socket, std::uint32_t host, std::uint16_t port) {
    const sockaddr_in address = socket_address(host, port);
    return bind(socket.handle(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

}  // namespace

std::string Notice::summary() const {
    const bool fits = protocol == kProtocolVersion && rules == kRulesVersion;
    return cat(host, ": ", scenario, ", ", players, started ? " playing" : " in the lobby",
               locked ? ", with a password" : "", fits ? "" : ", another version");
}

Socket::Socket() : handle_(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
    const int on = 1;
    for (const int option : {SO_BROADCAST, SO_REUSEADDR}) setsockopt(handle_, SOL_SOCKET, option, &on, sizeof on);
}

Socket::~Socket() { close(handle_); }

void announce(const Notice& notice, const std::string& bind, std::uint16_t port) {
    const std::string bytes = cat(kNoticeMagic, persist::encode(notice));
    for (const Network& network : networks(bind)) {
        const Socket socket;
        const sockaddr_in to = socket_address(network.broadcast, port);
        if (bind_to(socket, network.own, 0))
            sendto(socket.handle(), bytes.data(), bytes.size(), 0, reinterpret_cast<const sockaddr*>(&to), sizeof to);
    }
}

std::vector<std::string> own_addresses(const std::string& bind) {
    std::vector<std::string> addresses;
    for (const Network& network : networks(bind)) addresses.push_back(dotted(network.own));
    return addresses;
}

Status Lookout::listen(const std::string& bind, std::uint16_t port) {
    const std::vector<Network> reached = networks(bind);
    if (reached.empty()) return fail("no network of this machine has the address ", in_quotes(bind));
    if (bind_to(socket_, bind.empty() || bind == "0.0.0.0" ? INADDR_ANY : reached.front().broadcast, port)) return {};
    return fail("cannot listen for games on UDP port ", port, ": ", std::generic_category().message(errno));
}

std::vector<Lookout::Sighting> Lookout::games(Time now) {
    constexpr std::size_t kMostGames = 64;
    constexpr std::int32_t kMostAtOnce = 256;
    constexpr Time kForgotten{4000};
    std::erase_if(heard_, [&](const auto& entry) { return now - entry.second.heard_at > kForgotten; });
    for (std::int32_t count = 0; count < kMostAtOnce; ++count) {
        std::array<char, 512> bytes{};
        sockaddr from{};
        socklen_t length = sizeof from;
        const ssize_t size = recvfrom(socket_.handle(), bytes.data(), bytes.size(), 0, &from, &length);
        if (size < 0) break;
        const std::string_view packet(bytes.data(), static_cast<std::size_t>(size));
        auto notice =
            packet.starts_with(kNoticeMagic) ? persist::decode<Notice>(packet.substr(kNoticeMagic.size())) : fail("");
        if (!notice || (heard_.size() >= kMostGames && !heard_.contains(notice->match))) continue;
        for (std::string* text : {&notice->host, &notice->scenario}) *text = shortened(printable(*text), kLongestName);
        heard_.insert_or_assign(notice->match, Sighting{*notice, {dotted(host_of(&from)), notice->port}, now});
    }
    std::vector<Sighting> games;
    games.reserve(heard_.size());
    for (const auto& [match, sighting] : heard_) games.push_back(sighting);
    return games;
}

}  // namespace gabion::net
