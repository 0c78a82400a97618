// Figures and lists as the player reads them.
#pragma once

#include "sim/core/decimal.hpp"
#include "sim/rules/rules.hpp"

namespace gabion::render {

inline std::string capitalised(std::string_view text) {
    std::string words(text);
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] = static_cast<char>(words[0] - 'a' + 'A');
    return words;
}

/// Such as 3:07, for minutes and seconds or for hours and minutes.
inline std::string clock_text(std::int32_t count) {
    return fmt::format("{}{}{}", count / 60, count % 60 < 10 ? ":0" : ":", count % 60);
}
inline std::string duration_text(Tick time) { return clock_text(time / kSecond); }
/// To the nearest five centimetres.
inline std::string length_text(Millimetres length) { return metres_text(50_mm * ((length + 25_mm) / 50_mm)) + " m"; }

template <class Def>
std::string amounts_text(const Rules& rules, const std::vector<Amount<Def>>& amounts, std::int32_t times = 1) {
    std::string text;
    for (const auto& [kind, count] : amounts)
        text += fmt::format("{}{} × {}", text.empty() ? "" : ", ", count * times, lowered(rules[kind].name));
    return text;
}

inline std::string with_spaces(std::string_view name) {
    std::string words(name);
    std::replace(words.begin(), words.end(), '_', ' ');
    return words;
}

}  // namespace gabion::render
