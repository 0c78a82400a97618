// The inner loops of debris, water, fog and grass: plain loops over one row, written for the compiler to vectorise.
//
// Debris, water and fog move as flows across the edges between tiles. Every flow is worked out from the state before
// the sweep, so the result has no direction and no seam, and what leaves one tile is exactly what enters the next.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "sim/map/tiles.hpp"

namespace gabion::terrain {

/// A flow for each edge of a row, with room for the closed edge at either end.
using Flows = std::array<GridMm, kLargestMap + 1>;

struct DebrisRow {
    const GridMm* debris;
    const GridMm* ground;
    const GridMm* dam;
};

struct WaterRow {
    const GridMm* water;
    const GridMm* ground;
    const GridMm* weir;
};

struct FogRow {
    const GridMm* fog;
    const GridMm* ground;
    const std::int16_t* airy;
    [[nodiscard]] FogRow shifted() const { return {fog + 1, ground + 1, airy + 1}; }
};

struct GrassRow {
    /// The row and its neighbours before the sweep. `here` has a spare cell at each end.
    const std::uint8_t* above;
    const std::uint8_t* here;
    const std::uint8_t* below;
    const std::uint8_t* fertility;
    const std::uint8_t* luck;
    /// All bits set on the tiles that this sweep visits.
    const std::uint8_t* visited;
    const GridMm* debris;
};

/// `Build` only tells copies apart, so that a test can compile one without vector instructions and compare.
template <class Build = void>
struct Sweeps {
    /// A tile gives at most a quarter of its debris across each edge. The roundings of its four edges are 0 to 3,
    /// so that the quarters add up to the whole.
    static void debris_flows(DebrisRow a, DebrisRow b, std::int32_t count, GridMm repose, GridMm round_a,
                             GridMm round_b, GridMm* __restrict flows) {
        const auto slide = [repose](GridMm from, GridMm onto, GridMm held, GridMm there, GridMm rounding) {
            const auto drop = std::max(static_cast<GridMm>(from - onto), repose);
            const auto excess = static_cast<GridMm>(static_cast<GridMm>(drop - repose + 7) >> 3);
            const auto most =
                std::min(static_cast<GridMm>(held + rounding), static_cast<GridMm>(kDeepestDebris - there));
            return std::min(excess, static_cast<GridMm>(most >> 2));
        };
        for (std::int32_t x = 0; x < count; ++x) {
            const GridMm ground_a = a.ground[x];
            const GridMm ground_b = b.ground[x];
            const GridMm dam_a = a.dam[x];
            const GridMm dam_b = b.dam[x];
            flows[x] =
                static_cast<GridMm>(slide(ground_a, std::max(ground_b, dam_b), a.debris[x], b.debris[x], round_a) -
                                    slide(ground_b, std::max(ground_a, dam_a), b.debris[x], a.debris[x], round_b));
        }
    }

    /// Sets `bands` to the bits of each depth's band that changed, and returns whether any did.
    static bool move_debris(const GridMm* north, const GridMm* south, const GridMm* sideways, std::int32_t count,
                            GridMm* __restrict debris, GridMm* __restrict ground, GridMm* __restrict bands) {
        GridMm any = 0;
        for (std::int32_t x = 0; x < count; ++x) {
            const auto gain = static_cast<GridMm>(north[x] - south[x] + sideways[x] - sideways[x + 1]);
            const auto after = static_cast<GridMm>(debris[x] + gain);
            bands[x] = static_cast<GridMm>(static_cast<GridMm>(after ^ debris[x]) >> kDebrisBandBits);
            any = static_cast<GridMm>(any | bands[x]);
            debris[x] = after;
            ground[x] = static_cast<GridMm>(ground[x] + gain);
        }
        return any != 0;
    }

