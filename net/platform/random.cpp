#include "net/platform/random.hpp"

#include <bit>

#include <sodium.h>

#include "sim/core/assert.hpp"

namespace gabion::net {
namespace {

template <class Bytes>
Bytes random_bytes() {
    std::array<std::uint8_t, sizeof(Bytes)> bytes{};
    fill_randomly(bytes);
    return std::bit_cast<Bytes>(bytes);
}

}  // namespace

void start_sodium() {
    static const int kStarted = sodium_init();
    GABION_ASSERT(kStarted >= 0);
}

void fill_randomly(std::span<std::uint8_t> bytes) {
    start_sodium();
    randombytes_buf(bytes.data(), bytes.size());
}

InviteSecret new_invite_secret() { return random_bytes<InviteSecret>(); }

Token new_token() { return random_bytes<Token>(); }

Salt new_salt() { return random_bytes<Salt>(); }

std::uint64_t new_match_id() { return random_bytes<std::uint64_t>() | 1U; }

}  // namespace gabion::net
