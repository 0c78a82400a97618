#include "render/world/scenery.hpp"

#include "sim/game/nearby.hpp"

namespace gabion::render {
namespace {

Radians heading_to(std::size_t way) { return heading_of(corner_of(kAround[way])); }

/// The side on which the surface is highest.
std::size_t way_up(const Game& game, TilePos tile) {
    const auto height = [&](TilePos side) { return game.surface(on_top(game.world.bounds().clamp(tile + side))); };
    return static_cast<std::size_t>(
        std::max_element(kSides.begin(), kSides.end(), [&](TilePos a, TilePos b) { return height(a) < height(b); }) -
        kSides.begin());
}

bool joins_at(const Game& game, TilePos tile) {
    const Structure* piece = game.on_map(tile) ? game.piece(on_top(tile), Slot::structure) : nullptr;
    return piece != nullptr && (game.rules[piece->kind].joins || game.rules[piece->kind].door);
}

void draw_joined(Batch& batch, const Game& game, const StructureDef& def, TilePos tile, Pose pose, Tint tint) {
    const std::string arm = def.sprite + "_arm";
    for (std::size_t way = 0; way < kAround.size() && batch.atlas().holds(arm); ++way) {
        const bool corner = way >= kSides.size();
        const bool turns_square =
            corner && (joins_at(game, tile + kSides[way - 4]) || joins_at(game, tile + kSides[(way - 3) % 4]));
        if (turns_square || !joins_at(game, tile + kAround[way])) continue;
        const Pose outward{pose.at, heading_to(way)};
        batch.sprite(arm, outward, tint);
        if (corner) batch.sprite(arm, outward.shifted(0.21F), tint);
    }
    batch.sprite(def.sprite, pose, tint);
}

void draw_piece(Batch& batch, const Game& game, const Structure& piece, float opacity) {
    const StructureDef& def = game.rules[piece.kind];
    const float soundness = real(share(piece.health, def.health));
    const float light =
        (0.72F + 0.28F * soundness) * (def.plant ? 0.85F + 0.15F * scatter(piece.place.x, piece.place.y, 2) : 1);
    draw_structure(batch, game, def, piece.place, piece.facing, kPlain.lit(light).faded(opacity));
    if (!def.crop.empty() && piece.is_sown()) {
        const float unripe = std::clamp(real(share(piece.ripe_at() - game.world.tick, def.cycle)), 0.F, 1.F);
        batch.sprite("crop", {middle_of(piece.place), 0, 1.05F - 0.55F * unripe}, kPlain.faded(1 - 0.4F * unripe));
    }
    for (const float worn : {0.75F, 0.4F}) {
        if (soundness < worn && !def.plant)
            batch.sprite("cracks", {middle_of(piece.place), worn * 9 + real(piece.id.index), 0.85F},
                         kPlain.faded(opacity));
    }
}

void draw_shadow(Batch& batch, const Game& game, const Structure& piece) {
    const float reach = std::min(metres(game.top_of(piece) - game.ground(piece.place)) * 0.13F, 0.45F);
    if (reach > 0)
        draw_structure(batch, game, game.rules[piece.kind], piece.place, piece.facing, kShadow, {reach, reach});
}

/// It goes by the tiles, so that a large map costs no more than a small one.
template <class Visit>
void for_each_piece(const Game& game, TileRect area, Visit visit) {
    for (const TilePos tile : area) {
        if (game.caches.tiles.built[tile] == 0) continue;
        for (const Slot slot : kSlots) {
            if (const Structure* piece = game.piece(on_top(tile), slot)) visit(*piece);
        }
    }
}

}  // namespace

void draw_structure(Batch& batch, const Game& game, const StructureDef& def, TilePos tile, std::uint8_t facing,
                    Tint tint, Point offset) {
    Pose pose{middle_of(tile) + offset, real(facing) * kTurn / 8};
    if (def.joins) return draw_joined(batch, game, def, tile, pose, tint);
    if (def.plant) pose.scale = 0.9F + 0.3F * scatter(tile.x, tile.y, 1);
    if (def.vehicle) pose.scale = metres(game.rules[def.vehicle].length) * 0.56F;
    if (def.door && (joins_at(game, tile + kSides[0]) || joins_at(game, tile + kSides[2]))) pose.heading = kTurn / 4;
    if (def.climb > 0_mm) pose.heading = heading_to(way_up(game, tile));
    bool lined = false;
    for (std::size_t way = 0; way < kSides.size() && def.revets; ++way) {
        if (game.top(game.world.bounds().clamp(tile + kSides[way])) <= game.top(tile) + kVoxelHeight) continue;
        batch.sprite(def.sprite, {pose.at, heading_to(way)}, tint);
        lined = true;
    }
    if (!lined) batch.sprite(def.sprite, pose, tint);
}

void draw_scenery(Batch& batch, const Game& game, TileRect area) {
    // Lowest first, so that a floor covers the pillar under it and a wall its floor.
    std::vector<const Structure*> pieces;
    for_each_piece(game, area, [&](const Structure& piece) {
        if (game.rules[piece.kind].slot != Slot::roof) pieces.push_back(&piece);
    });
    const auto rank = [&](const Structure* piece) {
        return std::pair(game.top_of(*piece) - game.top(piece->place), piece->id);
    };
    std::sort(pieces.begin(), pieces.end(), [&](const Structure* a, const Structure* b) { return rank(a) < rank(b); });
    for (const Structure* piece : pieces) draw_shadow(batch, game, *piece);
    for (const Structure* piece : pieces) draw_piece(batch, game, *piece, 1);
    for (const TilePos tile : area) {
        const float growth = real(game.world.land.vines[tile]) / kFullGrown;
        if (growth > 0)
            batch.sprite("vines", {middle_of(tile), scatter(tile.x, tile.y) * kTurn, 0.35F + 0.75F * growth});
    }
    for (const Pile& pile : game.world.piles) {
        if (!area.contains(pile.place)) continue;
        const std::string& sprite = game.rules[pile.goods.kind].sprite;
        const Pose pose{middle_of(pile.place), 0, pile.goods.count < 4 ? 0.7F : 1};
        batch.sprite(sprite, {pose.at + Point(0.06F, 0.06F), 0, pose.scale}, kShadow);
        batch.sprite(sprite, pose);
    }
}

void draw_roofs(Batch& batch, const Game& game, TileRect area, Point cursor) {
    for_each_piece(game, area, [&](const Structure& piece) {
        if (game.rules[piece.kind].slot != Slot::roof) return;
        const bool see_in = game.caches.bodies[piece.place] > 0 || length_of(middle_of(piece.place) - cursor) < 2.5F;
        draw_piece(batch, game, piece, see_in ? 0.35F : 0.92F);
    });
}

void draw_fires(Batch& batch, const Frame& frame, TileRect area, std::vector<Light>& lights) {
    constexpr TilePos kLampsBeyond{12, 12};
    for (const SmokeSource& flare : frame.game.world.flares) {
        lights.push_back({middle_of(flare.tile), metres(frame.game.rules[flare.weapon].light) * 1.35F, 1});
        batch.glow("soft", {middle_of(flare.tile), 0, 1.5F + 0.2F * std::sin(frame.now().count() * 23)},
                   kPlain.faded(0.9F));
    }
    for_each_piece(
        frame.game, TileRect{area.low - kLampsBeyond, area.high + kLampsBeyond}.clipped(frame.game.world.bounds()),
        [&](const Structure& piece) {
            const StructureDef& def = frame.game.rules[piece.kind];
            if (def.light == 0_mm || (!def.fuel.empty() && piece.fuelled_until() <= frame.game.world.tick)) return;
            lights.push_back({middle_of(piece.place), metres(def.light) * 1.35F, 1});
            if (def.fuel.empty()) return;
            const float flicker = std::sin(frame.now().count() * 9);
            batch.sprite("flame", {middle_of(piece.place) - Point(0, 0.15F), flicker * 0.1F, 1.15F + 0.1F * flicker});
        });
    for (const TilePos tile : area) {
        const std::int32_t rounds = frame.game.world.land.fire[tile];
        if (rounds == 0) continue;
        const float size = std::min(1.F, 0.4F + 0.15F * real(rounds));
        lights.push_back({middle_of(tile), 5 * size, 1});
        batch.glow("soft", {middle_of(tile), 0, 2.2F * size}, Tint::of(0xe2672a).faded(0.1F));
        for (std::int32_t tongue = 0; tongue < 3; ++tongue) {
            const auto luck = [&](std::int32_t salt) { return scatter(tile.x, tile.y, tongue * 4 + salt); };
            const float flicker = std::sin(frame.now().count() * (7 + 5 * luck(0)) + luck(1) * kTurn);
            batch.sprite("flame", {corner_of(tile) + Point(luck(2), 0.15F + 0.3F * real(tongue)), flicker * 0.15F,
                                   size * (0.6F + 0.12F * flicker)});
        }
    }
}

}  // namespace gabion::render
