#include "sim/persist/transfer.hpp"

#include "sim/persist/migration.hpp"
#include "sim/scenario/setup.hpp"

namespace gabion::persist {
namespace {

/// Fog lies nearly level, so its top is guessed from that of the three tiles to the north and west.
std::int32_t guess_fog(const Grid<GridMm>& fog, const Grid<GridMm>& ground, TilePos tile) {
    if (tile.x == 0 || tile.y == 0) return 0;
    const TilePos west = tile - TilePos{1, 0};
    const TilePos north = tile - TilePos{0, 1};
    const TilePos corner = tile - TilePos{1, 1};
    if (fog[west] == fog[corner] && fog[north] == fog[corner]) return fog[corner];
    const auto top = [&](TilePos each) { return fog[each] + ground[each]; };
    return std::max(0, top(west) + top(north) - top(corner) - ground[tile]);
}

/// It keeps the high byte of a small error at 0, whichever its sign.
constexpr std::int32_t kBias = 128;

/// How far out each guess is: all the low bytes, and then all the high ones, which are nearly all 0.
std::string encode_fog(const Grid<GridMm>& fog, const Grid<GridMm>& ground) {
    std::string bytes(2 * fog.cells.size(), '\0');
    for (std::size_t cell = 0; const TilePos tile : fog.bounds()) {
        const auto error = static_cast<std::uint16_t>(fog[tile] - guess_fog(fog, ground, tile) + kBias);
        bytes[fog.cells.size() + cell] = static_cast<char>(error >> 8U);
        bytes[cell++] = static_cast<char>(error);
    }
    return bytes;
}

Status decode_fog(std::string_view bytes, const Grid<GridMm>& ground, Grid<GridMm>& fog) {
    if (bytes.size() != 2 * fog.cells.size()) return fail("its fog does not fit its map");
    for (std::size_t cell = 0; const TilePos tile : fog.bounds()) {
        const std::int32_t error =
            static_cast<unsigned char>(bytes[cell]) + 256 * static_cast<unsigned char>(bytes[fog.cells.size() + cell]);
        const auto depth = static_cast<std::uint16_t>(guess_fog(fog, ground, tile) + error - kBias);
        if (depth > kDeepestFog) return fail("its fog is too deep");
        fog[tile] = static_cast<GridMm>(depth);
        ++cell;
    }
    return {};
}

Result<Game> generate(const MapRecipe& recipe) {
    const auto rules = load_rules(recipe.tables);
    const MapSource& source = recipe.source;
    if (!rules || !rules->maps.holds(recipe.terrain) || (recipe.weather && !rules->weather.holds(recipe.weather)) ||
        source.colonies < 1 || source.colonies > kLastSide.value || source.relief > scenario::kGreatestRelief ||
        recipe.opening_hour < Fixed{} || recipe.opening_hour > kOne)
        return fail("its map cannot be generated");
    scenario::Setup setup;
    setup.seed = recipe.seed;
    setup.size = recipe.size;
    setup.map = recipe.terrain;
    setup.relief = source.relief >= 0_mm ? std::optional(source.relief) : std::nullopt;
    setup.rugged = source.is_rugged;
    setup.draws_home = source.draws_home;
    setup.mirrored = source.is_mirrored;
    setup.colonies = source.colonies;
    setup.scenario.opening_hour = recipe.opening_hour;
    if (recipe.weather) setup.scenario.weather = {recipe.weather};
    return scenario::open_game(*rules, setup);
}

/// What the parts of a transfer are compressed against.
struct Baseline {
    std::string snapshot;
    std::string fog;
};

Result<Baseline> baseline_of(const std::string& recipe) {
    const auto game = decode<MapRecipe>(recipe).and_then(generate);
    GABION_TRY(game);
    const Tiles& tiles = game->caches.tiles;
    // Within minutes the grass is as tall as it can grow.
    const std::string grown_grass(tiles.fertility.cells.begin(), tiles.fertility.cells.end());
    return Baseline{recipe + grown_grass + encode(game->world), encode_fog(game->world.land.fog, tiles.ground)};
}

}  // namespace

std::string pack(Snapshot snapshot, const Grid<GridMm>& ground) {
    World& world = snapshot.world;
    const GameSource& source = world.scenario.source;
    const std::string recipe =
        encode(MapRecipe{.tables = snapshot.tables,
                         .seed = world.seed,
                         .size = world.bounds().width(),
                         .terrain = source.terrain,
                         .source = source.map,
                         .weather = world.tick == 0_ticks ? world.sky.weather : Ref<WeatherDef>{},
                         .opening_hour = world.scenario.opening_hour});
    const Baseline baseline = source.map.colonies > 0 ? baseline_of(recipe).value_or(Baseline{}) : Baseline{};
    const std::string fog = encode_fog(world.land.fog, ground);
    std::ranges::fill(world.land.fog.cells, 0);
    return encode(Transfer{.recipe = baseline.snapshot.empty() ? "" : compress(recipe),
                           .snapshot = compress(encode(snapshot), baseline.snapshot),
                           .fog = compress(fog, baseline.fog)});
}

Result<Restored> unpack(std::string_view packed) {
    const auto transfer = decode<Transfer>(packed);
    GABION_TRY(transfer);
    const auto baseline = transfer->recipe.empty() ? Baseline{} : decompress(transfer->recipe).and_then(baseline_of);
    GABION_TRY(baseline);
    const auto encoded = decompress(transfer->snapshot, baseline->snapshot);
    GABION_TRY(encoded);
    auto restored = restore_snapshot(*encoded, current_format());
    GABION_TRY(restored);
    const auto fog = decompress(transfer->fog, baseline->fog);
    GABION_TRY(fog);
    // No cache depends on the fog.
    GABION_TRY(decode_fog(*fog, restored->game.caches.tiles.ground, restored->game.world.land.fog));
    return restored;
}

}  // namespace gabion::persist
