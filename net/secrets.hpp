// Seat tokens and passwords, on libsodium.
//
// Each is the seed of an Ed25519 key pair. Only the public key is ever stored in a match or sent, and the secret is
// proved by signing the other end's random challenge.
#pragma once

#include <string_view>

#include "sim/core/result.hpp"
#include "sim/world/match.hpp"

namespace gabion::net {

using Token = std::array<std::uint8_t, 32>;
using Nonce = std::array<std::uint8_t, 16>;
using Signature = std::array<std::uint8_t, 64>;

[[nodiscard]] Token new_token();
[[nodiscard]] Nonce new_nonce();
[[nodiscard]] std::uint64_t new_match_id();

class Secret {
public:
    explicit Secret(const Token& token);
    /// Stretched by Argon2id, so it takes a moment.
    [[nodiscard]] static Result<Secret> of_password(std::string_view password, const Salt& salt);

    [[nodiscard]] const Key& key() const { return key_; }
    [[nodiscard]] Signature answer(const Nonce& challenge) const;

private:
    Key key_{};
    std::array<std::uint8_t, 64> private_{};
};

[[nodiscard]] bool proves(const Signature& answer, const Nonce& challenge, const Key& key);
/// An empty password makes an open lock.
[[nodiscard]] Result<Lock> lock_for(std::string_view password);

}  // namespace gabion::net
