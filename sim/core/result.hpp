// How bad outside input is reported: a value, or a sentence that names the cause.
#pragma once

#include <string>

#include <tl/expected.hpp>

#include "sim/core/text.hpp"

namespace gabion {

template <class T>
using Result = tl::expected<T, std::string>;
using Status = Result<void>;

template <class... Parts>
[[nodiscard]] tl::unexpected<std::string> fail(const Parts&... parts) {
    return tl::unexpected<std::string>(cat(parts...));
}

}  // namespace gabion

/// Returns from the calling function with the error of a failed `Result`.
#define GABION_TRY(result) \
    if (const auto& tried = (result); !tried) return ::gabion::fail(tried.error())
