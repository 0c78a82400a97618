#include "net/secrets.hpp"

#include <bit>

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

std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce_for(std::uint64_t number) {
    std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce{};
    for (std::size_t place = 0; place < sizeof number; ++place)
        nonce[place] = static_cast<std::uint8_t>(number >> (8 * place));
    return nonce;
}
std::array<std::uint8_t, sizeof(Question)> bytes_of(const Question& question) {
    return std::bit_cast<std::array<std::uint8_t, sizeof(Question)>>(question);
}

}  // namespace

Token new_token() { return random_bytes<Token>(); }

std::uint64_t new_match_id() { return random_bytes<std::uint64_t>() | 1U; }

std::string Seal::encrypt(std::uint64_t number, std::string_view packet) const {
    static_assert(kOverhead == crypto_aead_chacha20poly1305_ietf_ABYTES);
    std::string sealed(packet.size() + kOverhead, '\0');
    crypto_aead_chacha20poly1305_ietf_encrypt(reinterpret_cast<std::uint8_t*>(sealed.data()), nullptr,
                                              reinterpret_cast<const std::uint8_t*>(packet.data()), packet.size(),
                                              nullptr, 0, nullptr, nonce_for(number).data(), key.data());
    return sealed;
}

std::optional<std::string> Seal::decrypt(std::uint64_t number, std::string_view sealed) const {
    if (sealed.size() < kOverhead) return std::nullopt;
    std::string packet(sealed.size() - kOverhead, '\0');
    const int failed =
        crypto_aead_chacha20poly1305_ietf_decrypt(reinterpret_cast<std::uint8_t*>(packet.data()), nullptr, nullptr,
                                                  reinterpret_cast<const std::uint8_t*>(sealed.data()), sealed.size(),
                                                  nullptr, 0, nonce_for(number).data(), key.data());
    return failed == 0 ? std::optional(std::move(packet)) : std::nullopt;
}

Handshake::Handshake() {
    start_sodium();
    crypto_kx_keypair(nonce_.data(), private_.data());
}

std::optional<Seals> Handshake::agree(const Nonce& his) const {
    Seals seals;
    const auto derive = nonce_ < his ? crypto_kx_client_session_keys : crypto_kx_server_session_keys;
    if (his == nonce_ ||
        derive(seals.incoming.key.data(), seals.outgoing.key.data(), nonce_.data(), private_.data(), his.data()) != 0)
        return std::nullopt;
    return seals;
}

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

Signature Secret::answer(const Question& question) const {
    Signature signature{};
    crypto_sign_detached(signature.data(), nullptr, bytes_of(question).data(), sizeof question, private_.data());
    return signature;
}

bool proves(const Signature& answer, const Question& question, const Key& key) {
    start_sodium();
    return crypto_sign_verify_detached(answer.data(), bytes_of(question).data(), sizeof question, key.data()) == 0;
}

Result<Lock> lock_for(std::string_view password) {
    if (password.empty()) return Lock{};
    const auto salt = random_bytes<Salt>();
    return Secret::of_password(password, salt).map([&](const Secret& secret) { return Lock{salt, secret.key()}; });
}

}  // namespace gabion::net
