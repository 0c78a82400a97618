// Building a structure, or a vehicle, in one step.
#include "sim/colony/enclosure.hpp"
#include "sim/colony/hauling.hpp"
#include "sim/colony/plans.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/game/research.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/terrain/support.hpp"

namespace gabion::colony {

namespace {

/// A floor waits for the pillar planned under it, and anything else for the floor planned under that.
bool awaits_footing(const Game& game, const Plan& plan) {
    const auto layer = [&](const Plan& each) {
        const StructureDef& def = game.rules[each.structure];
        if (def.slot == Slot::structure && def.bears) return 0;
        return def.slot == Slot::floor ? 1 : 2;
    };
    return plan_at(game, plan.place, [&](const Plan& other) {
               return other.work == WorkKind::build && layer(other) < layer(plan);
           }) != nullptr;
}

GridMm footing_once_built(const Game& game, const Plan& plan, Millimetres base) {
    const GridMm now = game.caches.tiles.footing[plan.place];
    const StructureDef& def = game.rules[plan.structure];
    if (now == kBlocked || def.blocks) return kBlocked;
    return def.slot == Slot::floor ? narrow(base + def.height) : now;
}

/// The worker brings out any loose goods that the wall would bury or shut in.
void clear_site(Game& game, const Unit& worker, const Plan& plan) {
    const Enclosure shut(game, worker, {.changes = {{plan.place, kBlocked}}});
    std::vector<Goods> saved;
    for (const Place place : shut.tiles()) {
        if (place != plan.place && store_at(game, plan.side, place) != nullptr) continue;
        while (const Pile* pile = pile_at(game, place, [](const Pile& /*any*/) { return true; }))
            saved.push_back(take_goods(game, pile->id, kLargestPile));
    }
    for (const Goods& goods : saved) drop_goods(game, worker.place(), goods);
}

/// The plan is left as the new vehicle's first service, which finds nothing to do.
void roll_out(Game& game, Plan& plan) {
    if (game.world.vehicles.size() >= kMostVehicles) return;
    const Vehicle& vehicle =
        spawn_vehicle(game, game.rules[plan.structure].vehicle, plan.side, plan.place, angle_of(plan.facing));
    game.tell(plan.side, plan.place, notice::VehicleBuilt{vehicle.kind});
    use_up_makings(game, plan);
    plan.work = WorkKind::service;
    plan.vehicle = vehicle.id;
}

/// A place under may still be only a plan.
bool is_or_will_be(const Game& game, Side side, Place place) {
    return sight::is_known(game, side, place) || find_plan(game, side, WorkKind::tunnel, place) != nullptr;
}

std::optional<TileRefusal> check_storey(const Game& game, Side side, const StructureDef& def, Place place) {
    if (!place.is_under()) return def.siting == Siting::under ? std::optional(TileRefusal::only_under) : std::nullopt;
    if (!is_or_will_be(game, side, place)) return TileRefusal::no_place_under;
    const Millimetres headroom =
        game.standable(place) ? game.ceiling(place) - game.top(place) : height_of(kGalleryLevels);
    const bool needs_sky = def.siting == Siting::top || def.span > 0 || def.vehicle || !def.crop.empty();
    return needs_sky || def.height > std::max(headroom, height_of(kGalleryLevels))
               ? std::optional(TileRefusal::not_under)
               : std::nullopt;
}

class BuildWork final : public WorkType, public AreaOrder<order::Build> {
public:
    [[nodiscard]] WorkCategory category(const Game& /*game*/, const Plan& /*plan*/) const override {
        return WorkCategory::build;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        return game.piece(plan.place, game.rules[plan.structure].slot) != nullptr ||
               !is_or_will_be(game, plan.side, plan.place);
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& plan) const override {
        return game.rules[plan.structure].work;
    }

    void finish_step(Game& game, const Unit& worker, Plan& plan) const override {
        const StructureDef& def = game.rules[plan.structure];
        if (def.vehicle) {
            roll_out(game, plan);
        } else if (const auto base = terrain::base_for(game, def, plan.place)) {
            if (def.blocks) clear_site(game, worker, plan);
            place_structure(game, plan.structure, Owner::of(plan.side), plan.place, *base, plan.facing);
            use_up_makings(game, plan);
        }
    }

    [[nodiscard]] std::span<const Goods> makings(const Game& game, const Plan& plan) const override {
        return game.rules[plan.structure].cost;
    }

    [[nodiscard]] bool is_worked_from_inside(const Game& game, const Plan& plan,
                                             const GaitDef& /*gait*/) const override {
        const Slot slot = game.rules[plan.structure].slot;
        return slot == Slot::fitting || slot == Slot::roof;
    }

