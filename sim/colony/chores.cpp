#include "sim/colony/chores.hpp"

#include "sim/colony/bills.hpp"
#include "sim/colony/enclosure.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/colony/sites.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/colony/warmth.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/game/research.hpp"
#include "sim/game/seasons.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

class ChorePoster {
public:
    ChorePoster(Game& game, Side side)
        : game_(game), side_(side), reach_(game, side), stock_(count_stock(game, side, reach_)) {}

    void post_all() {
        review_plans();
        // Raiders do the work that they are given, and keep no house.
        if (side_ == kRaiders) return;
        for (const Structure& piece : game_.world.structures) {
            if (piece.owner.user() == side_) inspect(piece);
        }
        for (const Vehicle& vehicle : game_.world.vehicles) {
            if (vehicle.side != side_ || vehicle.moving()) continue;
            for (const WorkKind work : {WorkKind::service, WorkKind::unload}) {
                Plan plan = chore(work, vehicle.place());
                plan.vehicle = vehicle.id;
                post_once(plan);
            }
        }
        for (const Store& store : game_.world.stores) {
            if (store.side == side_ && store.storey == Storey::top)
                watch_for_fire({store.low - TilePos{1, 1}, store.high + TilePos{1, 1}});
        }
        Colony& colony = game_.world.colony(side_);
        colony.has_unburied = false;
        bool has_hands = false;
        for (const Unit& unit : game_.world.units) has_hands = has_hands || (unit.side == side_ && !unit.drafted);
        for (const Corpse& corpse : game_.world.corpses) {
            colony.has_unburied = colony.has_unburied || corpse.side == side_;
            if (!has_hands || !is_within_bounds(game_.world, side_, corpse.place)) continue;
            Plan plan = chore(WorkKind::bury, corpse.place);
            plan.corpse = corpse.id;
            post_once(plan);
        }
    }

private:
    [[nodiscard]] Plan chore(WorkKind work, Place place, Id<Structure> piece = {}) const {
        Plan plan = new_plan(game_, side_, work, place);
        plan.piece = piece;
        return plan;
    }

    [[nodiscard]] bool is_posted(const Plan& plan) const {
        return plan_at(game_, plan.place, [&](const Plan& other) {
                   return other.side == side_ && other.work == plan.work && other.piece == plan.piece;
               }) != nullptr;
    }

    void post_once(const Plan& plan) {
        if (!is_finished(game_, plan) && !is_posted(plan)) post_plan(game_, plan);
    }

    /// Made only for a colony that has a use for it.
    Demand& demand() {
        if (!demand_) demand_.emplace(game_, side_, stock_);
        return *demand_;
    }

    /// Why no worker of the colony could do the plan, whoever tried.
    [[nodiscard]] Stall standing_stall(const Plan& plan) const {
        for (const Goods& goods : missing_goods(game_, plan)) {
            if (stock_[goods.kind.value] < goods.count) return Stall::lacks_goods;
        }
        if (plan.work == WorkKind::build && !game_.caches.tiles.has(plan.place)) return Stall::awaits_digging;
        const auto stands = stands_beside(game_, plan);
        const bool is_reached_within =
            reach_.includes(plan.place) && is_within_work_reach(game_, plan.place, plan.place);
        if (!is_reached_within &&
            std::none_of(stands.begin(), stands.end(), [&](Place stand) { return reach_.includes(stand); }))
            return plan.work == WorkKind::tunnel ? Stall::awaits_digging : Stall::unreachable;
        return work_type(plan.work).prerequisite(game_, plan);
    }

    void park_or_wake(Plan& plan) {
        if (is_manned(game_, plan)) return;
        if (plan.parked && is_finished(game_, plan)) return abandon_plan(game_, plan.id);
        const Stall stall = standing_stall(plan);
        if (stall != Stall::none || plan.parked) plan.stall = stall;
        set_parked(game_, plan, stall != Stall::none);
    }

