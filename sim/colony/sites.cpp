#include "sim/colony/sites.hpp"

#include "sim/colony/enclosure.hpp"
#include "sim/game/nearby.hpp"

namespace gabion::colony {

namespace {

std::optional<Place> choose_stand(const Game& game, const Plan& plan, const Unit& worker, const Enclosure& shut) {
    std::optional<Place> best;
    std::tuple<bool, bool, bool, std::int32_t> best_rank;
    const auto consider = [&](Place place) {
        if (!can_work_from(game, worker, place, plan.place) || shut.holds(place) || game.world.land.fire[place] > 0)
            return;
        const bool taken = unit_at(game, place, [&](const Unit& other) {
                               return other.id != worker.id && !other.moving();
                           }) != nullptr;
        const bool in_the_way = place != plan.place && plan_at(game, place, [](const Plan& other) {
                                                           return other.work == WorkKind::build;
                                                       }) != nullptr;
        const std::tuple rank{taken, in_the_way, place != plan.place, tiles_squared(place, worker.place())};
        if (!best || rank < best_rank) std::tie(best, best_rank) = std::pair{place, rank};
    };
    if (work_type(plan.work).is_worked_from_inside(game, plan, game.rules[game.rules[worker.kind].gait]))
        consider(plan.place);
    for (const TilePos side : kSides) consider(plan.place + side);
    return best;
}

}  // namespace

const Structure* removable(const Game& game, const Plan& plan) {
    const Structure* highest = nullptr;
    for (const Slot slot : kSlots) {
        const Structure* piece = game.piece(plan.place, slot);
        if (piece == nullptr || game.rules[piece->kind].plant != (plan.work == WorkKind::cut)) continue;
        const bool is_anothers = piece->owner != kNobody && piece->owner.colony() != plan.side;
        if (is_anothers || game.rules[piece->kind].vital) continue;
        if (highest == nullptr || piece->base >= highest->base) highest = piece;
    }
    return highest;
}

Site survey(const Game& game, const Plan& plan, const Unit& worker) {
    if (!choose_stand(game, plan, worker, {})) return {Stall::unreachable, {}};
    const StepOutlook outlook = work_type(plan.work).outlook(game, plan, worker);
    if (outlook.stall != Stall::none) return {outlook.stall, {}};
    const Enclosure shut(game, worker, plan.place, outlook.footing);
    const auto stand = choose_stand(game, plan, worker, shut);
    if (!stand) return {Stall::would_trap, {}};
    return {shut.traps(game, worker, plan) ? Stall::would_trap : Stall::none, *stand, shut.holds(worker.place())};
}

}  // namespace gabion::colony
