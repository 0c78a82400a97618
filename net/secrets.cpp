#include "net/secrets.hpp"

#include <sodium.h>

#include "sim/core/assert.hpp"

namespace gabion::net {
namespace {

void start_sodium() {
    static const int kStarted = sodium_init();
    GABION_ASSERT(kStarted >= 0);
}

template <class Bytes>
Bytes random_bytes() {
    start_sodium();
    Bytes bytes{};
    randombytes_buf(&bytes, sizeof bytes);
    return bytes;
}

}  // namespace

Token new_token() { return random_bytes<Token>(); }
Nonce new_nonce() { return random_bytes<Nonce>(); }
std::uint64_t new_match_id() { return random_bytes<std::uint64_t>() | 1U; }

Secret::Secret(const Token& token) {
    start_sodium();
    crypto_sign_seed_keypair(key_.data(), private_.data(), token.data());
}

Result<Secret> Secret::of_password(std::string_view password, const Salt& salt) {
    // These are part of the protocol, so a host cannot ask a joiner for more.
    constexpr unsigned kPasses = 3;
    constexpr std::size_t kMemory = std::size_t{32} << 20U;
    start_sodium();
    Token seed{};
    if (crypto_pwhash(seed.data(), seed.size(), password.data(), password.size(), salt.data(), kPasses, kMemory,
                      crypto_pwhash_ALG_ARGON2ID13) != 0)
        return fail("there is not enough memory to work on the password");
    return Secret(seed);
}

Signature Secret::answer(const Nonce& challenge) const {
    Signature signature{};
    crypto_sign_detached(signature.data(), nullptr, challenge.data(), challenge.size(), private_.data());
    return signature;
}

bool proves(const Signature& answer, const Nonce& challenge, const Key& key) {
    start_sodium();
    return crypto_sign_verify_detached(answer.data(), challenge.data(), challenge.size(), key.data()) == 0;
}

Result<Lock> lock_for(std::string_view password) {
    if (password.empty()) return Lock{};
    const auto salt = random_bytes<Salt>();
    return Secret::of_password(password, salt).map([&](const Secret& secret) { return Lock{salt, secret.key()}; });
}

}  // namespace gabion::net
