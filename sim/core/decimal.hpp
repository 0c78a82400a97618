// A written number, held exactly in millionths on its way to a fixed-point or whole unit.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/core/units.hpp"

namespace gabion {

struct Decimal {
    static constexpr std::int64_t kScale = 1'000'000;
    std::int64_t millionths = 0;

    /// Reads `-12.5` or `1.2e3`, up to a thousand million. Digits past the sixth place are rounded.
    [[nodiscard]] static std::optional<Decimal> parse(std::string_view text);
    /// The shortest text that reads back as this number.
    [[nodiscard]] std::string text() const;

    /// This number times `over / under`, to the nearest integer.
    [[nodiscard]] std::int64_t scaled(std::int64_t over, std::int64_t under = 1) const;
    [[nodiscard]] bool is_whole() const { return millionths % kScale == 0; }
    [[nodiscard]] Millimetres as_metres() const { return {static_cast<std::int32_t>(scaled(1000))}; }
    [[nodiscard]] Tick as_seconds() const { return {static_cast<std::int32_t>(scaled(kSecond.value))}; }
    [[nodiscard]] Fixed as_percent() const { return {scaled(Fixed::kScale / 4, 25)}; }

    auto operator<=>(const Decimal&) const = default;
};

/// A length in metres, as it would be written.
[[nodiscard]] std::string metres_text(Millimetres length);

}  // namespace gabion
