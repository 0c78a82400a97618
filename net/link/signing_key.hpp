// Proving a seat's token or a password without sending it.
//
// A token or password is the seed of an Ed25519 key pair, and only the public key is ever stored in a match or sent.
// The secret is proved by signing both ends' ephemeral keys. The link's packet keys come from the same two, so a peer
// that passes a proof on from one link to another can send nothing in its owner's name.
#pragma once

#include <string_view>

#include "net/platform/random.hpp"
#include "net/protocol/messages.hpp"
#include "sim/core/result.hpp"

namespace gabion::net {

/// What a proof signs.
struct Transcript {
    EphemeralKey verifier{};
    EphemeralKey signer{};

    [[nodiscard]] std::string bytes() const {
        return std::string(verifier.begin(), verifier.end()).append(signer.begin(), signer.end());
    }
};

/// What a signature proves. It is signed too, so that one proof cannot stand in for another.
enum class Proves : std::uint8_t { token, password };
GABION_NAMES(Proves, "token", "password");

class SigningKey {
public:
    explicit SigningKey(const Token& token);
    /// Stretched by Argon2id, so it takes a moment.
    [[nodiscard]] static Result<SigningKey> of_password(std::string_view password, const Salt& salt);

    [[nodiscard]] const Key& key() const { return key_; }
    [[nodiscard]] Signature sign(Proves what, const Transcript& transcript) const;

private:
    Key key_{};
    std::array<std::uint8_t, 64> private_{};
};

[[nodiscard]] bool verify_signature(const Signature& signature, Proves what, const Transcript& transcript,
                                    const Key& key);
/// An empty password makes a lock that lets anybody in. Two locks with one salt can be tried with one proof.
[[nodiscard]] Result<Lock> make_password_lock(std::string_view password, const Salt& salt = new_salt());

}  // namespace gabion::net
