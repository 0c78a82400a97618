// What mass, power and ground let a vehicle do.
#pragma once

#include "sim/map/tiles.hpp"

namespace gabion {

/// Below this, more power gives no more pull.
constexpr Speed kCrawl{1000};

/// Its pull less its drag, as a share of its weight: the slope that it just holds that speed on.
[[nodiscard]] Fixed spare_pull(const Rules& rules, const VehicleDef& def, Kilograms mass, Speed speed,
                               Fixed ground_speed);
/// On level, firm ground.
[[nodiscard]] Speed top_speed(const Rules& rules, const VehicleDef& def, Kilograms mass);

enum class Obstacle : std::uint8_t { none, structure, step, slope, mire, water };

/// The ground as one kind of vehicle finds it.
struct VehicleTerrain {
    const World& world;
    const Rules& rules;
    const Tiles& tiles;
    const VehicleDef& def;

    [[nodiscard]] bool crushes(const Structure& piece) const {
        const Kilograms least = rules[piece.kind].crushed_by;
        return least > Kilograms{} && def.mass >= least;
    }
    /// The height that its wheels or tracks run at, or `kBlocked`.
    [[nodiscard]] GridMm tread(TilePos tile) const;
    /// The share of the ground's speed that water and mud leave it.
    [[nodiscard]] Fixed wet_speed(TilePos tile) const;
    /// What keeps it from standing with its middle on the tile, whichever way it faces.
    [[nodiscard]] Obstacle obstacle(TilePos tile) const;
    [[nodiscard]] GridMm footing(TilePos tile) const {
        return obstacle(tile) == Obstacle::none ? tread(tile) : kBlocked;
    }
    /// How many tiles away a change can alter `footing`.
    [[nodiscard]] std::int32_t reach() const { return std::max(half_width(), half_length()) + 1; }

private:
    [[nodiscard]] std::int32_t half_width() const { return (def.width + kTileSide - 1_mm) / kTileSide / 2; }
    [[nodiscard]] std::int32_t half_length() const { return std::max(1, def.length / kTileSide / 2); }
    [[nodiscard]] GridMm firm(TilePos tile) const;
    [[nodiscard]] Millimetres rise_toward(TilePos tile, TilePos way) const;
};

}  // namespace gabion
