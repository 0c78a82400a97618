#include "net/link/content_hash.hpp"

#include <array>

#include <fmt/ranges.h>
#include <sodium.h>

namespace gabion::net {

std::string content_hash(std::string_view bytes) {
    std::array<unsigned char, crypto_generichash_BYTES> hash{};
    crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                       nullptr, 0);
    return fmt::format("{:02x}", fmt::join(hash, ""));
}

}  // namespace gabion::net
