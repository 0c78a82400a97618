// A name for some bytes that nobody can give to other bytes.
#pragma once

#include <string>
#include <string_view>

namespace gabion::net {

/// BLAKE2b, as 64 hexadecimal digits.
[[nodiscard]] std::string content_hash(std::string_view bytes);

}  // namespace gabion::net