    [[nodiscard]] Stall prerequisite(const Game& game, const Plan& plan) const override {
        const auto moves_earth = [](const Plan& other) {
            return other.work == WorkKind::dig || other.work == WorkKind::fill || other.work == WorkKind::tunnel;
        };
        if (plan_at(game, plan.place, moves_earth) != nullptr) return Stall::awaits_digging;
        const bool can_stand =
            terrain::base_for(game, game.rules[plan.structure], plan.place) && !awaits_footing(game, plan);
        return can_stand ? Stall::none : Stall::unsupported;
    }

    [[nodiscard]] StepOutlook outlook(const Game& game, const Plan& plan, const Unit& worker) const override {
        const StructureDef& def = game.rules[plan.structure];
        const GridMm footing = footing_once_built(game, plan, terrain::base_for(game, def, plan.place).value());
        const bool displaces = footing != game.caches.tiles.footing[plan.place];
        const auto stands_there = [&](const Unit& unit) { return unit.id != worker.id && !unit.moving(); };
        const bool parked_on = game.caches.hulls[plan.place] > 0 && (displaces || def.vehicle);
        if (parked_on || (displaces && unit_at(game, plan.place, stands_there) != nullptr)) return {Stall::occupied};
        return {Stall::none, footing};
    }

    [[nodiscard]] Verdict check_whole(const Game& game, const order::Build& command) const override {
        if (!game.rules[command.structure].buildable) return refuse(RefusalCause::not_buildable, command.structure);
        GABION_TRY(check_available(game, game.rules[command.structure].availability));
        return command.facing < kAround.size() ? Verdict() : refuse(RefusalCause::bad_facing);
    }

    [[nodiscard]] std::optional<TileRefusal> check_tile(const Game& game, Side side, const order::Build& command,
                                                        Place place) const override {
        const StructureDef& def = game.rules[command.structure];
        if (command.hollow && TileRect::spanning(command.from, command.to).inner().contains(place))
            return TileRefusal::inside_walls;
        if (const auto refusal = check_storey(game, side, def, place)) return refusal;
        if (def.vehicle && place.tile() != command.to) return TileRefusal::one_vehicle;
        if (def.vehicle && vehicle_terrain(game, game.rules[def.vehicle]).obstacle(place) != Obstacle::none)
            return TileRefusal::no_room_for_vehicle;
        if (game.piece(place, def.slot) != nullptr) return TileRefusal::slot_taken;
        const auto same_slot = [&](const Plan& plan) {
            return plan.work == WorkKind::build && game.rules[plan.structure].slot == def.slot;
        };
        if (plan_at(game, place, same_slot) != nullptr) return TileRefusal::slot_planned;
        const auto clashes = [&](const StructureDef& other) {
            return (def.blocks && other.slot == Slot::fitting) || (other.blocks && def.slot == Slot::fitting);
        };
        if (const Structure* fitting = game.piece(place, Slot::fitting);
            fitting != nullptr && clashes(game.rules[fitting->kind]))
            return TileRefusal::in_the_way;
        if (plan_at(game, place, [&](const Plan& plan) {
                return plan.work == WorkKind::build && clashes(game.rules[plan.structure]);
            }) != nullptr)
            return TileRefusal::slot_planned;
        const Structure* standing = game.piece(place, Slot::structure);
        const bool rests_on_it = standing != nullptr && def.span > 0 && game.rules[standing->kind].bears;
        const bool is_prop =
            standing != nullptr && place.is_under() && !game.rules[standing->kind].blocks && def.slot == Slot::fitting;
        if (standing != nullptr && def.slot != Slot::roof && !rests_on_it && !is_prop) return TileRefusal::in_the_way;
        if (def.needs_soil && game.rules[game.caches.tiles.soil[place]].fertility < kOne / 2)
            return TileRefusal::barren;
        if (def.revets && !game.sunken(place) &&
            plan_at(game, place, [](const Plan& plan) { return plan.work == WorkKind::dig; }) == nullptr) {
            return TileRefusal::needs_trench;
        }
        return std::nullopt;
    }

    void apply_to_tile(Game& game, Side side, const order::Build& command, Place place) const override {
        Plan plan = new_plan(game, side, WorkKind::build, place);
        plan.structure = command.structure;
        plan.facing = command.facing;
        post_plan(game, plan);
    }
};

}  // namespace

const WorkType& build_work() {
    static const BuildWork kType;
    return kType;
}

}  // namespace gabion::colony
