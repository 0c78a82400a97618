#include "net/discovery/lan_browser.hpp"

#include "net/discovery/local_networks.hpp"
#include "sim/match/match.hpp"
#include "sim/persist/codec.hpp"

namespace gabion::net {

Status LanBrowser::listen(const std::string& bind, std::uint16_t port) {
    const std::vector<NetworkInterface> interfaces = interfaces_for(bind);
    if (interfaces.empty()) return fail("no network of this machine has the address {}", in_quotes(bind));
    const Status bound = socket_.bind({means_every_interface(bind) ? kAnyIp : interfaces.front().broadcast, port});
    if (!bound) return fail("cannot listen for games on UDP port {}: {}", port, bound.error());
    return {};
}

std::vector<LanGame> LanBrowser::games(Time now) {
    constexpr std::size_t kMostGames = 64;
    constexpr std::size_t kLargestAdvert = 512;
    constexpr std::int32_t kMostAtOnce = 256;
    constexpr Time kForgotten{4000};
    std::erase_if(heard_, [&](const auto& entry) { return now - entry.second.heard_at > kForgotten; });
    for (std::int32_t count = 0; count < kMostAtOnce; ++count) {
        const std::optional<Datagram> datagram = socket_.receive(kLargestAdvert);
        if (!datagram) break;
        if (!datagram->bytes.starts_with(kAdvertMagic)) continue;
        auto advert = persist::decode<LanAdvert>(std::string_view(datagram->bytes).substr(kAdvertMagic.size()));
        if (!advert || (heard_.size() >= kMostGames && !heard_.contains(advert->match))) continue;
        for (std::string* text : {&advert->host, &advert->scenario}) *text = player_text(*text, kLongestName);
        const Address address{format_ip(datagram->from.ip), advert->port};
        heard_.insert_or_assign(advert->match, LanGame{*advert, address, now});
    }
    std::vector<LanGame> games;
    games.reserve(heard_.size());
    for (const auto& [match, game] : heard_) games.push_back(game);
    return games;
}

}  // namespace gabion::net
