#include "sim/sight/line_of_fire.hpp"

#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/map/line.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/openings.hpp"

namespace gabion::sight {
namespace {

/// What reaches a line at one place.
struct Obstruction {
    bool solid = false;
    /// The obstruction, if what is solid is not the ground.
    const Structure* obstruction = nullptr;
    const Structure* cover = nullptr;
    TilePos tile;
};

/// A floor or roof that the line passes through on this tile.
const Structure* slab_crossed(const Game& game, const Slope& line, TilePos tile, std::int32_t half) {
    for (const Slot slot : {Slot::floor, Slot::roof}) {
        const Structure* slab = game.piece(on_top(tile), slot);
        if (slab == nullptr || game.rules[slab->kind].screen == Screen::open || game.rules[slab->kind].span == 0)
            continue;
        // A corner has no width, and the tiles before and after it meet there.
        const std::int32_t width = 1 - half % 2;
        if (line.crosses(slab->base, game.top_of(*slab), half - width, half + width)) return slab;
    }
    return nullptr;
}

/// Whether the line, which is below the tile's ground, is in the air of its gallery.
bool is_in_gallery(const Game& game, const Slope& line, TilePos tile, std::int32_t half) {
    const Hollow* gallery = game.caches.tiles.gallery(beneath(tile));
    return gallery != nullptr && line.height(half).value > gallery->floor && line.height(half).value < gallery->ceiling;
}

/// Notes in `found` the cover that the line meets at the place, and returns any obstruction that it meets.
const Structure* meet_structures(const Game& game, const Slope& line, Place place, std::int32_t half,
                                 Obstruction& found) {
    const Structure* obstruction = nullptr;
    for (const Slot slot : {Slot::floor, Slot::structure}) {
        const Structure* piece = game.piece(place, slot);
        if (piece == nullptr || game.rules[piece->kind].span > 0) continue;
        const Millimetres foot = piece->base > game.top(place) ? piece->base : -kHighestBase;
        if (!line.crosses(foot, game.top_of(*piece), half, half)) continue;
        if (game.rules[piece->kind].screen == Screen::obstruction) obstruction = piece;
        if (game.rules[piece->kind].screen == Screen::cover) found.cover = piece;
    }
    return obstruction;
}

Obstruction obstruction_at(const Game& game, const Slope& line, TilePos tile, std::int32_t half) {
    Obstruction found{line.reached_by(game.caches.tiles.ground[tile], half), nullptr, nullptr, tile};
    const Structure* obstruction = nullptr;
    if (found.solid && is_in_gallery(game, line, tile, half)) {
        found.solid = false;
        obstruction = meet_structures(game, line, beneath(tile), half, found);
    } else if (!line.clears(game.caches.tiles.built[tile], half)) {
        obstruction = meet_structures(game, line, on_top(tile), half, found);
        if (obstruction == nullptr && game.has_deck(tile))
            obstruction = meet_structures(game, line, beneath(tile), half, found);
        if (obstruction == nullptr) obstruction = slab_crossed(game, line, tile, half);
    }
    if (!found.solid && obstruction != nullptr) {
        found.solid = true;
        found.obstruction = obstruction;
    }
    return found;
}

/// A diagonal step meets the lower of its two side tiles.
Obstruction obstruction_at(const Game& game, const Slope& line, TilePos a, TilePos b, std::int32_t half) {
    const Obstruction first = obstruction_at(game, line, std::min(a, b), half);
    if (!first.solid && first.cover == nullptr) return first;
    const Obstruction second = obstruction_at(game, line, std::max(a, b), half);
    if (first.solid != second.solid) return first.solid ? second : first;
    const auto peak = [&](const Obstruction& found) {
        const Structure* piece = found.cover != nullptr ? found.cover : found.obstruction;
        return piece != nullptr ? game.top_of(*piece) : game.ground(found.tile);
    };
    if (!second.solid && second.cover == nullptr) return second;
    return peak(second) < peak(first) ? second : first;
}

/// The extra sight range that a metre of the line takes on one tile, in metres.
struct TileDimming {
    Fixed fog;
    Fixed grass;
    Fixed vines;

