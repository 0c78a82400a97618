#include "net/link/key_exchange.hpp"

#include <sodium.h>

#include "net/platform/random.hpp"

namespace gabion::net {

KeyExchange::KeyExchange() {
    start_sodium();
    crypto_kx_keypair(ephemeral_key_.data(), private_.data());
}

std::optional<PacketKeys> KeyExchange::agree(const EphemeralKey& remote) const {
    PacketKeys keys;
    const auto derive = ephemeral_key_ < remote ? crypto_kx_client_session_keys : crypto_kx_server_session_keys;
    if (remote == ephemeral_key_ || derive(keys.incoming.key.data(), keys.outgoing.key.data(), ephemeral_key_.data(),
                                           private_.data(), remote.data()) != 0)
        return std::nullopt;
    return keys;
}

}  // namespace gabion::net
