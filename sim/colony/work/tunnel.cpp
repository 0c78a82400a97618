#include "sim/colony/work/tunnel.hpp"

#include "sim/colony/listening.hpp"
#include "sim/colony/plans.hpp"
#include "sim/colony/work/dig.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/debris.hpp"
#include "sim/terrain/earthworks.hpp"
#include "sim/terrain/water.hpp"

namespace gabion::colony {
namespace {

/// The floor of what is dug there already, or else the plan's.
Level floor_level(const Game& game, const Plan& plan) {
    return game.is_underground(plan.place) ? game.level(plan.place) : plan.level;
}

/// The voxel that comes out next.
Level face_level(const Game& game, const Plan& plan) {
    return game.is_underground(plan.place) ? game.ceiling(plan.place) / kVoxelHeight : plan.level;
}

const MaterialDef& face_material(const Game& game, const Plan& plan) {
    const Voxel face = game.world.land.voxels.column(plan.place)[std::min(face_level(game, plan), kDepth - 1)];
    return game.rules[face ? face : game.tuning().spoil];
}

/// The floor, within a step of that one, from which a gallery would take the most ore out of the tile.
std::optional<Level> floor_for_ore(const Game& game, TilePos tile, Level from) {
    const VoxelColumn column = game.world.land.voxels.column(tile);
    const Level highest = game.level(tile) - kGalleryLevels - nearest_level(game.tuning().least_cover);
    std::optional<Level> best;
    std::ptrdiff_t most = 0;
    for (const Level floor : {from, from - 1, from + 1, from - 2, from + 2}) {
        if (floor < 1 || floor > highest) continue;
        const auto ore = std::count_if(&column[floor], &column[floor + kGalleryLevels],
                                       [&](Voxel voxel) { return voxel && game.rules[voxel].is_ore; });
        if (ore > most) std::tie(best, most) = std::pair(floor, ore);
    }
    return best;
}

/// Plans the tiles beside a finished one that hold ore, as far as their ceilings would stand unpropped.
void follow_vein(Game& game, const Plan& done) {
    for (const TilePos side : kSides) {
        const Place next = done.place + side;
        if (!game.on_map(next) || game.caches.tiles.has(next) ||
            find_plan(game, done.side, WorkKind::tunnel, next) != nullptr)
            continue;
        const std::optional<Level> floor = floor_for_ore(game, next, game.level(done.place));
        if (!floor || game.world.plans.size() >= kMostPlans ||
            !forecast_falls(game, done.side, {{{next, *floor}}, {}}).empty())
            continue;
        Plan plan = new_plan(game, done.side, WorkKind::tunnel, next);
        std::tie(plan.level, plan.follows_ore, plan.author) = std::tuple(*floor, true, done.author);
        post_plan(game, plan);
    }
}

/// At once, so that the miner who is there takes one up, and not somebody who has to walk the whole gallery.
void open_next_faces(Game& game, const Plan& done) {
    for (const TilePos side : kSides) {
        const Plan* found =
            game.on_map(done.place + side) ? find_plan(game, done.side, WorkKind::tunnel, done.place + side) : nullptr;
        if (found == nullptr) continue;
        Plan& next = game.world.plans[found->id];
        next.retry_at = {};
        set_parked(game, next, false);
    }
}

/// Whether a prop is planned near by, in a gallery that is ready for it.
bool awaits_prop(const Game& game, const Plan& plan) {
    constexpr std::int32_t kNear = 4;
    const auto is_prop = [&](const Plan& other) {
        return other.side == plan.side && other.work == WorkKind::build && game.rules[other.structure].bears;
    };
    for (const Place place : PlacesIn(game.near(plan.place, kNear), Storey::under)) {
        if (game.standable(place) && find_plan(game, plan.side, WorkKind::tunnel, place) == nullptr &&
            plan_at(game, place, is_prop) != nullptr)
            return true;
    }
    return false;
}

class TunnelWork final : public WorkType {
public:
    [[nodiscard]] WorkCategory category(const Game& /*game*/, const Plan& /*plan*/) const override {
        return WorkCategory::mine;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        const Level face = face_level(game, plan);
        return face - floor_level(game, plan) >= kGalleryLevels || face + 1 >= game.level(plan.place.tile());
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& plan) const override {
        return face_material(game, plan).dig_time * game.tuning().tunnel_time;
    }

    void finish_step(Game& game, const Unit& worker, Plan& plan) const override {
        if (is_finished(game, plan)) return;
        const Voxel dug = hollow_out(game, plan.place, face_level(game, plan), plan.side);
        if (dug) dispose_of(game, worker, plan, dug);
        game.events.emplace_back(event::Spadeful{game.on_surface(plan.place), dug});
        hear_digging(game, plan.place, plan.side);
        if (!is_finished(game, plan)) return;
        open_next_faces(game, plan);
        if (explore_galleries(game, plan.place, plan.side) && plan.side != kRaiders)
            game.tell(plan.side, plan.place, notice::GalleryFound{});
        // Posting a plan may move this one.
        if (plan.follows_ore) game.pending.veins.push_back(plan);
    }

    [[nodiscard]] bool is_worked_from_inside(const Game& /*game*/, const Plan& /*plan*/,
                                             const GaitDef& /*gait*/) const override {
        return false;
    }

    [[nodiscard]] Stall prerequisite(const Game& game, const Plan& plan) const override {
        const Level floor = floor_level(game, plan);
        if (terrain::flood_depth(game, plan.place, height_of(floor), height_of(floor + kGalleryLevels)) >=
            game.tuning().waist_deep)
            return Stall::would_flood;
        const bool is_begun = game.is_underground(plan.place);
        if (is_begun || floor + kGalleryLevels >= kDepth || !awaits_prop(game, plan)) return Stall::none;
        return terrain::unsupported_by(game, {{plan.place, floor}}).empty() ? Stall::none : Stall::awaits_props;
    }

private:
    /// In a gallery all that is dug is left in bags, to be carried out.
    static void dispose_of(Game& game, const Unit& worker, const Plan& plan, Voxel dug) {
        const MaterialDef& material = game.rules[dug];
        terrain::note_find(game, dug, plan.place, plan.side);
        const bool is_thrown_out =
            material.loose && !game.is_underground(worker.place()) && !yields_wanted_goods(game, plan.side, material);
        if (!is_thrown_out || !terrain::spread_spoil(game, worker.tile(), kVoxelHeight))
            terrain::bag_voxel(game, worker.place(), material);
    }
};

}  // namespace

const WorkType& tunnel_work() {
    static const TunnelWork kType;
    return kType;
}

void follow_veins(Game& game) {
    for (const Plan& done : std::exchange(game.pending.veins, {})) {
        if (game.is_underground(done.place)) follow_vein(game, done);
    }
}

}  // namespace gabion::colony
