// Finds installed fonts, through fontconfig.
#pragma once

#include <string>

namespace gabion::render {

/// The file of the installed font that comes nearest to a fontconfig pattern. Empty if ImGui could not read it.
[[nodiscard]] std::string font_file(const std::string& wanted);

}  // namespace gabion::render