    [[nodiscard]] Fixed total() const { return fog + grass + vines; }
};

TileDimming dimming_at(const Game& game, const Slope& line, TilePos tile, std::int32_t half) {
    const Land& land = game.world.land;
    const Tuning& tuning = game.tuning();
    const Millimetres above_ground = line.height(half) - game.ground(tile);
    TileDimming dimming;
    if (above_ground < 0_mm && is_in_gallery(game, line, tile, half)) return dimming;
    if (const Millimetres overhead = Millimetres{land.fog[tile]} - above_ground;
        overhead > 0_mm && land.fog[tile] > 0) {
        dimming.fog =
            tuning.fog_dimming + tuning.deep_fog_dimming * share(std::max(0_mm, overhead - tuning.fog_thin), kTileSide);
    }
    const auto inside = [&](Millimetres full_height, std::int32_t growth) {
        return growth > 0 && full_height * growth > above_ground * kFullGrown;
    };
    if (above_ground < tuning.grass_height && inside(tuning.grass_height, land.grass[tile]))
        dimming.grass = tuning.grass_dimming;
    if (above_ground < tuning.vine_height && game.caches.tiles.opaque[tile] > game.caches.tiles.ground[tile] &&
        inside(tuning.vine_height, land.vines[tile]))
        dimming.vines = tuning.vine_dimming;
    return dimming;
}

/// How much a tile is in a line's way: 2 if it blocks it, 1 if it has cover that reaches it, and otherwise 0.
std::int32_t hindrance(const Game& game, const Slope& line, TilePos tile, std::int32_t half) {
    const Obstruction found = obstruction_at(game, line, tile, half);
    if (found.solid) return 2;
    return found.cover != nullptr ? 1 : 0;
}

/// Of two tiles that a shot runs exactly between, the one that is more in its way. The sight line decides first,
/// because it is the same from both ends.
TilePos worse_for_shot(const Game& game, const Slope& eyes, const Slope& body, TilePos a, TilePos b,
                       std::int32_t half) {
    const auto rank = [&](TilePos tile) {
        const Place place = game.place_at(tile, body.height(half));
        const Structure* piece = game.piece(place, Slot::structure);
        const Fixed stops = piece != nullptr ? kOne - game.rules[piece->kind].pass : Fixed{};
        return std::tuple(hindrance(game, eyes, tile, half), hindrance(game, body, tile, half),
                          game.caches.hulls[place], game.caches.bodies[place], stops, game.ground(place));
    };
    return rank(a) < rank(b) ? b : a;
}

/// Counts unbroken runs of one kind of thing along a line.
class CoverRun {
public:
    CoverRun(const Game& game, std::int32_t aimed_steps)
        : shelter_(std::min(2 * game.tuning().shelter_reach, aimed_steps - 1)) {}

