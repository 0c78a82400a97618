// A copy of a replay that is fit to be given to strangers.
#pragma once

#include "sim/persist/record_reader.hpp"

namespace gabion::persist {

/// The intact part of a replay, without its chat, pings and drawings. It stays in the format in which it was recorded.
[[nodiscard]] Result<std::string> without_chat(std::unique_ptr<std::istream> replay);

}  // namespace gabion::persist
