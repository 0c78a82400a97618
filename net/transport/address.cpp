#include "net/transport/address.hpp"

#include <charconv>

namespace gabion::net {

Result<Address> Address::parse(std::string_view text, std::uint16_t default_port) {
    const std::vector<std::string_view> parts = split(trimmed(text), ':');
    if (parts.size() > 2)
        return fail("{} is not an address: Gabion uses IPv4 addresses and host names, as HOST or HOST:PORT",
                    in_quotes(text));
    Address address{std::string(parts[0]), default_port};
    if (address.host.empty()) return fail("the address names no host");
    if (parts.size() == 1) return address;
    const char* end = parts[1].data() + parts[1].size();
    const auto [stop, error] = std::from_chars(parts[1].data(), end, address.port);
    if (error != std::errc() || stop != end || address.port == 0)
        return fail("{} is not a port: expected 1 to 65535", in_quotes(parts[1]));
    return address;
}

bool Address::is_private() const {
    const std::vector<std::string_view> parts = split(host, '.');
    if (parts.size() != 4) return false;
    std::int32_t second = -1;
    std::from_chars(parts[1].data(), parts[1].data() + parts[1].size(), second);
    return parts[0] == "10" || parts[0] == "127" || (parts[0] == "192" && second == 168) ||
           (parts[0] == "172" && second >= 16 && second < 32) || (parts[0] == "100" && second >= 64 && second < 128) ||
           (parts[0] == "169" && second == 254);
}

}  // namespace gabion::net
