#include "sim/terrain/ceilings.hpp"

#include "sim/core/lists.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/debris.hpp"
#include "sim/terrain/fog.hpp"
#include "sim/terrain/support.hpp"

namespace gabion::terrain {
namespace {

/// The most that `MaterialDef::span` can be.
constexpr std::int32_t kWidestSpan = 8;

bool is_propped(const Game& game, TilePos tile) {
    const Structure* prop = game.piece(beneath(tile), Slot::structure);
    return prop != nullptr && game.rules[prop->kind].bears;
}

/// The edge of the map counts as a wall.
bool bears_ceiling(const Game& game, TilePos tile, Millimetres ceiling, const Excavation& more) {
    if (!game.on_map(tile)) return true;
    if (game.is_underground(beneath(tile))) return is_propped(game, tile);
    return !more.contains(tile) && game.top(tile) >= ceiling;
}

/// Tells each colony that knows of a gallery, once for all that begin to creak together.
void warn_of(Game& game, std::span<const TilePos> creaking) {
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        const auto known = std::find_if(creaking.begin(), creaking.end(), [&](TilePos tile) {
            return game.world.land.galleries.find(tile)->is_known_to(side);
        });
        if (known != creaking.end()) game.tell(side, beneath(*known), notice::CeilingCreaks{});
    }
}

}  // namespace

bool is_shellproof(const Game& game, Place place) {
    return game.is_underground(place) && cover_of(game, place) >= game.tuning().shellproof;
}

bool ceiling_stands(const Game& game, TilePos tile, const Excavation& more) {
    const Tuning& tuning = game.tuning();
    const Hollow* dug = more.contains(tile) ? nullptr : game.caches.tiles.gallery(beneath(tile));
    const Millimetres ceiling = dug != nullptr ? Millimetres{dug->ceiling} : height_of(more.at(tile) + kGalleryLevels);
    const Millimetres cover = game.top(tile) - ceiling;
    if (cover < tuning.least_cover) return is_propped(game, tile);
    const Voxel roof = dug != nullptr ? dug->roof : game.world.land.voxels.column(tile)[ceiling / kVoxelHeight];
    const std::int32_t span = roof ? game.rules[roof].span : 1;
    const std::int32_t reach = std::clamp(cover * span / tuning.full_cover, 1, span);
    bool stands = false;
    for (std::int32_t ring = 0; ring <= reach && !stands; ++ring)
        for_each_on_ring(tile, ring,
                         [&](TilePos each) { stands = stands || bears_ceiling(game, each, ceiling, more); });
    return stands;
}

std::vector<TilePos> unsupported_by(const Game& game, const Excavation& more) {
    if (more.empty()) return {};
    std::vector<TilePos> tiles;
    TileRect area{more.begin()->first, more.begin()->first};
    for (const auto& [tile, floor] : more) {
        tiles.push_back(tile);
        area = area.including(tile);
    }
    const TilePos margin{kWidestSpan, kWidestSpan};
    game.caches.tiles.hollows.for_each_in({area.low - margin, area.high + margin},
                                          [&](TilePos tile, const Hollow& hollow) {
                                              if (hollow.is_gallery && ceiling_stands(game, tile))
                                                  tiles.push_back(tile);
                                          });
    sort_unique(tiles);
    std::erase_if(tiles, [&](TilePos tile) { return ceiling_stands(game, tile, more); });
    return tiles;
}

void strain_ceilings(Game& game) {
    if (!is_due(game.world.tick, kSecond, 5)) return;
    std::vector<TilePos> creaking;
    std::vector<TilePos> falling;
    for (auto& [tile, gallery] : game.world.land.galleries.entries) {
        if (ceiling_stands(game, tile)) {
            gallery.falls_at = {};
        } else if (gallery.falls_at == 0_ticks) {
            gallery.falls_at = game.world.tick + game.tuning().creak_time;
            creaking.push_back(tile);
        } else if (gallery.falls_at <= game.world.tick) {
            falling.push_back(tile);
        }
    }
    warn_of(game, creaking);
    for (const TilePos tile : falling) fall_in(game, tile);
}

void fall_in(Game& game, TilePos tile) {
    const Place place = beneath(tile);
    for (const Slot slot : kSlots) {
        if (const Structure* piece = game.piece(place, slot)) collapse(game, piece->id);
    }
    unit_at(game, place, [&](const Unit& victim) {
        game.world.units[victim.id].is_buried = true;
        game.pending.hits.push_back({victim.id, game.tuning().fall_in_damage, {Harm::burial}});
        if (victim.is_colonist()) game.tell(victim.side, place, notice::UnitBuried{victim.identity()});
        return false;
    });
    const Voxel roof = game.caches.tiles.gallery(place)->roof;
    heap_debris(game, tile, remove_roof(game, tile));
    unit_at(game, on_top(tile), [&](const Unit& unit) {
        game.world.units[unit.id].at.z = std::max(unit.at.z, game.surface(unit.place()));
        return false;
    });
    thicken_fog(game, tile, game.tuning().dust / 2);
    game.events.emplace_back(event::Collapse{kNobody, roof, game.on_surface(on_top(tile))});
}

}  // namespace gabion::terrain
