// Encrypting and authenticating packets.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gabion::net {

/// For one direction of one link.
struct PacketKey {
    /// The bytes that `encrypt` adds.
    static constexpr std::size_t kOverhead = 16;

    std::array<std::uint8_t, 32> key{};

    /// ChaCha20-Poly1305. No two packets may share a number.
    [[nodiscard]] std::string encrypt(std::uint64_t number, bool is_reliable, std::string_view packet) const;
    /// Returns nothing if the packet was changed, or was not made with this key and that number for that channel.
    [[nodiscard]] std::optional<std::string> decrypt(std::uint64_t number, bool is_reliable,
                                                     std::string_view encrypted) const;
};

struct PacketKeys {
    PacketKey incoming;
    PacketKey outgoing;
};

}  // namespace gabion::net
