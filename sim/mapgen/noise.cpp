#include "sim/mapgen/noise.hpp"

namespace gabion::mapgen {
namespace {

std::int32_t blend(std::int32_t a, std::int32_t b, Fixed toward_b) { return a + toward_b.of(b - a); }

template <class Cell>
std::int32_t bilinear(const Grid<Cell>& grid, TilePos cell, Fixed across, Fixed down) {
    const auto at = [&](TilePos step) { return grid[grid.bounds().clamp(cell + step)]; };
    return blend(blend(at({0, 0}), at({1, 0}), across), blend(at({0, 1}), at({1, 1}), across), down);
}

Fixed eased(Fixed t) { return t * t * (Fixed::whole(3) - t * 2); }

}  // namespace

Relief noise(const Dice& dice, Purpose purpose, std::uint32_t layer, std::int32_t size, std::int32_t wavelength,
             std::int32_t octaves) {
    auto sum = Relief::filled(size, size);
    for (std::int32_t octave = 0; octave < octaves; ++octave) {
        const std::int32_t spacing = std::max(2, wavelength / 2 >> octave);
        auto lattice = Relief::filled(size / spacing + 3, size / spacing + 3);
        for (const TilePos point : lattice.bounds()) {
            lattice[point] = dice.roll({octave}, static_cast<std::uint32_t>(lattice.index(point)), purpose, layer)
                                 .below(kNoisePeak) /
                             (1 + 2 * octave * octave);
        }
        // Shifting each octave keeps their lattices from lining up.
        const TilePos shift{octave * 5 % spacing, octave * 3 % spacing};
        for (const TilePos tile : sum.bounds()) {
            const TilePos at = tile + shift;
            sum[tile] +=
                bilinear(lattice, {at.x / spacing, at.y / spacing}, eased(Fixed::ratio(at.x % spacing, spacing)),
                         eased(Fixed::ratio(at.y % spacing, spacing)));
        }
    }
    stretch(sum, 0, kNoisePeak);
    return sum;
}

Relief resampled(const Heightmap& source, std::int32_t size) {
    auto result = Relief::filled(size, size);
    for (const TilePos tile : result.bounds()) {
        if (source.width < size || source.height < size) {
            const Fixed x = Fixed::ratio(std::int64_t{tile.x} * (source.width - 1), size - 1);
            const Fixed y = Fixed::ratio(std::int64_t{tile.y} * (source.height - 1), size - 1);
            result[tile] = bilinear(source, {x.of(1), y.of(1)}, x - Fixed::whole(x.of(1)), y - Fixed::whole(y.of(1)));
            continue;
        }
        const TileRect area{{tile.x * source.width / size, tile.y * source.height / size},
                            {(tile.x + 1) * source.width / size - 1, (tile.y + 1) * source.height / size - 1}};
        std::int64_t sum = 0;
        for (const TilePos pixel : area) sum += source[pixel];
        result[tile] = static_cast<std::int32_t>(sum / area.area());
    }
    return result;
}

void stretch(Relief& relief, std::int32_t least, std::int32_t most) {
    const auto [low, high] = std::minmax_element(relief.cells.begin(), relief.cells.end());
    const std::int64_t floor = *low;
    const std::int64_t range = *high - floor;
    for (std::int32_t& value : relief.cells) {
        value = least +
                static_cast<std::int32_t>(range == 0 ? (most - least) / 2 : (value - floor) * (most - least) / range);
    }
}

std::int32_t quantile(const Relief& relief, Fixed share) {
    std::vector<std::int32_t> values = relief.cells;
    if (share >= kOne) return *std::max_element(values.begin(), values.end()) + 1;
    const auto nth = values.begin() + share.of(std::ssize(values));
    std::nth_element(values.begin(), nth, values.end());
    return *nth;
}

}  // namespace gabion::mapgen