    /// A fifth of the difference in level crosses each edge, and at most a quarter of a tile's depth.
    static void water_flows(WaterRow a, WaterRow b, std::int32_t count, GridMm* __restrict flows) {
        for (std::int32_t x = 0; x < count; ++x) {
            const GridMm ground_a = a.ground[x];
            const GridMm ground_b = b.ground[x];
            const GridMm weir_a = a.weir[x];
            const GridMm weir_b = b.weir[x];
            const auto head =
                static_cast<GridMm>(std::max(ground_a, weir_a) + a.water[x] - std::max(ground_b, weir_b) - b.water[x]);
            const auto out = static_cast<GridMm>(a.water[x] >> 2);
            const auto in = static_cast<GridMm>(-(b.water[x] >> 2));
            flows[x] = std::max(std::min(static_cast<GridMm>(head / 5), out), in);
        }
    }

    static void move_water(const GridMm* north, const GridMm* south, const GridMm* sideways, std::int32_t count,
                           GridMm* __restrict water) {
        for (std::int32_t x = 0; x < count; ++x)
            water[x] = static_cast<GridMm>(water[x] + north[x] - south[x] + sideways[x] - sideways[x + 1]);
    }

    /// Leaves `any` other than 0 wherever there is a flow.
    static void note_flows(const GridMm* south, const GridMm* sideways, std::int32_t count, GridMm* __restrict any) {
        for (std::int32_t x = 0; x < count; ++x) any[x] = static_cast<GridMm>(any[x] | south[x] | sideways[x]);
    }

    static void fog_flows(FogRow a, FogRow b, std::int32_t count, GridMm* __restrict flows) {
        for (std::int32_t x = 0; x < count; ++x) {
            const auto head = static_cast<GridMm>(a.ground[x] + a.fog[x] - b.ground[x] - b.fog[x]);
            const auto out = static_cast<GridMm>(a.fog[x] >> 2);
            const auto in = static_cast<GridMm>(-(b.fog[x] >> 2));
            flows[x] =
                static_cast<GridMm>(std::max(std::min(static_cast<GridMm>(head / 8), out), in) & a.airy[x] & b.airy[x]);
        }
    }

    /// `decay` is in 65,536ths. Fog always moves at least a millimetre toward `base`, so it does get there.
    static void move_fog(const Flows& north, const Flows& south, const Flows& sideways, std::int32_t count, GridMm base,
                         std::int16_t decay, const std::int16_t* airy, GridMm* __restrict fog) {
        for (std::int32_t x = 0; x < count; ++x) {
            const auto depth = static_cast<GridMm>(fog[x] + north[x] - south[x] + sideways[x] - sideways[x + 1]);
            const auto lack = static_cast<GridMm>(base - depth);
            const auto drift = static_cast<GridMm>((lack * decay) >> 16);
            const auto after = static_cast<GridMm>(depth + drift + (lack > 0 ? 1 : 0));
            fog[x] = static_cast<GridMm>(std::min(after, kDeepestFog) & airy[x]);
        }
    }

    static void grow_grass(GrassRow row, std::int32_t count, std::uint8_t growth, std::uint8_t seeds_at,
                           GridMm buried_at, std::uint8_t* __restrict grass) {
        using Byte = std::uint8_t;
        const auto mask = [](bool set) { return static_cast<Byte>(set ? 0xff : 0); };
        const auto larger = [](Byte a, Byte b) { return a > b ? a : b; };
        for (std::int32_t x = 0; x < count; ++x) {
            const Byte height = row.here[x];
            const Byte fertility = row.fertility[x];
            const Byte tallest = larger(larger(row.above[x], row.below[x]), larger(row.here[x - 1], row.here[x + 1]));
            const auto rooted = static_cast<Byte>(mask(height > 0) | mask(tallest >= seeds_at));
            const Byte lucky = mask(static_cast<Byte>(row.luck[x] & 127) < fertility);
            const auto grown = static_cast<Byte>(height + (growth & rooted & lucky & row.visited[x]));
            const Byte limit = larger(height, fertility);
            grass[x] = static_cast<Byte>((grown < limit ? grown : limit) & mask(row.debris[x] < buried_at));
        }
    }
};

}  // namespace gabion::terrain
