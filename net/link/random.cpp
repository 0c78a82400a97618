#include "net/link/random.hpp"

#include <sodium.h>

#include "sim/core/assert.hpp"

namespace gabion::net {
namespace {

template <class Bytes>
Bytes random_bytes() {
    start_sodium();
    Bytes bytes{};
    randombytes_buf(&bytes, sizeof bytes);
    return bytes;
}

}  // namespace

void start_sodium() {
    static const int kStarted = sodium_init();
    GABION_ASSERT(kStarted >= 0);
}

Token new_token() { return random_bytes<Token>(); }

Salt new_salt() { return random_bytes<Salt>(); }

std::uint64_t new_match_id() { return random_bytes<std::uint64_t>() | 1U; }

}  // namespace gabion::net
