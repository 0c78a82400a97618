#include "sim/describe/alerts.hpp"

#include <fmt/format.h>

#include "sim/colony/ammunition.hpp"
#include "sim/colony/medical.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/colony/warmth.hpp"
#include "sim/combat/exposure.hpp"
#include "sim/core/text.hpp"
#include "sim/describe/work.hpp"
#include "sim/game/research.hpp"
#include "sim/people/character.hpp"
#include "sim/people/effects.hpp"
#include "sim/people/lives.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::describe {
namespace {

/// How long shelling, and a loss that matters little, stay in view.
constexpr Tick kNewsTime = kSecond * 25;

class AlertWriter {
public:
    AlertWriter(const Game& game, Side side)
        : game_(game),
          rules_(game.rules),
          side_(side),
          colony_(game.world.colony(side)),
          stock_(colony::count_stock(game, side)) {}

    std::vector<Alert> write() {
        warn_of_beacon();
        warn_of_attack();
        warn_of_the_ground();
        warn_of_people();
        warn_of_the_settlement();
        warn_of_losses();
        warn_of_shortages();
        return std::move(alerts_);
    }

private:
    template <class Suffers>
    void warn_of(std::string_view of_one, std::string_view of_many, Suffers suffers) {
        const Unit* first = nullptr;
        std::int32_t count = 0;
        for (const Unit& unit : game_.world.units) {
            if (unit.side == side_ && suffers(unit) && count++ == 0) first = &unit;
        }
        if (first == nullptr) return;
        alerts_.push_back({fmt::format(fmt::runtime(count == 1 ? of_one : of_many),
                                       fmt::arg("name", people::name_of(game_, *first)), fmt::arg("others", count - 1)),
                           first->tile()});
    }

    template <class Counts>
    [[nodiscard]] bool has_any(Counts counts) const {
        return std::any_of(rules_.items.rows.begin(), rules_.items.rows.end(), [&](const ItemDef& item) {
            return counts(item) && stock_[rules_.items.ref(item).value] > 0;
        });
    }

    void warn_of_beacon() {
        const Structure* beacon = game_.world.structures.find(colony_.beacon);
        if (beacon == nullptr) return;
        const StructureDef& def = rules_[beacon->kind];
        if (sight::nearest_contact(game_, side_, beacon->place, 3) != nullptr)
            alerts_.push_back({"They are at the beacon!", beacon->place});
        if (beacon->health * 2 < def.health) alerts_.push_back({"The beacon is badly damaged.", beacon->place});
        const Tick left = std::max(0_ticks, beacon->fuelled_until() - game_.world.tick);
        if (def.fuel.empty() || left >= def.cycle / 2) return;
        alerts_.push_back(
            {fmt::format("The beacon goes out in {seconds} s without {fuel}, and somebody undrafted to bring it.",
                         fmt::arg("seconds", left / kSecond),
                         fmt::arg("fuel", lowered(rules_[def.fuel.front().kind].name))),
             beacon->place});
    }

    void warn_of_attack() {
        if (colony_.shelled_at > 0_ticks && game_.world.tick < colony_.shelled_at + kNewsTime)
            alerts_.push_back({"We are being shelled. Spread out, get under a roof or the ground, or go after the gun.",
                               colony_.shelled_place});
        for (const Plan& plan : game_.world.plans) {
            if (plan.side != side_ || plan.work != WorkKind::douse) continue;
            alerts_.push_back({"Fire in the camp! Undraft somebody to beat it out.", plan.place});
            break;
        }
    }

    void warn_of_the_ground() {
        warn_of("{name} is buried. Right click him to have him dug out.",
                "{name} and {others} more are buried. Right click one to have him dug out.",
                [](const Unit& unit) { return unit.is_buried; });
        warn_of("{name} is drowning!", "{name} and {others} more are drowning!",
                [&](const Unit& unit) { return sight::is_drowning(game_, unit); });
        warn_of("Gas! {name} has no mask. Get him to higher ground.",
                "Gas! {name} and {others} more have no masks. Get them to higher ground.",
                [&](const Unit& unit) { return combat::is_choking(game_, unit, unit.place()); });
        for (const auto& [tile, gallery] : game_.world.land.galleries.entries) {
            if (gallery.falls_at == 0_ticks || !gallery.is_known_to(side_)) continue;
            alerts_.push_back({"A ceiling is about to fall. Keep out from under it, and prop the rest.", tile});
            break;
        }
        if (const Noise& noise = colony_.noise;
            noise.heard_at > 0_ticks && game_.world.tick < noise.heard_at + kNewsTime)
            alerts_.push_back(
                {"The enemy is mining toward us. Blow him in with a charge, or take the mouth of his gallery.",
                 noise.guess});
        warn_of("{name} cannot lie down in a flooded trench. Drain it, or lay duckboards.",
                "{name} and {others} more cannot lie down in flooded trenches. Drain them, or lay duckboards.",
                [&](const Unit& unit) {
                    return unit.drafted && !unit.moving() && game_.sunken(unit.tile()) &&
                           game_.wading(unit.place()) != Wading::dry;
                });
    }

