#include "render/world/ground_painter.hpp"

#include "render/world/ground_detail.hpp"

namespace gabion::render {
namespace {

/// How far beyond a patch the tiles that affect it lie.
constexpr std::int32_t kGroundMargin = 6;
constexpr float kContourMetres = 0.5F;

/// What the ground is like at one place, in a form that can be blended.
struct Sample {
    /// Its alpha is how much of it the sward covers.
    Tint bare{0, 0, 0, 0};
    Tint sward{0, 0, 0, 0};
    /// In metres: the natural height, and what spoil, rubble and craters add to it.
    float natural = 0;
    float heaped = 0;
    float speckle = 0;

    Sample operator+(const Sample& other) const {
        return {bare + other.bare, sward + other.sward, natural + other.natural, heaped + other.heaped,
                speckle + other.speckle};
    }
    Sample operator-(const Sample& other) const { return *this + other * -1; }
    Sample operator*(float factor) const {
        return {bare * factor, sward * factor, natural * factor, heaped * factor, speckle * factor};
    }
};

Sample sample_tile(const Game& game, TilePos tile) {
    const Land& land = game.world.land;
    const MaterialDef& soil = game.rules[game.caches.tiles.soil[tile]];
    const float natural = metres(height_of(land.grade[tile]));
    const float heaped = is_cut(game, tile) ? 0 : metres(game.ground(tile)) - natural;
    const float rubble = ease(0, 0.25F, metres({land.debris[tile]}));
    const float lush = ease(35, 95, real(land.grass[tile]) + 36 * (mottle(corner_of(tile) / 6.F, 1) - 0.5F));
    Tint bare = blend(Tint::of(soil.colour.rgb), kRubble, 0.2F + rubble * 0.6F);
    const Tint sward = blend(blend(kDryGrass, kGrass, 0.3F + 0.7F * lush), bare, (1 - real(soil.speed)) * 1.2F);
    if ((land.marks[tile] & kScorched) != 0) bare = blend(bare, kInk, 0.5F * (1 - ease(0, 30, land.grass[tile])));
    const float light = 0.88F + 0.013F * natural + 0.22F * std::clamp(heaped, -1.F, 0.3F);
    const bool disturbed = game.level(tile) != land.grade[tile];
    return {bare.lit(light).faded(ease(0, 42, land.grass[tile])), sward.lit(light), natural, heaped,
            std::max({rubble, disturbed ? 0.8F : 0.F, soil.loose ? 0.F : 0.5F})};
}

/// Takes the steps out of the voxels' heights.
void smooth_hills(Grid<Sample>& tiles) {
    for (const TilePos step : {TilePos{1, 0}, {0, 1}, {1, 0}, {0, 1}, {1, 0}, {0, 1}}) {
        const Grid<Sample> before = tiles;
        const auto height = [&](TilePos tile) { return before[before.bounds().clamp(tile)].natural; };
        for (const TilePos tile : tiles.bounds())
            tiles[tile].natural = (height(tile - step) + height(tile) + height(tile + step)) / 3;
    }
}

/// A quadratic B-spline through the tiles' middles, which is what makes heaps and craters round.
Sample spline(const Grid<Sample>& tiles, Point at) {
    const TilePos tile = tile_at(at);
    const auto weights = [](float t) { return std::array{(1 - t) * (1 - t) / 2, 0.5F + t * (1 - t), t * t / 2}; };
    const auto across = weights(at.x - real(tile.x));
    const auto down = weights(at.y - real(tile.y));
    Sample sum;
    for (const TilePos step : TileRect{{0, 0}, {2, 2}})
        sum = sum + tiles[tile + step - TilePos{1, 1}] * (across[step.x] * down[step.y]);
    return sum;
}

/// Lit samples, `density` to a tile, from a tile before the patch to a tile beyond. `heaped` now holds the steepness.
Grid<Sample> light_lattice(const Game& game, GroundPatch patch, std::int32_t density) {
    const TileRect area = patch.tiles(kGroundMargin);
    auto tiles = Grid<Sample>::filled(area.width(), area.height());
    for (const TilePos tile : area) tiles[tile - area.low] = sample_tile(game, game.world.bounds().clamp(tile));
    smooth_hills(tiles);

    const std::int32_t side = (patch.side() + 2) * density + 1;
    auto unlit = Grid<Sample>::filled(side, side);
    for (const TilePos node : unlit.bounds())
        unlit[node] = spline(tiles, corner_of(node) / real(density) + Point(kGroundMargin - 1, kGroundMargin - 1));
    Grid<Sample> lit = unlit;
    for (const TilePos node : lit.bounds()) {
        const auto rise = [&](TilePos step) {
            return (unlit[unlit.bounds().clamp(node + step)] - unlit[unlit.bounds().clamp(node - step)]) *
                   (real(density) / 2);
        };
        const Sample east = rise({1, 0});
        const Sample south = rise({0, 1});
        const float facing_the_light = (east.natural + south.natural) * 1.3F + (east.heaped + south.heaped) * 0.7F;
        const float light = 1 + 0.33F * std::tanh(facing_the_light * 1.6F);
        lit[node].bare = lit[node].bare.lit(light);
        lit[node].sward = lit[node].sward.lit(light);
        lit[node].heaped = std::hypot(east.natural, south.natural);
    }
    return lit;
}

Sample bilinear(const Grid<Sample>& lattice, Point at) {
    const TilePos node{static_cast<std::int32_t>(at.x), static_cast<std::int32_t>(at.y)};
    const float across = at.x - real(node.x);
    const Sample* upper = &lattice[node];
    const Sample* lower = upper + lattice.width;
    return blend(blend(upper[0], upper[1], across), blend(lower[0], lower[1], across), at.y - real(node.y));
}

/// Noise that repeats each patch: two parts that roughen borders, a fine grain, and pebbles.
struct Grain {
    Point warp;
    float fine = 0;
    float pebble = 0;
};

const Grid<Grain>& grain() {
    static const Grid<Grain> kGrain = [] {
        auto grid = Grid<Grain>::filled(kPatchPixels, kPatchPixels);
        for (const TilePos pixel : grid.bounds()) {
            const Point at = corner_of(pixel);
            // Mirrored about the middle, so that it meets itself at the edges.
            const Point folded(std::abs(at.x - 127.5F), std::abs(at.y - 127.5F));
            const auto rough = [&](std::int32_t salt) {
                return mottle(folded / 11.F, salt) * 0.6F + mottle(folded / 3.F, salt + 1) * 0.4F - 0.5F;
            };
            const auto stone = [&](Point place) {
                return ease(
                    0.55F, 0.8F,
                    (mottle(turned(place, {0.3F, 0.2F}), 9) + mottle(turned(place, {0.12F, -0.2F}), 10)) * 0.56F);
            };
            grid[pixel] = {{rough(2), rough(4)},
                           scatter(pixel.x, pixel.y) - 0.5F + rough(6),
                           stone(at) - stone(at - Point(1.3F, 1.3F))};
        }
        return grid;
    }();
    return kGrain;
}

}  // namespace

std::uint64_t ground_stamp(const Game& game, GroundPatch patch) {
    const Land& land = game.world.land;
    std::uint64_t stamp = 0;
    for (const TilePos tile : patch.tiles(2).clipped(land.bounds())) {
        for (const std::int32_t part :
             {game.level(tile), (land.debris[tile] + 31) / 32, (land.grass[tile] + 11) / 12, +land.marks[tile]})
            stamp = stamp * 1'000'003 + part;
    }
    return stamp;
}

Grid<sf::Color> paint_ground(const Game& game, GroundPatch patch) {
    const std::int32_t density = std::clamp(patch.detail / 4, 1, 4);
    const Grid<Sample> lattice = light_lattice(game, patch, density);
    const float detail = real(patch.detail);
    const float closeness = detail / 32;
    auto picture = Grid<sf::Color>::filled(kPatchPixels, kPatchPixels, sf::Color::Transparent);
    const TilePos end = game.world.bounds().high + TilePos{1, 1} - patch.origin;
    const Grid<Grain>& noises = grain();
    for (const TilePos pixel :
         picture.bounds().clipped({{0, 0}, {end.x * patch.detail - 1, end.y * patch.detail - 1}})) {
        const Grain& noise = noises[pixel];
        const Point at = middle_of(pixel) / detail + Point(1, 1);
        const Sample here = bilinear(lattice, (at + noise.warp * (0.12F * closeness)) * real(density));
        const float covered =
            blend(here.bare.alpha,
                  ease(0.38F, 0.62F, here.bare.alpha + (noise.warp.x * 0.8F + noise.fine * 0.15F) * closeness), 0.75F);
        // Contours lie half way up a voxel, where the ground really steps.
        const float level = (here.natural + 0.125F) / kContourMetres;
        const float off_contour =
            std::abs(level - std::floor(level + 0.5F)) * kContourMetres / std::max(here.heaped, 0.02F) * detail;
        const float contour = std::max(0.F, 1.2F - off_contour) * 0.11F * (1 - here.speckle);
        picture[pixel] = blend(here.bare, here.sward, covered)
                             .lit(1 - contour + noise.fine * 0.055F +
                                  noise.pebble * here.speckle * (1 - covered) * 0.26F * closeness)
                             .opaque()
                             .colour();
    }
    if (patch.detail >= 32) scatter_growth(game, patch, picture);
    carve_cuts(game, patch, picture);
    return picture;
}

}  // namespace gabion::render
