// Values that nobody can guess, from libsodium's generator.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "sim/match/match.hpp"

namespace gabion::net {

/// The secret that holds a seat. It is the seed of a `SigningKey`, and never leaves its machine.
using Token = std::array<std::uint8_t, 32>;

/// Must come before any other use of libsodium. Further calls do nothing.
void start_sodium();

[[nodiscard]] Token new_token();
[[nodiscard]] Salt new_salt();
[[nodiscard]] InviteSecret new_invite_secret();
/// Never 0.
[[nodiscard]] std::uint64_t new_match_id();

void fill_randomly(std::span<std::uint8_t> bytes);

}  // namespace gabion::net