    void warn_of_people() {
        warn_of("{name} is bleeding to death. Right click him to send help.",
                "{name} and {others} more are bleeding to death. Right click one to send help.",
                [&](const Unit& unit) { return unit.downed && unit.bleeding > 0 && !colony::is_tended(game_, unit); });
        warn_of("{name} is going hungry.", "{name} and {others} more are going hungry.",
                [](const Unit& unit) { return unit.needs.hunger * 10 > kOne * 9; });
        warn_of("{name} is low on ammunition.", "{name} and {others} more are low on ammunition.",
                [&](const Unit& unit) { return !unit.downed && colony::ammunition_left(rules_, unit) <= kOne / 5; });
        warn_of("{name} is trapped. Build a ladder, or dig a ramp.",
                "{name} and {others} more are trapped. Build a ladder, or dig a ramp.", [&](const Unit& unit) {
                    const auto& entries = game_.world.scenario.entries;
                    const auto leads_to = [&](TilePos tile) {
                        return game_.on_map(tile) && game_.routes(unit).connects(unit.place(), on_top(tile));
                    };
                    return std::none_of(entries.begin(), entries.end(), leads_to) &&
                           std::none_of(kAround.begin(), kAround.end(),
                                        [&](TilePos step) { return leads_to(colony_.home + step); });
                });
        if (has_any([](const ItemDef& item) { return item.heals > Health{}; })) return;
        warn_of("{name} will not mend without medicine.", "{name} and {others} more will not mend without medicine.",
                [](const Unit& unit) { return unit.injury == Injury::grave; });
    }

    /// A loss stays in view for as long as the colony has no other of its kind, if it is one that the colony lives by.
    void warn_of_the_settlement() {
        const Settlement& settlement = game_.world.settlement;
        if (!settlement.has_lives || side_ != kFirstSide) return;
        const auto is_past = [&](Fixed Life::* need, Fixed limit) {
            return [&settlement, need, limit](const Unit& unit) {
                const Life* life = settlement.life_of(unit.id);
                return life != nullptr && life->*need >= limit;
            };
        };
        warn_of("{name} is freezing. He needs a stove in a room, a dugout or a fire.",
                "{name} and {others} more are freezing. They need a stove in a room, a dugout or a fire.",
                is_past(&Life::chill, (kOne + game_.tuning().chilled_at) / 2));
        warn_of("{name} is near breaking. His page says why.",
                "{name} and {others} more are near breaking. Their pages say why.", is_past(&Life::strain, kOne / 4));
        if (settlement.caravan.has_arrived)
            alerts_.push_back({"A caravan is here. Trade in the colony book, under Neighbours.", colony_.home});
    }

    void warn_of_losses() {
        for (const Ruin& ruin : colony_.ruins) {
            const StructureDef& def = rules_[ruin.kind];
            const bool is_news = game_.world.tick < ruin.fell + kNewsTime;
            // What bursts is meant to be spent.
            if (!def.buildable || def.bursts) continue;
            if (!is_news && (def.category != Category::colony || has_or_plans(ruin.kind))) continue;
            alerts_.push_back(
                {fmt::format("A {thing} has been destroyed. Build another.", fmt::arg("thing", lowered(def.name))),
                 ruin.place});
        }
    }

    [[nodiscard]] bool has_or_plans(Ref<StructureDef> kind) const {
        for (const Structure& piece : game_.world.structures) {
            if (piece.kind == kind && piece.owner.user() == side_) return true;
        }
        for (const Plan& plan : game_.world.plans) {
            if (plan.structure == kind && plan.side == side_) return true;
        }
        return false;
    }

    void warn_of_shortages() {
        std::int32_t mouths = 0;
        for (const Unit& unit : game_.world.units) mouths += unit.side == side_ && game_.has_needs(unit) ? 1 : 0;
        Fixed meals;
        for (const ItemDef& item : rules_.items.rows)
            meals = meals + item.nourishes * stock_[rules_.items.ref(item).value];
        if (meals * 2 < Fixed::whole(mouths))
            alerts_.push_back({"Food is running out. Build fields and a kitchen.", colony_.home});

        std::vector<Ref<ItemDef>> told;
        const auto tell = [&](Ref<ItemDef> item, const std::string& use) {
            // A crop that is still growing has not run out.
            if (rules_[item].nourishes > Fixed{} || std::find(told.begin(), told.end(), item) != told.end()) return;
            told.push_back(item);
            alerts_.push_back({fmt::format("There is too little {item} for {use}. {remedy}",
                                           fmt::arg("item", lowered(rules_[item].name)), fmt::arg("use", use),
                                           fmt::arg("remedy", sources_of(game_, item))),
                               colony_.home});
        };
        std::optional<colony::Demand> demand;
        for (const RecipeDef& recipe : rules_.recipes.rows) {
            const auto is_short = [&](const Goods& input) { return stock_[input.kind.value] < input.count; };
            if (std::none_of(recipe.inputs.begin(), recipe.inputs.end(), is_short) || !has_or_plans(recipe.station))
                continue;
            if (!demand) demand.emplace(game_, side_, stock_);
            if (demand->shortfall(recipe) > 0) tell(demand->lacking_input(recipe), lowered(recipe.name));
        }
        for (const Ref<ItemDef> item : colony_.short_of) {
            if (stock_[item.value] == 0) tell(item, "what is planned");
        }
    }

    const Game& game_;
    const Rules& rules_;
    Side side_;
    const Colony& colony_;
    std::vector<std::int64_t> stock_;
    std::vector<Alert> alerts_;
};

}  // namespace

std::vector<Alert> alerts_for(const Game& game, Side side) { return AlertWriter(game, side).write(); }

}  // namespace gabion::describe
