// This end's part in agreeing one link's packet keys, by X25519.
#pragma once

#include <optional>

#include "net/link/packet_key.hpp"
#include "net/protocol/messages.hpp"

namespace gabion::net {

class KeyExchange {
public:
    KeyExchange();

    [[nodiscard]] const EphemeralKey& ephemeral_key() const { return ephemeral_key_; }
    /// Returns nothing if `remote` is not a valid key, or is this end's own.
    [[nodiscard]] std::optional<PacketKeys> agree(const EphemeralKey& remote) const;

private:
    EphemeralKey ephemeral_key_{};
    std::array<std::uint8_t, 32> private_{};
};

}  // namespace gabion::net
