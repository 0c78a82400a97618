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

}  // namespace gabion::net
