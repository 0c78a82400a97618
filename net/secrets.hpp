// Seat tokens, passwords and the seals on packets, on libsodium.
//
// A token or password is the seed of an Ed25519 key pair, and only the public key is ever stored in a match or sent.
// The secret is proved by signing both ends' nonces, which are X25519 keys made for that link. The same two keys seal
// the link's packets, so whoever passes a proof on from one link to another can say nothing in its owner's name.
#pragma once

#include <optional>
#include <string_view>

#include "sim/core/result.hpp"
#include "sim/world/match.hpp"

namespace gabion::net {

using Token = std::array<std::uint8_t, 32>;
using Nonce = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;

[[nodiscard]] Token new_token();

[[nodiscard]] std::uint64_t new_match_id();

/// For one direction of one link.
struct Seal {
    /// The bytes that `encrypt` adds.
    static constexpr std::size_t kOverhead = 16;

    std::array<std::uint8_t, 32> key{};

    /// ChaCha20-Poly1305. No two packets may share a number.
    [[nodiscard]] std::string encrypt(std::uint64_t number, std::string_view packet) const;
    /// Nothing if it was changed, or was not made with this key and that number.
    [[nodiscard]] std::optional<std::string> decrypt(std::uint64_t number, std::string_view sealed) const;
};

struct Seals {
    Seal incoming;
    Seal outgoing;
};

/// This end's part in one link's exchange of keys.
class Handshake {
public:
    Handshake();

    [[nodiscard]] const Nonce& nonce() const { return nonce_; }
    /// Nothing if his is no key, or is our own.
    [[nodiscard]] std::optional<Seals> agree(const Nonce& his) const;

private:
    Nonce nonce_{};
    std::array<std::uint8_t, 32> private_{};
};

/// What a proof signs.
struct Question {
    Nonce askers{};
    Nonce provers{};
};

class Secret {
public:
    explicit Secret(const Token& token);
    /// Stretched by Argon2id, so it takes a moment.
    [[nodiscard]] static Result<Secret> of_password(std::string_view password, const Salt& salt);

    [[nodiscard]] const Key& key() const { return key_; }
    [[nodiscard]] Signature answer(const Question& question) const;

private:
    Key key_{};
    std::array<std::uint8_t, 64> private_{};
};

[[nodiscard]] bool proves(const Signature& answer, const Question& question, const Key& key);
/// An empty password makes an open lock.
[[nodiscard]] Result<Lock> lock_for(std::string_view password);

}  // namespace gabion::net
