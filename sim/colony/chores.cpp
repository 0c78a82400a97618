#include "sim/colony/chores.hpp"

#include "sim/colony/jobs.hpp"
#include "sim/colony/sites.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

class ChorePoster {
public:
    ChorePoster(Game& game, Side side) : game_(game), side_(side), stock_(count_stock(game, side)) {}

    void post_all() {
        review_plans();
        for (const Structure& piece : game_.world.structures) {
            if (piece.owner.user() == side_) inspect(piece);
        }
        for (const Vehicle& vehicle : game_.world.vehicles) {
            if (vehicle.side != side_ || vehicle.moving()) continue;
            Plan plan = chore(WorkKind::service, vehicle.place());
            plan.vehicle = vehicle.id;
            post_once(plan);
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

    /// Counts what is being made as in stock, and what building still needs as wanted.
    void review_plans() {
        std::vector<std::int64_t> wanted(stock_.size());
        for (const Plan& plan : game_.world.plans) {
            if (plan.side != side_) continue;
            const bool untouched = plan.delivered.empty() && !is_manned(game_, plan);
            // An order that nobody has begun is posted afresh below, if it still stands.
            if ((is_chore(plan.work) && is_finished(game_, plan)) ||
                (plan.work == WorkKind::craft && (untouched || plan.stall == Stall::lacks_goods))) {
                abandon_plan(game_, plan.id);
            } else if (plan.work == WorkKind::craft) {
                stock_[game_.rules[plan.recipe].output.kind.value] += game_.rules[plan.recipe].output.count;
            } else if (plan.work == WorkKind::build) {
                for (const Goods& goods : missing_goods(game_, plan)) wanted[goods.kind.value] += goods.count;
            }
        }
        std::vector<Ref<ItemDef>>& short_of = game_.world.colony(side_).short_of;
        short_of.clear();
        for (std::size_t item = 0; item < wanted.size(); ++item) {
            if (wanted[item] > stock_[item]) short_of.push_back(Ref<ItemDef>::at(item));
        }
    }

    void inspect(const Structure& piece) {
        const StructureDef& def = game_.rules[piece.kind];
        if (piece.health * 10 < def.health * 9 && !def.plant) post_once(chore(WorkKind::repair, piece.place, piece.id));
        if (!def.fuel.empty()) post_once(chore(WorkKind::stoke, piece.place, piece.id));
        if (!def.crop.empty() && (piece.is_sown() || stock_[def.crop.front().kind.value] < game_.tuning().crops_kept))
            post_once(chore(WorkKind::farm, piece.place, piece.id));
        for (const Place place : PlacesIn(game_.near(piece.place, 2))) {
            if (game_.world.land.fire[place] > 0) post_once(chore(WorkKind::douse, place));
        }
        set_to_work(piece);
    }

    /// A station takes the order that is farthest from being met, of those that it has the makings for.
    void set_to_work(const Structure& station) {
        Plan plan = chore(WorkKind::craft, station.place, station.id);
        Fixed least = kOne;
        for (const RecipeDef& recipe : game_.rules.recipes.rows) {
            if (recipe.station != station.kind) continue;
            const std::int32_t keep = kept_of(game_, side_, game_.rules.recipes.ref(recipe));
            const bool has_makings = std::all_of(recipe.inputs.begin(), recipe.inputs.end(), [&](const Goods& goods) {
                return stock_[goods.kind.value] >= goods.count;
            });
            if (keep == 0 || !has_makings || Fixed::ratio(stock_[recipe.output.kind.value], keep) >= least) continue;
            least = Fixed::ratio(stock_[recipe.output.kind.value], keep);
            plan.recipe = game_.rules.recipes.ref(recipe);
        }
        if (!plan.recipe || is_posted(plan)) return;
        stock_[game_.rules[plan.recipe].output.kind.value] += game_.rules[plan.recipe].output.count;
        post_plan(game_, plan);
    }

    Game& game_;
    Side side_;
    std::vector<std::int64_t> stock_;
};

}  // namespace

void post_chores(Game& game) {
    if (!is_due(game.world.tick, kSecond, 7)) return;
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (game.world.colony(side).present) ChorePoster(game, side).post_all();
    }
}

std::int32_t kept_of(const Game& game, Side side, Ref<RecipeDef> recipe) {
    for (const Bill& bill : game.world.colony(side).bills) {
        if (bill.recipe == recipe) return bill.keep;
    }
    return game.rules[recipe].keep;
}

}  // namespace gabion::colony
