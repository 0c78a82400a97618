#include "net/link/signing_key.hpp"

#include <sodium.h>

namespace gabion::net {
namespace {

std::vector<std::uint8_t> signed_bytes(Proves what, const Transcript& transcript) {
    const std::string text = fmt::format("gabion {}\n{}", name_of(what), transcript.bytes());
    return {text.begin(), text.end()};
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

Signature SigningKey::sign(Proves what, const Transcript& transcript) const {
    const std::vector<std::uint8_t> bytes = signed_bytes(what, transcript);
    Signature signature{};
    crypto_sign_detached(signature.data(), nullptr, bytes.data(), bytes.size(), private_.data());
    return signature;
}

bool verify_signature(const Signature& signature, Proves what, const Transcript& transcript, const Key& key) {
    start_sodium();
    const std::vector<std::uint8_t> bytes = signed_bytes(what, transcript);
    return crypto_sign_verify_detached(signature.data(), bytes.data(), bytes.size(), key.data()) == 0;
}

Result<Lock> make_password_lock(std::string_view password, const Salt& salt) {
    if (password.empty()) return Lock{};
    return SigningKey::of_password(password, salt).map([&](const SigningKey& secret) {
        return Lock{salt, secret.key()};
    });
}

}  // namespace gabion::net
