#include "sim/terrain/crater.hpp"

#include "sim/game/edit.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/ceilings.hpp"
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

/// Whether to lose its top voxel would thin the roof or the shoulder of a dugout that is proof against shells.
bool shields_a_dugout(const Game& game, TilePos tile) {
    bool shields = false;
    game.caches.tiles.hollows.for_each_in(TileRect::around(tile, 1), [&](TilePos near, const Hollow& hollow) {
        const Millimetres left = game.top(tile) - kVoxelHeight - Millimetres{hollow.ceiling};
        shields = shields || (is_shellproof(game, beneath(near)) && left < game.tuning().shellproof);
    });
    return shields;
}

/// Takes the top voxel off, and returns how much debris that makes.
Millimetres break_up(Game& game, TilePos tile) { return remove_voxel(game, tile, kCratered) ? kVoxelHeight : 0_mm; }

/// Blows out the part of the tile that lies inside the bowl, and returns how much that was.
Millimetres blow_out(Game& game, TilePos tile, Millimetres burst_height, Millimetres depth) {
    Millimetres moved = -shift_debris(game, tile, -depth);
    // Hard ground uses up more of the blast, and a burst on a wall's face does not take the whole wall.
    Millimetres force = depth - moved;
    while (force > 0_mm && game.top(tile) - kVoxelHeight / 2 > burst_height - depth &&
           game.top(tile) <= burst_height + depth) {
        const Fixed softness = game.rules[game.caches.tiles.soil[tile]].blast_harm;
        if (force * softness < kVoxelHeight / 2 || shields_a_dugout(game, tile) || break_up(game, tile) == 0_mm) break;
        force -= kVoxelHeight * (kOne / softness);
        moved += kVoxelHeight;
    }
    return moved;
}

void slump_walls(Game& game, const Blast& blast, Millimetres radius) {
    const TilePos centre = blast.at.tile();
    for (const TilePos tile : game.near(centre, radius / kTileSide)) {
        if (!within(centre, tile, radius)) continue;
        slump_into(game, tile, game.tuning().slump * (kOne - share(distance(centre, tile), radius)), Purpose::slump,
                   blast.source);
    }
}

void heap_evenly(Game& game, std::vector<TilePos> rim, TilePos centre, Millimetres thrown) {
    if (rim.empty()) rim.push_back(centre);
    for (auto left = static_cast<std::int32_t>(rim.size()); const TilePos tile : rim) {
        const Millimetres portion = thrown / left--;
        heap_debris(game, tile, portion);
        thrown -= portion;
    }
}

Millimetres depth_of(const Game& game, const Blast& blast) {
    return std::max(0_mm, game.ground(blast.at.tile()) - blast.at.z);
}

}  // namespace

void slump_into(Game& game, TilePos tile, Fixed chance, Purpose purpose, std::uint32_t source) {
    const Millimetres sheer = kVoxelHeight * 2;
    for (std::uint32_t way = 0; way < kSides.size() && game.sunken(tile); ++way) {
        const TilePos wall = tile + kSides[way];
        if (!game.on_map(wall) || game.top(wall) - game.ground(tile) <= sheer || is_revetted(game, wall)) continue;
        if (!game.rules[game.caches.tiles.soil[wall]].loose ||
            !game.roll(tile, purpose, source * 4 + way).under(chance))
            continue;
        // The brow of a gallery is timbered as it is dug.
        if (!game.is_underground(beneath(wall)) && !shields_a_dugout(game, wall))
            heap_debris(game, tile, break_up(game, wall));
    }
}

Millimetres heave_radius(const Game& game, const Blast& blast) {
    const std::int64_t reach = game.rules[blast.weapon].blast_radius.value;
    const std::int64_t depth = depth_of(game, blast).value;
    return {static_cast<std::int32_t>(depth < reach ? isqrt(reach * reach - depth * depth) : 0)};
}

void heave(Game& game, const Blast& blast) {
    constexpr Millimetres kRimWidth = 3000_mm;
    const WeaponDef& weapon = game.rules[blast.weapon];
    if (weapon.blast_radius == 0_mm) return;
    const TilePos centre = blast.at.tile();
    const Millimetres radius = heave_radius(game, blast);
    // A charge that is barely covered spends most of itself on the air.
    const Fixed tamping = std::min(kOne, share((depth_of(game, blast) + kTileSide) * 2, weapon.blast_radius));
    const Millimetres deepest = weapon.crater_depth * (share(radius, weapon.blast_radius) * tamping);

    std::vector<std::pair<TilePos, Millimetres>> bowl;
    std::vector<TilePos> rim;
    std::vector<TilePos> galleries;
    for (const TilePos tile : game.near(centre, (weapon.blast_radius + kRimWidth) / kTileSide)) {
        if (const Millimetres far = distance(centre, tile); far < radius)
            bowl.emplace_back(tile, game.ground(tile) - deepest * (kOne - share(far, radius) * share(far, radius)));
        else if (far < radius + kRimWidth)
            rim.push_back(tile);
        if (game.is_underground(beneath(tile)) &&
            distance_from(blast, game.on_surface(beneath(tile))) < weapon.blast_radius)
            galleries.push_back(tile);
    }
    for (const TilePos tile : galleries) fall_in(game, tile);
    Millimetres thrown;
    for (const auto& [tile, floor] : bowl) {
        thrown -= shift_debris(game, tile, std::min(0_mm, floor - game.ground(tile)));
        while (game.ground(tile) - kVoxelHeight / 2 > floor && break_up(game, tile) > 0_mm) thrown += kVoxelHeight;
        game.world.land.marks[tile] |= kScorched;
        game.caches.hashes.mark(tile);
    }
    heap_evenly(game, std::move(rim), centre, thrown);
}

void carve_crater(Game& game, const Blast& blast) {
    const WeaponDef& weapon = game.rules[blast.weapon];
    const TilePos centre = blast.at.tile();
    if (weapon.crater_depth == 0_mm || game.is_underground(game.place_at(blast.at)) ||
        blast.at.z - game.ground(centre) > weapon.crater_depth)
        return;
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
            game.caches.hashes.mark(tile);
        } else if (within(centre, tile, radius + kTileSide * 3 / 2)) {
            rim.push_back(tile);
        }
    }
    heap_evenly(game, std::move(rim), centre, thrown);
    slump_walls(game, blast, std::max(weapon.blast_radius, radius));
}

}  // namespace gabion::terrain
