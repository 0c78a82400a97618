// XXH3, the one hash of checksums, fingerprints and file checks.
#pragma once

#include <cstdint>
#include <string_view>

namespace gabion {

[[nodiscard]] std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

}  // namespace gabion