    /// Whether what is `present` here is met: it is among the first `most` of a run that is not the shooter's shelter.
    bool meets(bool present, std::int32_t half, std::int32_t most) {
        if (!present) {
            // The tiles on either side of a corner touch, so an empty corner breaks nothing.
            if (half % 2 == 0) length_ = 0;
            return false;
        }
        last_ = half;
        if (length_++ == 0) sheltering_ = half <= shelter_;
        return !sheltering_ && length_ <= most;
    }
    void end() { length_ = 0; }
    /// Whether any was present no more than `reach` half steps back.
    [[nodiscard]] bool is_within(std::int32_t half, std::int32_t reach) const {
        return last_ > 0 && half - last_ <= reach;
    }
    [[nodiscard]] bool in_shelter(std::int32_t half) const { return half <= shelter_; }

private:
    std::int32_t shelter_;
    std::int32_t length_ = 0;
    std::int32_t last_ = 0;
    bool sheltering_ = false;
};

constexpr std::int32_t kCoverPerRun = 2;

TraceHit hit_on(const Structure* structure, TilePos tile, Millimetres height, Fixed pass) {
    return {centre_of(tile, height), pass, structure != nullptr ? structure->id : Id<Structure>{}, {}};
}

const Unit* body_at(const Game& game, const Slope& line, TilePos tile, std::int32_t half, bool behind_cover) {
    return unit_at(game, game.place_at(tile, line.height(half)), [&](const Unit& unit) {
        const Millimetres feet = unit.at.z + lift_of(game, unit);
        return !unit.vehicle && (!behind_cover || unit.stance != Stance::prone) &&
               line.crosses(feet, feet + game.rules[unit.stance].height, half, half);
    });
}

void meet_body(const Game& game, const Slope& line, TilePos tile, std::int32_t half, TraceHits& hits,
               bool behind_cover) {
    const Unit* body = body_at(game, line, tile, half, behind_cover);
    if (body != nullptr) hits.push_back({centre_of(tile, line.height(half)), game.tuning().body_pass, {}, body->id});
}

/// A vehicle is cover, and is met once however many of its tiles the line crosses. A rider's own is not met here.
void meet_hull(const Game& game, const Slope& line, TilePos tile, std::int32_t half, TraceHits& hits, Id<Vehicle> from,
               Id<Vehicle> to) {
    const Vehicle* vehicle = game.world.vehicles.size() > 0 ? vehicle_at(game, tile, from) : nullptr;
    if (vehicle == nullptr || vehicle->id == to ||
        std::any_of(hits.begin(), hits.end(), [&](const TraceHit& each) { return each.vehicle == vehicle->id; }))
        return;
    const VehicleDef& def = game.rules[vehicle->kind];
    if (line.crosses(vehicle->at.z, vehicle->at.z + def.height, half, half))
        hits.push_back({centre_of(tile, line.height(half)), def.pass, {}, {}, false, vehicle->id});
}

void measure_from(TilePos muzzle, TraceHits& hits) {
    for (TraceHit& hit : hits) hit.far = distance(muzzle, hit.at.tile());
}

}  // namespace

TraceHits layers_of(const Rules& rules, const Vehicle& vehicle, Angle heading, Position at, Millimetres far) {
    const Flank flank = flank_struck(vehicle, heading);
    constexpr std::array kBehindThePanel{Mount::hull, Mount::right_gear, Mount::box, Mount::left_gear};
    TraceHits hits;
    for (const Mount mount : {panel_on(flank), kBehindThePanel[static_cast<std::size_t>(flank)]}) {
        if (mount != Mount::hull && vehicle[mount].works())
            hits.push_back({at, kOne - rules[vehicle[mount].kind].covers, {}, {}, false, vehicle.id, mount, far});
    }
    hits.push_back({at, rules[vehicle.kind].openness, {}, {}, false, vehicle.id, Mount::hull, far});
    return hits;
}

TraceEnd trace_end_of(const Game& game, Place place, Stance stance) {
    const Millimetres feet = game.surface(place);
    // Under a low ceiling a man stoops.
    constexpr Millimetres kBrow = 100_mm;
    const Millimetres eye = std::min(feet + game.rules[stance].eye, game.ceiling(place) - kBrow);
    return {place, eye,         std::min(eye, feet + game.rules[stance].middle), stance == Stance::prone, {},
            feet,  place.storey};
}

Millimetres lift_of(const Game& game, const Unit& unit) {
    const UnitDef& def = game.rules[unit.kind];
    if (unit.place().is_under()) return {};
    if (game.wading(unit.place()) != Wading::deep || !game.swims(unit.kind)) return def.hover;
    return std::max(def.hover, game.water_at(unit.place()) - game.tuning().deep + kVoxelHeight);
}

[[gnu::flatten]] TraceEnd trace_end_of(const Game& game, const Unit& unit, Stance stance) {
    if (const Vehicle* vehicle = ride_of(game, unit)) {
        const Millimetres height = game.rules[vehicle->kind].height;
        return {unit.tile(),
                vehicle->at.z + std::max(height, game.rules[Stance::standing].eye),
                vehicle->at.z + height * 2 / 3,
                false,
                vehicle->id,
                vehicle->at.z};
    }
    const TraceEnd grounded = trace_end_of(game, unit.place(), stance);
    const Millimetres hover = lift_of(game, unit);
    return {grounded.tile,         grounded.eye + hover, grounded.middle + hover, grounded.prone, {},
            grounded.feet + hover, grounded.storey};
}

TraceEnd trace_end_of(const Game& game, Place place) {
    if (const Vehicle* vehicle = place.is_under() ? nullptr : vehicle_at(game, place)) {
        const Millimetres height = game.rules[vehicle->kind].height;
        return {place, vehicle->at.z + height, vehicle->at.z + height / 2, false, vehicle->id, vehicle->at.z};
    }
    const Structure* structure = game.piece(place, Slot::structure);
    if (structure == nullptr) {
        // Fire at a trench is laid just over its lip.
        TraceEnd kneeling = trace_end_of(game, place, Stance::kneeling);
        if (place.is_under()) return kneeling;
        for (const TilePos near : game.near(place, game.sunken(place) ? 1 : 0))
            kneeling.middle = std::max(kneeling.middle, game.ground(near) + kVoxelHeight);
        kneeling.eye = std::max(kneeling.eye, kneeling.middle);
        return kneeling;
    }
    const Millimetres foot = std::max(structure->base, game.ground(place));
    const Millimetres top = std::clamp(game.top_of(*structure), foot + 2_mm, foot + game.rules[Stance::standing].eye);
    return {place, top, (foot + top) / 2, false, {}, foot, place.storey};
}

namespace {

/// Once the dimming passes `thickest`, on average over the line, it stops and calls the line not clear.
Sight look_through(const Game& game, const TraceEnd& from, const TraceEnd& to, Fixed thickest) {
    const Slope line(from.eye, to.eye, steps_between(from.tile, to.tile));
    const Tiles& tiles = game.caches.tiles;
    const GridMm* ground = tiles.ground.cells.data();
    const GridMm* opaque = tiles.opaque.cells.data();
    const GridMm* fog = game.world.land.fog.cells.data();
    const std::int32_t width = tiles.ground.width;
    const std::int32_t grass = game.tuning().grass_height.value;
    Sight sight;
    // In half steps: an end tile holds one, and every other tile two.
    Fixed dimming;
    const Fixed most_dimming = thickest * line.length();
    const auto ceiling = [=](std::int32_t cell) {
        return std::max<std::int32_t>(opaque[cell], ground[cell] + std::max<std::int32_t>(fog[cell], grass));
    };
    if (from.tile == to.tile) return {from.storey == to.storey, 0_mm, from.tile};
    bool goes_under = from.storey == Storey::under || to.storey == Storey::under;
    const LineFloor floor(from.eye, to.eye, line);
    const auto is_empty = [=](std::int32_t side, std::int32_t cell, std::int32_t step) {
        const std::int32_t beside = std::max(opaque[side], ground[side]);
        return floor.is_above(std::max<std::int32_t>(ceiling(cell), beside), step);
    };
    // Vines make `opaque` far too high, so the common case of nothing else being there is asked about by itself.
    const auto is_under = [&](TilePos tile, std::int32_t half) {
        const std::int32_t cell = tile.y * width + tile.x;
        return line.clears(ground[cell], half) &&
               (line.clears(opaque[cell], half) ||
                tiles.slots.cells[cell] == decltype(tiles.slots.cells)::value_type{});
    };

    const auto on_tile = [&](TilePos tile, std::int32_t half) {
        sight.blocker = tile;
        dimming = dimming + dimming_at(game, line, tile, half).total() * 2;
        if (dimming > most_dimming) return false;
        if (is_under(tile, half)) return true;
        goes_under = goes_under || line.reached_by(tiles.ground[tile], half);
        return !obstruction_at(game, line, tile, half).solid;
    };
    const auto on_corner = [&](TilePos a, TilePos b, std::int32_t half) {
        if (is_under(a, half) || is_under(b, half)) return true;
        const Obstruction found = obstruction_at(game, line, a, b, half);
        sight.blocker = found.tile;
        return !found.solid;
    };
    const auto on_end = [&](TilePos tile, std::int32_t half) {
        if (line.clears(ceiling(tiles.ground.index(tile)), half)) return true;
        sight.blocker = tile;
        dimming = dimming + dimming_at(game, line, tile, half).total();
        return slab_crossed(game, line, tile, half) == nullptr;
    };
    const auto worse_of = [&](TilePos a, TilePos b, std::int32_t half) {
        if (line.clears(ceiling(tiles.ground.index(a)), half)) return b;
        goes_under = goes_under || line.reached_by(std::max(tiles.ground[a], tiles.ground[b]), half);
        const auto rank = [&](TilePos tile) {
            return std::pair(obstruction_at(game, line, tile, half).solid, dimming_at(game, line, tile, half).total());
        };
        return rank(a) < rank(b) ? b : a;
    };
    sight.clear = on_end(from.tile, 0) &&
                  walk_line(from.tile, to.tile, on_tile, on_corner, worse_of, width, is_empty) &&
                  on_end(to.tile, line.length());
    if (const auto shut = sight.clear && goes_under ? first_shut_edge(game, line, from.tile, to.tile) : std::nullopt)
        std::tie(sight.clear, sight.blocker) = std::pair(false, *shut);
    sight.cost = distance(from.tile, to.tile);
    if (dimming > Fixed{}) sight.cost = sight.cost * (kOne + dimming / line.length());
    return sight;
}

}  // namespace

Sight look(const Game& game, const TraceEnd& from, const TraceEnd& to) {
    return look_through(game, from, to, Fixed::whole(INT32_MAX));
}

std::optional<Sight> look_within(const Game& game, const TraceEnd& from, const TraceEnd& to, Millimetres range) {
    // The slack covers the rounding of the cost.
    const Fixed thickest = share(range + 2_mm, std::max(kTileSide, distance(from.tile, to.tile))) - kOne + Fixed{2};
    const Sight sight = look_through(game, from, to, thickest);
    return sight.within(range) ? std::optional(sight) : std::nullopt;
}

Dimming dimming_along(const Game& game, const TraceEnd& from, const TraceEnd& to) {
    const std::int32_t steps = steps_between(from.tile, to.tile);
    const Slope line(from.eye, to.eye, steps);
    const Millimetres step = distance(from.tile, to.tile) / std::max(1, steps);
    Dimming sum;
    for (std::int32_t half = 0; const TilePos tile : tiles_along(from.tile, to.tile)) {
        const TileDimming here = dimming_at(game, line, tile, half);
        const Millimetres length = half == 0 || half == line.length() ? step / 2 : step;
        sum = {sum.fog + length * here.fog, sum.grass + length * here.grass, sum.vines + length * here.vines};
        half += 2;
    }
    return sum;
}

bool is_open(const Game& game, Position from, Position to) {
    const Place start = game.basin(game.place_at(from));
    const Place end = game.basin(game.place_at(to));
    if (from.tile() == to.tile())
        return start == end && slab_crossed(game, Slope(from.z, to.z, 0), from.tile(), 0) == nullptr;
    return look(game, {from.tile(), from.z, from.z, false, {}, {}, start.storey},
                {to.tile(), to.z, to.z, false, {}, {}, end.storey})
        .clear;
}

LineOfFire trace(const Game& game, const TraceEnd& from, const TraceEnd& to, const Sight& sight, bool ignores_cover) {
    LineOfFire fire{sight, false, {}};
    const auto meet_armour = [&] {
        const Vehicle* vehicle = to.vehicle != from.vehicle ? game.world.vehicles.find(to.vehicle) : nullptr;
        if (vehicle == nullptr) return;
        const TraceHits layers = layers_of(game.rules, *vehicle, bearing(from.tile, to.tile),
                                           centre_of(to.tile, to.middle), distance(from.tile, to.tile));
        fire.hits.insert(fire.hits.end(), layers.begin(), layers.end());
    };
    if (fire.sight.clear && ignores_cover) meet_armour();
    if (!fire.sight.clear || ignores_cover) return fire;
    const std::int32_t steps = steps_between(from.tile, to.tile);
    const Slope eyes(from.eye, to.eye, steps);
    const Slope body(from.eye, to.middle, steps);
    const std::int32_t prone_reach = 2 * game.tuning().prone_cover_reach;
    CoverRun lips(game, steps);
    CoverRun covers(game, steps);

    // `place` is one tile, or the two sides of a corner.
    const auto meet = [&](std::int32_t half, auto... place) {
        const bool by_shooter = from.prone && half <= prone_reach;
        const bool by_target = to.prone && eyes.length() - half <= prone_reach;
        const Structure* shield = by_shooter || by_target ? obstruction_at(game, eyes, place..., half).cover : nullptr;
        fire.shooter_masked = fire.shooter_masked || (shield != nullptr && by_shooter);
        const Obstruction found = obstruction_at(game, body, place..., half);
        if (lips.meets(found.solid, half, 1)) {
            fire.hits.push_back(hit_on(found.obstruction, found.tile, body.height(half), game.tuning().lip_pass));
        }
        const bool meets_cover = covers.meets(found.cover != nullptr, half, kCoverPerRun);
        if (shield != nullptr && by_target) {
            fire.hits.push_back({centre_of(shield->place, body.height(half)), {}, shield->id, {}, true});
        } else if (meets_cover) {
            fire.hits.push_back(hit_on(found.cover, found.tile, body.height(half), game.rules[found.cover->kind].pass));
        }
        return true;
    };
    // A step where nothing is built, nobody stands and the ground is well under the line only ends the runs.
    const Tiles& tiles = game.caches.tiles;
    const LineFloor floor(from.eye, to.middle, body);
    const bool has_vehicles = game.world.vehicles.size() > 0;
    const auto is_empty = [&](std::int32_t side, std::int32_t cell, std::int32_t step) {
        if (!floor.is_above(std::max(tiles.ground.cells[cell], tiles.ground.cells[side]), step) ||
            (tiles.built.cells[cell] | tiles.built.cells[side]) != 0 || game.caches.bodies.cells[cell] > 0 ||
            (has_vehicles && game.caches.hulls.cells[cell] > 0))
            return false;
        lips.end();
        covers.end();
        return true;
    };
    walk_line(
        from.tile, to.tile,
        [&](TilePos tile, std::int32_t half) {
            meet(half, tile);
            if (covers.in_shelter(half)) return true;
            meet_body(game, body, tile, half, fire.hits, covers.is_within(half, prone_reach));
            meet_hull(game, body, tile, half, fire.hits, from.vehicle, to.vehicle);
            return true;
        },
        [&](TilePos a, TilePos b, std::int32_t half) { return meet(half, a, b); },
        [&](TilePos a, TilePos b, std::int32_t half) { return worse_for_shot(game, eyes, body, a, b, half); },
        tiles.ground.width, is_empty);
    measure_from(from.tile, fire.hits);
    meet_armour();
    return fire;
}

const Unit* first_body(const Game& game, const TraceEnd& from, const TraceEnd& to) {
    const std::int32_t steps = steps_between(from.tile, to.tile);
    const Slope line(from.eye, to.middle, steps);
    const CoverRun covers(game, steps);
    const std::uint32_t* bodies = game.caches.bodies.cells.data();
    const Unit* first = nullptr;
    std::int32_t brushed = 0;
    walk_line(
        from.tile, to.tile,
        [&](TilePos tile, std::int32_t half) {
            if (half != brushed && !covers.in_shelter(half)) first = body_at(game, line, tile, half, false);
            if (first != nullptr && first->stance == Stance::prone) first = nullptr;
            return first == nullptr;
        },
        [](TilePos /*a*/, TilePos /*b*/, std::int32_t /*half*/) { return true; },
        [&](TilePos a, TilePos /*b*/, std::int32_t half) {
            brushed = half;
            return a;
        },
        game.caches.tiles.ground.width,
        [=](std::int32_t /*side*/, std::int32_t cell, std::int32_t /*step*/) { return bodies[cell] == 0; });
    return first;
}

TraceHits trace_stray(const Game& game, Position from, Position to, std::int32_t aimed_steps) {
    const auto floored = [](Millimetres along) {
        return (along < 0_mm ? along - kTileSide + 1_mm : along) / kTileSide;
    };
    const TilePos far{floored(to.x), floored(to.y)};
    const Slope line(from.z, to.z, steps_between(from.tile(), far));
    const Vehicle* own = vehicle_at(game, from.tile());
    TraceHits hits;
    CoverRun covers(game, aimed_steps);
    AirSpaceTracker tracker(game, line, from.tile());
    const auto meet = [&](std::int32_t half, auto... tiles) {
        if (!(game.on_map(tiles) && ...)) return false;
        const Obstruction found = obstruction_at(game, line, tiles..., half);
        if (covers.meets(found.cover != nullptr, half, kCoverPerRun)) {
            hits.push_back(hit_on(found.cover, found.tile, line.height(half), game.rules[found.cover->kind].pass));
        }
        if (!found.solid) return true;
        const Millimetres peak =
            found.obstruction != nullptr ? game.top_of(*found.obstruction) : game.ground(found.tile);
        if (covers.in_shelter(half) && peak < from.z) return true;
        hits.push_back(hit_on(found.obstruction, found.tile, line.height(half), {}));
        return found.obstruction != nullptr;
    };
    walk_line(
        from.tile(), far,
        [&](TilePos tile, std::int32_t half) {
            if (game.on_map(tile) && !game.caches.tiles.hollows.empty() && !tracker.enter(tile, half)) {
                hits.push_back(hit_on(nullptr, tile, line.height(half - 1), {}));
                return false;
            }
            if (!meet(half, tile)) return false;
            if (covers.in_shelter(half)) return true;
            meet_body(game, line, tile, half, hits, covers.is_within(half, 2 * game.tuning().prone_cover_reach));
            meet_hull(game, line, tile, half, hits, own != nullptr ? own->id : Id<Vehicle>{}, {});
            return true;
        },
        [&](TilePos a, TilePos b, std::int32_t half) { return meet(half, a, b); },
        [&](TilePos a, TilePos b, std::int32_t half) {
            if (!game.on_map(a) || !game.on_map(b)) return game.on_map(a) ? a : b;
            return worse_for_shot(game, line, line, a, b, half);
        });
    measure_from(from.tile(), hits);
    return hits;
}

}  // namespace gabion::sight
