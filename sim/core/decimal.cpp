#include "sim/core/decimal.hpp"

#include <charconv>
#include <cstdlib>

#include "sim/core/text.hpp"

namespace gabion {

std::optional<Decimal> Decimal::parse(std::string_view text) {
    constexpr std::int64_t kLargest = 1'000'000'000 * kScale;
    constexpr std::size_t kLongest = 64;
    if (text.size() > kLongest) return std::nullopt;
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);

    std::int16_t exponent = 0;
    if (const std::size_t mark = text.find_first_of("eE"); mark != std::string_view::npos) {
        std::string_view power = text.substr(mark + 1);
        if (power.starts_with('+')) power.remove_prefix(1);
        const auto [end, error] = std::from_chars(power.data(), power.data() + power.size(), exponent);
        if (error != std::errc() || end != power.data() + power.size()) return std::nullopt;
        text = text.substr(0, mark);
    }
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::string digits =
        fmt::format("{}{}", text.substr(0, point), text.substr(std::min(point + 1, text.size())));
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos) return std::nullopt;

    const std::int64_t kept = static_cast<std::int64_t>(point) + exponent + 6;
    const auto digit = [&](std::int64_t at) { return at >= 0 && at < std::ssize(digits) ? digits[at] - '0' : 0; };
    std::int64_t value = 0;
    for (std::int64_t at = 0; at < kept; ++at) {
        value = value * 10 + digit(at);
        if (value > kLargest) return std::nullopt;
    }
    if (digit(kept) >= 5) ++value;
    return Decimal{negative ? -value : value};
}

std::string Decimal::text() const {
    const std::int64_t size = std::abs(millionths);
    std::string fraction = std::to_string(kScale + size % kScale).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return fmt::format("{}{}{}{}", millionths < 0 ? "-" : "", size / kScale, fraction.empty() ? "" : ".", fraction);
}

std::int64_t Decimal::scaled(std::int64_t over, std::int64_t under) const {
    const std::int64_t divisor = kScale * under;
    const std::int64_t size = std::abs(millionths);
    const std::int64_t rounded = size / divisor * over + (size % divisor * over + divisor / 2) / divisor;
    return millionths < 0 ? -rounded : rounded;
}

std::string metres_text(Millimetres length) { return Decimal{std::int64_t{length.value} * 1000}.text(); }

}  // namespace gabion
