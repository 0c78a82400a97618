#include "render/world/structures.hpp"

#include "sim/game/seasons.hpp"

namespace gabion::render {
namespace {

constexpr std::int32_t kDamageSteps = 4;
constexpr std::int32_t kCropSteps = 5;

Radians heading_to(std::size_t way) { return heading_of(corner_of(kAround[way])); }

/// The side on which the surface is highest.
std::size_t way_up(const Game& game, TilePos tile) {
    const auto height = [&](TilePos side) { return game.surface(on_top(game.world.bounds().clamp(tile + side))); };
    const auto* highest =
        std::max_element(kSides.begin(), kSides.end(), [&](TilePos a, TilePos b) { return height(a) < height(b); });
    return static_cast<std::size_t>(highest - kSides.begin());
}

/// Walls join walls and doors, and a fitting that has links joins its own kind.
bool joins_at(const Game& game, const Structure& piece, TilePos tile) {
    const StructureDef& def = game.rules[piece.kind];
    const Structure* other = game.on_map(tile) ? game.piece(on_storey(tile, piece.place.storey), def.slot) : nullptr;
    if (other == nullptr) return false;
    return def.joins || def.door ? game.rules[other->kind].joins || game.rules[other->kind].door
                                 : other->kind == piece.kind;
}

/// A bit for each of `kAround`. A corner is joined only where the two are not joined round it.
std::uint32_t links_of(const Game& game, const Structure& piece) {
    const TilePos tile = piece.place;
    std::uint32_t links = 0;
    for (std::size_t way = 0; way < kAround.size(); ++way) {
        const bool turns_square = way >= kSides.size() && (links & (1U << (way - 4) | 1U << (way - 3) % 4)) != 0;
        if (!turns_square && joins_at(game, piece, tile + kAround[way])) links |= 1U << way;
    }
    return links;
}

/// Whether the gallery that the piece stands in runs east and west there.
bool runs_east(const Game& game, const Structure& piece) {
    std::int32_t balance = 0;
    game.caches.tiles.for_each_beside(piece.place, [&](Place next) { balance += next.y == piece.place.y ? 1 : -1; });
    return balance >= 0;
}

std::int32_t damage_step(const Game& game, const Structure& piece) {
    const float soundness = real(share(piece.health, game.rules[piece.kind].health));
    return std::clamp(floored((1.1F - soundness) * kDamageSteps), 0, kDamageSteps - 1);
}

/// 0 if nothing is sown.
std::int32_t crop_step(const Game& game, const Structure& piece) {
    const StructureDef& def = game.rules[piece.kind];
    if (def.crop.empty() || !piece.is_sown()) return 0;
    const float unripe = real(share(piece.ripe_at() - game.world.tick, std::max(def.cycle, 1_ticks)));
    return std::clamp(floored((1 - unripe) * (kCropSteps - 1)) + 1, 1, kCropSteps);
}

bool shelters_somebody(const Game& game, const Structure& piece) {
    if (game.rules[piece.kind].slot != Slot::roof) return false;
    for (const TilePos tile : game.near(piece.place, 1)) {
        if (game.caches.bodies[tile] > 0 && game.piece(on_top(tile), Slot::roof) != nullptr) return true;
    }
    return false;
}

/// A damaged thing's solids are knocked askew, and some of the small ones are gone.
void add_worn_joint(Assembly& assembly, const std::vector<Solid>& solids, const Transform& transform, Finish finish,
                    float damage, std::int32_t seed) {
    for (const Solid& solid : solids) {
        const auto luck = [&, number = ++seed](std::int32_t salt) { return scatter(number, salt); };
        if (damage == 0 || solid.picture) {
            add_solid(assembly, solid, transform, finish);
        } else if (!solid.shape(Detail::distant).empty() || luck(0) > damage * 0.7F) {
            const Transform knock = pitching((luck(1) - 0.5F) * damage * 0.3F) *
                                    rolling((luck(2) - 0.5F) * damage * 0.3F) *
                                    yawing((luck(3) - 0.5F) * damage * 0.5F);
            finish.wash = kInk.faded(damage * luck(4) * 0.6F);
            add_solid(assembly, solid, transform * about(solid.middle, knock), finish);
        }
    }
}

/// What lies flat on the ground follows its slope.
void drape(const Relief& relief, const Structure& piece, std::span<SolidVertex> vertices) {
    const Metres middle = relief.height_in(piece.place, middle_of(piece.place));
    for (SolidVertex& vertex : vertices) vertex.at.z += relief.height_in(piece.place, vertex.at) - middle;
}

}  // namespace

std::vector<Placed> lay_out_structure(const Relief& relief, const Model& model, const Structure& piece) {
    const Game& game = relief.game();
    const StructureDef& def = game.rules[piece.kind];
    const TilePos tile = piece.place;
    const auto luck = [&](std::int32_t salt) { return scatter(tile.x, tile.y, salt); };
    Vec3 size(1, 1, metres(def.height) / model.size.z);
    if (def.vehicle) size = Vec3(metres(game.rules[def.vehicle].length) / model.size.x);
    if (def.plant && !model.is_sprite()) size *= Vec3(Point(0.8F + 0.35F * luck(1)), 1);
    const auto facing = [&](Radians heading) {
        return placement({middle_of(tile), metres(piece.base)}, heading) * scaling(size);
    };

    std::vector<Placed> parts;
    for (std::size_t way = 0; way < kSides.size() && def.revets; ++way) {
        if (game.top(game.world.bounds().clamp(tile + kSides[way])) > game.top(tile) + kVoxelHeight)
            parts.push_back({Joint::body, facing(heading_to(way))});
    }
    if (!parts.empty()) return parts;

    const std::uint32_t links = links_of(game, piece);
    Radians heading = real(piece.facing) * kTurn / 8;
    if (def.joins || def.slot == Slot::roof || (def.slot == Slot::floor && piece.facing % 2 == 1)) heading = 0;
    if (def.plant) heading = luck(2) * kTurn;
    if (def.door && (links & 0b0101U) != 0) heading = kTurn / 4;
    if (def.door && (links & 0b1010U) != 0) heading = 0;
    if (def.climb > 0_mm) heading = heading_to(way_up(game, tile));
    const bool is_in_gallery = game.is_underground(piece.place);
    if (def.siting == Siting::under && !def.joins && is_in_gallery) heading = runs_east(game, piece) ? 0 : kTurn / 4;
    parts.push_back({Joint::body, facing(heading)});
    if (!model.has(Joint::link)) return parts;
    // One that stands alone shows its face, so that it is as wide as it is to a shot.
    const bool faces_east = is_in_gallery ? runs_east(game, piece) : piece.facing / 2 % 2 == 0;
    const std::uint32_t shown = links != 0 ? links : (faces_east ? 0b1010U : 0b0101U);
    const Transform lift = translation(kUp * (piece.is_open ? metres(def.height) * 0.7F : 0));
    for (std::size_t way = 0; way < kAround.size(); ++way) {
        if ((shown >> way & 1U) != 0)
            parts.push_back(
                {Joint::link, lift * facing(heading_to(way)) * scaling({length_of(corner_of(kAround[way])), 1, 1})});
    }
    return parts;
}

std::int32_t variant_of(const Game& game, const Model& model, const Structure& piece) {
    const float own = scatter(piece.place.x, piece.place.y, 4);
    return model.variant_for(game.rules[piece.kind].plant ? blend(own, mottle(corner_of(piece.place) / 9.F, 4), 0.7F)
                                                          : own);
}

void add_structure(const Relief& relief, const Looks& looks, const Structure& piece, Finish finish, Assembly& assembly,
                   Assembly& canopy) {
    const Game& game = relief.game();
    const StructureDef& def = game.rules[piece.kind];
    const Model* model = def.vehicle ? looks.of(def.vehicle) : looks.of(piece.kind);
    if (model == nullptr) return;
    const TilePos tile = piece.place;
    const bool is_grounded = def.span == 0 && piece.base <= game.ground(piece.place);
    const float damage = real(damage_step(game, piece)) / (kDamageSteps - 1);
    finish.variant = variant_of(game, *model, piece);
    finish.tint = finish.tint.lit((1 - 0.15F * damage) * (0.93F + 0.12F * scatter(tile.x, tile.y, 5)));
    finish.footing = is_grounded && def.slot != Slot::fitting ? 0.4F : 0;
    finish.openness = game.sunken(tile) && is_grounded ? 0.75F : 1;
    if (piece.owner.colony()) finish.side = tint_of(*piece.owner.colony());
    if (shelters_somebody(game, piece)) finish.tint = finish.tint.faded(0.3F);

    const std::size_t first = assembly.solids.vertices.size();
    const std::vector<Placed> parts = lay_out_structure(relief, *model, piece);
    const Transform& body = parts.front().transform;
    std::int32_t seed = tile.x * 131 + tile.y * 7919;
    for (const Placed& part : parts)
        add_worn_joint(def.slot == Slot::roof ? canopy : assembly, model->on(part.joint), part.transform, finish,
                       def.plant ? 0 : damage, seed += 61);
    for (const Joint joint : {Joint::wheel, Joint::track}) add_joint(assembly, *model, joint, body, finish);
    if (const std::int32_t step = crop_step(game, piece); step > 0) {
        for (const Solid& plant : model->on(Joint::crop)) {
            const Vec3 root(Point(plant.middle), model->size.z);
            add_solid(assembly, plant, body * about(root, scaling(Vec3(0.25F + 0.75F * real(step) / kCropSteps))),
                      finish);
        }
    }
    if (is_grounded && def.slot == Slot::fitting && !def.revets && def.climb == 0_mm && !piece.place.is_under())
        drape(relief, piece, std::span(assembly.solids.vertices).subspan(first));
    finish.sway = def.plant ? 0.1F : 0;
    finish.footing = 0;
    if (def.plant) finish.wash = Tint::of(0x5a4630).faded(damage * 0.6F);
    if (const SeasonDef* season = season_now(game); season != nullptr && def.plant && damage == 0)
        finish.wash = tint_of(season->tint)
                          .faded(real(season->tinting) * (season->has_snow ? 0.6F : 0.5F + scatter(tile.x, tile.y, 6)));
    add_joint(canopy, *model, Joint::crown, body, finish);
}

std::int64_t structure_stamp(const Game& game, const Structure& piece) {
    std::uint64_t stamp = mixed(mixed(piece.kind.value, piece.base.value), game.world.settlement.season.value);
    const std::uint32_t links = game.rules[piece.kind].plant ? 0 : links_of(game, piece);
    for (const std::int32_t part :
         {+piece.facing, +piece.owner.value, damage_step(game, piece), crop_step(game, piece),
          shelters_somebody(game, piece) ? 1 : 0, piece.is_open ? 1 : 0, static_cast<std::int32_t>(links)})
        stamp = mixed(stamp, part);
    return static_cast<std::int64_t>(stamp);
}

}  // namespace gabion::render
