// The colours of a survey map.
#pragma once

#include <array>

#include "render/paint/measure.hpp"
#include "sim/rules/rules.hpp"
#include "sim/world/seat.hpp"
#include "sim/world/side.hpp"

namespace gabion::render {

/// Red, green, blue and alpha, a byte each.
using Rgba = std::array<std::uint8_t, 4>;

constexpr std::uint8_t byte_of(float share) { return static_cast<std::uint8_t>(std::clamp(share, 0.F, 1.F) * 255); }

/// Each part runs from 0 to 1.
struct Tint {
    float red = 1;
    float green = 1;
    float blue = 1;
    float alpha = 1;

    static constexpr Tint of(std::uint32_t rgb) {
        return {real(rgb >> 16U & 255U) / 255, real(rgb >> 8U & 255U) / 255, real(rgb & 255U) / 255, 1};
    }
    constexpr Tint operator+(Tint other) const {
        return {red + other.red, green + other.green, blue + other.blue, alpha + other.alpha};
    }
    constexpr Tint operator-(Tint other) const { return *this + other * -1; }
    constexpr Tint operator*(float factor) const {
        return {red * factor, green * factor, blue * factor, alpha * factor};
    }
    [[nodiscard]] constexpr Tint lit(float light) const { return {red * light, green * light, blue * light, alpha}; }
    [[nodiscard]] constexpr Tint faded(float share) const { return {red, green, blue, alpha * share}; }
    [[nodiscard]] constexpr Tint opaque() const { return {red, green, blue, 1}; }
    /// As it looks in light of that colour.
    [[nodiscard]] constexpr Tint under(Tint light) const {
        return {red * light.red, green * light.green, blue * light.blue, alpha * light.alpha};
    }
    [[nodiscard]] constexpr Tint with_alpha(float share) const { return {red, green, blue, share}; }
    [[nodiscard]] constexpr Rgba bytes() const { return {byte_of(red), byte_of(green), byte_of(blue), byte_of(alpha)}; }
    /// For blending that takes colours already multiplied by their alpha.
    [[nodiscard]] constexpr Rgba premultiplied() const { return lit(alpha).bytes(); }
    /// For the same blending, to add light and hide nothing.
    [[nodiscard]] constexpr Rgba additive() const { return lit(alpha).faded(0).bytes(); }
};

constexpr Tint kPlain{};
constexpr Tint kGrass = Tint::of(0x6f854a);
constexpr Tint kDryGrass = Tint::of(0xa39a5b);
constexpr Tint kRubble = Tint::of(0x85735c);
constexpr Tint kInk = Tint::of(0x2b2118);
constexpr Tint kFog = Tint::of(0xcdd4d6);
constexpr Tint kWater = Tint::of(0x47788c);
constexpr Tint kGas = Tint::of(0xc3cc4e);
constexpr Tint kNight = Tint::of(0x1c2740);
constexpr Tint kPanel = Tint::of(0x221f1a);
constexpr Tint kText = Tint::of(0xece3cf);
constexpr Tint kFaintText = Tint::of(0xa89f8c);
constexpr Tint kAccent = Tint::of(0xc9973a);
constexpr Tint kDanger = Tint::of(0xe5694f);
constexpr Tint kHealthy = Tint::of(0x8fb35c);
constexpr Tint kFlame = Tint::of(0xffc46b);
constexpr Tint kBlood = Tint::of(0x6e1f18);
constexpr Tint kEmber = Tint::of(0xe2672a);
constexpr Tint kBlueprint = Tint::of(0xd5e6f2);
constexpr Tint kShadow = Tint::of(0x14100c).faded(0.32F);

constexpr Tint tint_of(Colour colour) { return Tint::of(colour.rgb); }

/// They stay apart under each kind of colour blindness, which a test checks.
constexpr Tint tint_of(Side side) {
    return Tint::of(
        std::array<std::uint32_t, kSideCount>{0x13ab67, 0xcf2914, 0x5b63e0, 0xe0c820, 0xe4ebe6}[side.value]);
}

// A faction has colours of its own, for what is worn and for marks on the map.
inline Tint coat_of(const Rules& rules, Side side, Ref<FactionDef> faction) {
    return faction ? tint_of(rules[faction].coat) : tint_of(side);
}
inline Tint banner_of(const Rules& rules, Side side, Ref<FactionDef> faction) {
    return faction ? tint_of(rules[faction].banner) : tint_of(side).lit(1.25F);
}

/// A player's own colour, light enough to write in.
constexpr Tint tint_of(Seat seat) {
    constexpr std::array<std::uint32_t, 8> kColours{0xd5e6f2, 0xffb45c, 0xb79cf0, 0x7fdcc0,
                                                    0xf59bb8, 0xd9e26b, 0x7db8f5, 0xd9b38c};
    return Tint::of(kColours[seat.value % kColours.size()]);
}

}  // namespace gabion::render
