#include "net/link/signing_key.hpp"

#include <bit>

#include <sodium.h>

namespace gabion::net {
namespace {

std::array<std::uint8_t, sizeof(Transcript)> bytes_of(const Transcript& transcript) {
    return std::bit_cast<std::array<std::uint8_t, sizeof(Transcript)>>(transcript);
}

}  // namespace

SigningKey::SigningKey(const Token& token) {
    start_sodium();
    crypto_sign_seed_keypair(key_.data(), private_.data(), token.data());
}

Result<SigningKey> SigningKey::of_password(std::string_view password, const Salt& salt) {
    // These are part of the protocol, so a host cannot ask a client for more.
    constexpr unsigned kPasses = 3;
    constexpr std::size_t kMemory = std::size_t{32} << 20U;
    start_sodium();
    Token seed{};
    if (crypto_pwhash(seed.data(), seed.size(), password.data(), password.size(), salt.data(), kPasses, kMemory,
                      crypto_pwhash_ALG_ARGON2ID13) != 0)
        return fail("there is not enough memory to work on the password");
    return SigningKey(seed);
}

Signature SigningKey::sign(const Transcript& transcript) const {
    Signature signature{};
    crypto_sign_detached(signature.data(), nullptr, bytes_of(transcript).data(), sizeof transcript, private_.data());
    return signature;
}

bool verify_signature(const Signature& signature, const Transcript& transcript, const Key& key) {
    start_sodium();
    return crypto_sign_verify_detached(signature.data(), bytes_of(transcript).data(), sizeof transcript, key.data()) ==
           0;
}

Result<Lock> make_password_lock(std::string_view password) {
    if (password.empty()) return Lock{};
    const auto salt = new_salt();
    return SigningKey::of_password(password, salt).map([&](const SigningKey& secret) {
        return Lock{salt, secret.key()};
    });
}

}  // namespace gabion::net
