#include "net/link/packet_key.hpp"

#include <sodium.h>

namespace gabion::net {
namespace {

std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce_for(std::uint64_t number,
                                                                                bool is_reliable) {
    std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce{};
    for (std::size_t place = 0; place < sizeof number; ++place)
        nonce[place] = static_cast<std::uint8_t>(number >> (8 * place));
    nonce.back() = is_reliable ? 1 : 0;
    return nonce;
}

}  // namespace

std::string PacketKey::encrypt(std::uint64_t number, bool is_reliable, std::string_view packet) const {
    static_assert(kOverhead == crypto_aead_chacha20poly1305_ietf_ABYTES);
    std::string encrypted(packet.size() + kOverhead, '\0');
    crypto_aead_chacha20poly1305_ietf_encrypt(reinterpret_cast<std::uint8_t*>(encrypted.data()), nullptr,
                                              reinterpret_cast<const std::uint8_t*>(packet.data()), packet.size(),
                                              nullptr, 0, nullptr, nonce_for(number, is_reliable).data(), key.data());
    return encrypted;
}

std::optional<std::string> PacketKey::decrypt(std::uint64_t number, bool is_reliable,
                                              std::string_view encrypted) const {
    if (encrypted.size() < kOverhead) return std::nullopt;
    std::string packet(encrypted.size() - kOverhead, '\0');
    const int failed = crypto_aead_chacha20poly1305_ietf_decrypt(
        reinterpret_cast<std::uint8_t*>(packet.data()), nullptr, nullptr,
        reinterpret_cast<const std::uint8_t*>(encrypted.data()), encrypted.size(), nullptr, 0,
        nonce_for(number, is_reliable).data(), key.data());
    return failed == 0 ? std::optional(std::move(packet)) : std::nullopt;
}

}  // namespace gabion::net
