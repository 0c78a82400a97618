// Values to bytes and back, for the types that some source file has named in a `GABION_CODEC`.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "sim/core/result.hpp"

namespace gabion::persist {

/// Rises with the first change to a stored struct after a release. migration.hpp reads the earlier formats.
constexpr std::uint32_t kFormatVersion = 2;

template <class T>
[[nodiscard]] std::string encode(const T& value);

/// An error here completes a sentence such as "the file is damaged: ...".
template <class T>
[[nodiscard]] Result<T> decode(std::string_view bytes);

}  // namespace gabion::persist
