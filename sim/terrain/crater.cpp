#include "sim/terrain/crater.hpp"

#include "sim/game/edit.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/debris.hpp"

namespace gabion::terrain {
namespace {

/// Whether a revetment on or beside the tile holds its earth in place.
bool is_revetted(const Game& game, TilePos tile) {
    const auto boards = [&](TilePos at) {
        const Structure* fitting = game.on_map(at) ? game.piece(on_top(at), Slot::fitting) : nullptr;
        return fitting != nullptr && game.rules[fitting->kind].revets;
    };
    return boards(tile) || std::any_of(kSides.begin(), kSides.end(), [&](TilePos side) { return boards(tile + side); });
}

/// Blows out the part of the tile that lies inside the bowl, and returns how much that was.
Millimetres blow_out(Game& game, TilePos tile, Millimetres burst_height, Millimetres depth) {
    Millimetres moved = -shift_debris(game, tile, -depth);
    // Hard ground uses up more of the blast, and a burst on a wall's face does not take the whole wall.
    Millimetres force = depth - moved;
    while (force > 0_mm && game.top(tile) - kVoxelHeight / 2 > burst_height - depth &&
           game.top(tile) <= burst_height + depth) {
        const Fixed softness = game.rules[game.caches.tiles.soil[tile]].blast_harm;
        if (force * softness < kVoxelHeight / 2 || !remove_voxel(game, tile, kCratered)) break;
        force -= kVoxelHeight * (kOne / softness);
        moved += kVoxelHeight;
    }
    return moved;
}

void slump_walls(Game& game, const Blast& blast, Millimetres radius) {
    const TilePos centre = blast.at.tile();
    const Millimetres sheer = kVoxelHeight * 2;
    for (const TilePos tile : game.near(centre, radius / kTileSide)) {
        if (!game.sunken(tile) || !within(centre, tile, radius)) continue;
        const Fixed chance = game.tuning().slump * (kOne - share(distance(centre, tile), radius));
        for (std::uint32_t way = 0; way < kSides.size(); ++way) {
            const TilePos wall = tile + kSides[way];
            if (!game.on_map(wall) || game.top(wall) - game.ground(tile) <= sheer || is_revetted(game, wall)) continue;
            if (!game.rules[game.caches.tiles.soil[wall]].loose ||
                !game.roll(tile, Purpose::slump, blast.source * 4 + way).under(chance))
                continue;
            if (remove_voxel(game, wall, kCratered)) heap_debris(game, tile, kVoxelHeight);
        }
    }
}

}  // namespace

void carve_crater(Game& game, const Blast& blast) {
    const WeaponDef& weapon = game.rules[blast.weapon];
    const TilePos centre = blast.at.tile();
    if (weapon.crater_depth == 0_mm || blast.at.z - game.ground(centre) > weapon.crater_depth) return;
    const Millimetres radius = std::max(weapon.crater_depth * 3, kTileSide);
    const Millimetres burst_height = game.ground(centre);
    Millimetres thrown;
    std::vector<TilePos> rim;
    for (const TilePos tile : game.near(centre, radius / kTileSide + 2)) {
        if (within(centre, tile, radius - 1_mm)) {
            const Fixed out = share(distance(centre, tile), radius);
            if (!is_revetted(game, tile))
                thrown += blow_out(game, tile, burst_height, weapon.crater_depth * (kOne - out * out));
            game.world.land.grass[tile] = 0;
            game.world.land.marks[tile] |= kScorched;
        } else if (within(centre, tile, radius + kTileSide * 3 / 2)) {
            rim.push_back(tile);
        }
    }
    if (rim.empty()) rim.push_back(centre);
    for (auto left = static_cast<std::int32_t>(rim.size()); const TilePos tile : rim) {
        const Millimetres portion = thrown / left--;
        heap_debris(game, tile, portion);
        thrown -= portion;
    }
    slump_walls(game, blast, std::max(weapon.blast_radius, radius));
}

}  // namespace gabion::terrain