    /// Counts what is being made and what building still needs. Of very many plans, a share is judged each second.
    void review_plans() {
        constexpr std::size_t kMostJudged = 512;
        const std::size_t stride = 1 + game_.world.plans.size() / kMostJudged;
        const auto second = static_cast<std::size_t>(game_.world.tick / kSecond);
        std::vector<std::int64_t> wanted(stock_.size());
        for (Plan& plan : game_.world.plans) {
            if (plan.side != side_) continue;
            if (is_chore(plan.work) && is_spent(plan)) {
                abandon_plan(game_, plan.id);
                continue;
            }
            if (plan.work == WorkKind::craft) demand().expect(game_.rules[plan.recipe]);
            if (plan.work == WorkKind::build) {
                for (const Goods& goods : game_.rules[plan.structure].cost) wanted[goods.kind.value] += goods.count;
                for (const Goods& goods : plan.delivered) wanted[goods.kind.value] -= goods.count;
            }
            if ((plan.id.index + second) % stride == 0) park_or_wake(plan);
        }
        std::vector<Ref<ItemDef>>& short_of = game_.world.colony(side_).short_of;
        short_of.clear();
        for (std::size_t item = 0; item < wanted.size(); ++item) {
            if (wanted[item] > stock_[item]) short_of.push_back(Ref<ItemDef>::at(item));
        }
    }

    /// A batch that nobody has begun is posted afresh, if it is still the one most wanted.
    [[nodiscard]] bool is_spent(const Plan& plan) const {
        const bool untouched = plan.delivered.empty() && !is_manned(game_, plan);
        return is_finished(game_, plan) ||
               (plan.work == WorkKind::craft && (untouched || plan.stall == Stall::lacks_goods));
    }

    void watch_for_fire(TileRect area) {
        for (const Place place : PlacesIn(area.clipped(game_.world.bounds()))) {
            if (game_.world.land.fire[place] > 0) post_once(chore(WorkKind::douse, place));
        }
    }

    /// With a winter to come, what is kept is reckoned for each head.
    [[nodiscard]] bool is_worth_sowing(const StructureDef& field) const {
        const std::int64_t heads = season_now(game_) != nullptr ? game_.caches.headcount[side_.value] : 1;
        return is_in_season(game_, field) && stock_[field.crop.front().kind.value] < game_.tuning().crops_kept * heads;
    }

    bool has_project() {
        if (!has_project_) has_project_ = side_ == kFirstSide && project_in_hand(game_);
        return *has_project_;
    }

    void inspect(const Structure& piece) {
        const StructureDef& def = game_.rules[piece.kind];
        if (piece.health < def.health * game_.tuning().repair_at && !def.plant)
            post_once(chore(WorkKind::repair, piece.place, piece.id));
        if (!def.fuel.empty() && (def.warms == 0_mm || is_cold_season(game_)))
            post_once(chore(WorkKind::stoke, piece.place, piece.id));
        if (!def.crop.empty() && (piece.is_sown() || is_worth_sowing(def)))
            post_once(chore(WorkKind::farm, piece.place, piece.id));
        if (def.use == Use::study && has_project()) post_once(chore(WorkKind::study, piece.place, piece.id));
        if (def.use == Use::drill) post_once(chore(WorkKind::drill, piece.place, piece.id));
        if (!game_.is_underground(piece.place)) watch_for_fire(TileRect::around(piece.place, 2));
        set_to_work(piece);
    }

    void set_to_work(const Structure& station) {
        const std::vector<RecipeDef>& recipes = game_.rules.recipes.rows;
        if (std::none_of(recipes.begin(), recipes.end(),
                         [&](const RecipeDef& each) { return each.station == station.kind; }))
            return;
        Plan plan = chore(WorkKind::craft, station.place, station.id);
        plan.recipe = demand().next_at(station.kind);
        if (!plan.recipe || is_posted(plan) || standing_stall(plan) != Stall::none) return;
        demand().expect(game_.rules[plan.recipe]);
        post_plan(game_, plan);
    }

    Game& game_;
    Side side_;
    ColonyReach reach_;
    std::vector<std::int64_t> stock_;
    std::optional<Demand> demand_;
    std::optional<bool> has_project_;
};

}  // namespace

void post_chores(Game& game) {
    if (!is_due(game.world.tick, kSecond, 7)) return;
    const bool raiders_may_work = game.caches.headcount[kRaiders.value] > 0 && game.world.plans.size() > 0;
    for (Side side; side <= kLastSide; ++side.value) {
        if (side == kRaiders ? raiders_may_work : game.world.colony(side).present) ChorePoster(game, side).post_all();
    }
}

}  // namespace gabion::colony
