#include "sim/persist/transfer.hpp"

#include "sim/persist/migration.hpp"
#include "sim/scenario/setup.hpp"

namespace gabion::persist {
namespace {

/// What both ends know: the recipe, and the encoded world that it makes. Grass is taken to have grown, as it soon does.
Result<std::string> shared_knowledge(const std::string& recipe_bytes) {
    const auto recipe = decode<MapRecipe>(recipe_bytes);
    GABION_TRY(recipe);
    const auto rules = load_rules(recipe->tables);
    const MapSource& source = recipe->source;
    if (!rules || !recipe->terrain || recipe->terrain.value >= rules->maps.rows.size() || source.colonies < 1 ||
        source.colonies > kLastSide.value || source.relief > scenario::kGreatestRelief)
        return fail("its map cannot be generated");
    scenario::Setup setup;
    setup.seed = recipe->seed;
    setup.size = recipe->size;
    setup.map = recipe->terrain;
    setup.relief = source.relief >= 0_mm ? std::optional(source.relief) : std::nullopt;
    setup.rugged = source.is_rugged;
    setup.draws_home = source.draws_home;
    setup.mirrored = source.is_mirrored;
    setup.colonies = source.colonies;
    auto game = scenario::open_game(*rules, setup);
    GABION_TRY(game);
    game->world.land.grass = game->caches.tiles.fertility;
    return recipe_bytes + encode(game->world);
}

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
        const std::int32_t error = static_cast<unsigned char>(bytes[cell]) +
                                   256 * static_cast<unsigned char>(bytes[fog.cells.size() + cell]);
        const auto depth = static_cast<std::uint16_t>(guess_fog(fog, ground, tile) + error - kBias);
        if (depth > kDeepestFog) return fail("its fog is too deep");
        fog[tile] = static_cast<GridMm>(depth);
        ++cell;
    }
    return {};
}

}  // namespace

std::string pack(Snapshot snapshot, const Grid<GridMm>& ground) {
    World& world = snapshot.world;
    Transfer transfer{.recipe = {}, .snapshot = {}, .fog = compress(encode_fog(world.land.fog, ground))};
    std::ranges::fill(world.land.fog.cells, 0);
    const GameSource& source = world.scenario.source;
    const std::string recipe = encode(MapRecipe{snapshot.tables, world.seed, world.bounds().width(), source.terrain, source.map});
    const Result<std::string> known = source.map.colonies > 0 ? shared_knowledge(recipe) : fail("it has no recipe");
    if (known) transfer.recipe = compress(recipe);
    transfer.snapshot = compress(encode(snapshot), known ? *known : std::string_view());
    return encode(transfer);
}

Result<Restored> unpack(std::string_view packed) {
    const auto transfer = decode<Transfer>(packed);
    GABION_TRY(transfer);
    const auto known = transfer->recipe.empty() ? std::string() : decompress(transfer->recipe).and_then(shared_knowledge);
    GABION_TRY(known);
    const auto encoded = decompress(transfer->snapshot, *known);
    GABION_TRY(encoded);
    auto restored = restore_snapshot(*encoded, current_format());
    GABION_TRY(restored);
    const auto fog = decompress(transfer->fog);
    GABION_TRY(fog);
    // No cache depends on the fog.
    GABION_TRY(decode_fog(*fog, restored->game.caches.tiles.ground, restored->game.world.land.fog));
    return restored;
}

}  // namespace gabion::persist
