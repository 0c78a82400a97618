// How bad outside input is reported: a value, or a sentence that names the cause.
#pragma once

#include <string>

#include <tl/expected.hpp>

#include "sim/core/text.hpp"

namespace gabion {

template <class T>
using Result = tl::expected<T, std::string>;
using Status = Result<void>;

[[nodiscard]] inline tl::unexpected<std::string> fail(std::string cause) {
    return tl::unexpected<std::string>(std::move(cause));
}

/// The format is checked when compiled, so no text from outside can ever be one.
template <class First, class... Rest>
[[nodiscard]] tl::unexpected<std::string> fail(fmt::format_string<const First&, const Rest&...> format,
                                               const First& first, const Rest&... rest) {
    return fail(fmt::format(format, first, rest...));
}

}  // namespace gabion

/// Returns from the calling function with the error of a failed `Result`.
#define GABION_TRY(result) \
    if (const auto& tried = (result); !tried) return ::tl::make_unexpected(tried.error())
