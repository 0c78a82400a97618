// The rules of one kind of work. Each kind has a file in work/, and sim/world/work.hpp lists them.
//
// A plan is worked in steps. A worker brings its makings, stands on or beside it for the step's time, and then the step
// is finished. This repeats until the plan is.
#pragma once

#include <optional>
#include <span>

#include "sim/game/game.hpp"

namespace gabion::colony {

/// Whether the next step of a plan can be taken, and how it would change the ground.
struct StepOutlook {
    Stall stall = Stall::none;
    /// The footing that the tile would have afterwards.
    GridMm footing = 0;
    /// What might lose its support by it: whether the top voxel goes, and which structure does.
    bool lowers_ground = false;
    Id<Structure> removes{};
};

/// For a step that raises the ground by a voxel (1), lowers it (-1) or leaves it as high as it is (0).
[[nodiscard]] inline StepOutlook earthwork_outlook(const Game& game, Place place, Level change) {
    const GridMm now = game.caches.tiles.footing[place];
    const bool stays = now == kBlocked || game.piece(place, Slot::floor) != nullptr;
    return {.footing = stays ? now : static_cast<GridMm>(now + height_of(change).value),
            .lowers_ground = change < 0 && game.world.land.debris[place] == 0};
}

class WorkType {
public:
    virtual ~WorkType() = default;

    /// Which of a colonist's priorities the next step comes under.
    [[nodiscard]] virtual WorkCategory category(const Game& game, const Plan& plan) const = 0;
    /// Whether what the plan asks for is already so, or can no longer be.
    [[nodiscard]] virtual bool is_finished(const Game& game, const Plan& plan) const = 0;
    /// For a worker of the usual speed.
    [[nodiscard]] virtual Tick step_time(const Game& game, const Plan& plan) const = 0;
    virtual void finish_step(Game& game, const Unit& worker, Plan& plan) const = 0;

    /// The goods that the next step needs. By default, none.
    [[nodiscard]] virtual std::span<const Goods> makings(const Game& /*game*/, const Plan& /*plan*/) const {
        return {};
    }
    /// Whether a worker may stand on the plan's own tile. By default, yes.
    [[nodiscard]] virtual bool is_worked_from_inside(const Game& /*game*/, const Plan& /*plan*/,
                                                     const GaitDef& /*gait*/) const {
        return true;
    }
    /// What must happen first, whoever the worker is. By default, nothing.
    [[nodiscard]] virtual Stall prerequisite(const Game& /*game*/, const Plan& /*plan*/) const { return Stall::none; }
    /// Asked once the prerequisite is met. By default nothing holds a step up, and the footing stays as it is.
    [[nodiscard]] virtual StepOutlook outlook(const Game& game, const Plan& plan, const Unit& /*worker*/) const {
        return {Stall::none, game.caches.tiles.footing[plan.place]};
    }
};

/// The rules of a command over a rectangle. Each tile is judged by itself, and the command passes if any tile does.
template <class Kind>
class AreaOrder {
public:
    virtual ~AreaOrder() = default;

    [[nodiscard]] virtual Verdict check_whole(const Game& /*game*/, const Kind& /*command*/) const { return {}; }
    /// Nothing if the command applies to the tile.
    [[nodiscard]] virtual std::optional<TileRefusal> check_tile(const Game& game, Side side, const Kind& command,
                                                                Place place) const = 0;
    virtual void apply_to_tile(Game& game, Side side, const Kind& command, Place place) const = 0;
};

/// `dig_work()` and so on. Each is defined in its kind's file.
#define GABION_DECLARE_WORK(id, source) [[nodiscard]] const WorkType& id##_work();
GABION_WORK_KINDS(GABION_DECLARE_WORK)

[[nodiscard]] inline const WorkType& work_type(WorkKind kind) {
#define GABION_WORK_GETTER(id, source) &id##_work,
    static constexpr std::array kGetters{GABION_WORK_KINDS(GABION_WORK_GETTER)};
    return kGetters[static_cast<std::size_t>(kind)]();
}

}  // namespace gabion::colony
