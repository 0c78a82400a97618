// The bot in a contest for points. It keeps no memory: who is bound for where is read from the soldiers' orders.
#include "app/bot/bot_context.hpp"
#include "sim/colony/ammunition.hpp"
#include "sim/colony/kit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::bot {
namespace {

// In tiles from a point.
constexpr std::int32_t kPositionReach = 12;
constexpr std::int32_t kThere = 5;
constexpr std::int32_t kTrenchAhead = 2;

/// What sets the levels apart.
struct Doctrine {
    /// Between its rounds of orders.
    Tick pause;
    bool digs_forward = false;
    bool takes_empty_points = false;
    /// It gathers this many before it attacks.
    std::size_t least_attack = 1;
    /// It assaults only with this many for each enemy known there, and otherwise advances firing.
    std::int32_t odds = 0;
    /// It goes on taking points when it is ahead.
    bool presses_lead = false;
    bool bombs = false;
};

Doctrine doctrine_of(BotLevel level) {
    switch (level) {
        case BotLevel::easy: return {.pause = kSecond * 30};
        case BotLevel::normal:
            return {.pause = kSecond * 10, .digs_forward = true, .takes_empty_points = true, .least_attack = 3};
        case BotLevel::hard: break;
    }
    return {.pause = kSecond * 2,
            .digs_forward = true,
            .takes_empty_points = true,
            .least_attack = 4,
            .odds = 3,
            .presses_lead = true,
            .bombs = true};
}

/// A point, as this side knows it.
struct Objective {
    TilePos tile;
    bool is_ours = false;
    std::int32_t enemies = 0;
    /// Of this side and its allies, those who are there or on their way.
    std::int32_t friends = 0;
};

Objective survey_point(const BotContext& context, const SalvagePoint& point) {
    const Game& game = context.game;
    Objective objective{point.place, game.world.friendly(context.side, point.holder.user())};
    for (const Unit& unit : game.world.units) {
        if (!unit.able()) continue;
        if (game.world.friendly(context.side, unit.side)) {
            const Place bound = unit.orders.empty() ? unit.place() : unit.orders.back().place;
            objective.friends += steps_between(bound, point.place) <= kThere ? 1 : 0;
        } else if (game.hostile(context.side, unit.side) && sight::is_remembered(game, context.side, unit)) {
            const Place known = sight::known_place(game, context.side, unit);
            objective.enemies += within(known, point.place, kTileSide * kPositionReach) ? 1 : 0;
        }
    }
    return objective;
}

/// Those who are hurt, empty or worn out are let go home, and stay until they are fit.
bool is_fit(const Game& game, const Unit& unit) {
    const Fixed margin = unit.drafted || unit.job.forced ? Fixed{} : kOne / 5;
    return share(unit.health, game.rules[unit.kind].health) > kOne * 2 / 5 + margin &&
           colony::ammunition_left(game.rules, unit) > margin && unit.needs.hunger + margin < kOne * 9 / 10 &&
           unit.needs.tiredness + margin < kOne && unit.job.personal != PersonalJob::dress &&
           unit.job.personal != PersonalJob::rescue;
}

class Contender {
public:
    explicit Contender(BotContext& context)
        : context_(context), game_(context.game), home_(context.colony.home), doctrine_(doctrine_of(context.level)) {
        for (const SalvagePoint& point : game_.world.scenario.points)
            objectives_.push_back(survey_point(context, point));
        // Between two that are as near, each side takes the one on the same hand.
        const TilePos ahead = objectives_.front().tile - home_;
        const auto rank = [&](const Objective& each) {
            const TilePos way = each.tile - home_;
            return std::pair((distance(home_, each.tile) + kTileSide * 2) / (kTileSide * 5),
                             way.x * ahead.y > way.y * ahead.x);
        };
        std::stable_sort(objectives_.begin(), objectives_.end(),
                         [&](const Objective& a, const Objective& b) { return rank(a) < rank(b); });
    }

    void prepare() {
        entrench(context_, home_, front_toward(home_, game_.world.scenario.points.front().place), 6);
        if (doctrine_.digs_forward) plan_trench(objectives_.front());
    }

    void fight() {
        if (doctrine_.bombs) bomb(context_);
        if (game_.world.tick % doctrine_.pause >= kDecisionPeriod) return;
        context_.give(order::Draft{context_.squad([&](const Unit& unit) {
                                       return unit.drafted && !unit.aim && !unit.job && !is_fit(game_, unit);
                                   }),
                                   false});
        for (const Unit* unit : context_.soldiers) {
            if (is_fit(game_, *unit) && unit->orders.empty() && (!unit->drafted || !unit->job)) free_.push_back(unit);
        }
        if (doctrine_.takes_empty_points) take_empty_points();
        if (free_.empty()) return;
        const Objective* target = is_ahead() ? nullptr : choose([](const Objective& each) { return !each.is_ours; });
        const Objective* pressed = choose([](const Objective& each) { return each.is_ours && each.enemies > 0; });
        if (pressed != nullptr && (target == nullptr || pressed->friends > 0))
            hold(*pressed);
        else if (target != nullptr)
            attack(*target);
        else
            hold(most_forward());
    }

private:
    [[nodiscard]] bool is_ahead() const {
        const World& world = game_.world;
        for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
            if (!world.friendly(context_.side, side) && world.colony(side).outcome == Outcome::running &&
                world.points_held(side) >= world.points_held(context_.side))
                return false;
        }
        return true;
    }

    /// The nearest to home that suits, each enemy known there counting as a walk.
    template <class Suits>
    [[nodiscard]] const Objective* choose(Suits suits) const {
        constexpr Millimetres kWalkPerEnemy = 8000_mm;
        const auto cost = [&](const Objective& each) {
            return (distance(home_, each.tile) + kWalkPerEnemy * each.enemies + kTileSide * 2) / (kTileSide * 5);
        };
        const Objective* best = nullptr;
        for (const Objective& each : objectives_) {
            if (suits(each) && (best == nullptr || cost(each) < cost(*best))) best = &each;
        }
        return best;
    }

    [[nodiscard]] const Objective& most_forward() const {
        const auto found =
            std::find_if(objectives_.rbegin(), objectives_.rend(), [](const Objective& each) { return each.is_ours; });
        return found != objectives_.rend() ? *found : objectives_.front();
    }

    /// One man goes to each point that is wanted and is not ours, if nobody is known to be there.
    void take_empty_points() {
        std::size_t wanted = is_ahead() ? objectives_.size() / 2 : objectives_.size() - 1;
        if (doctrine_.presses_lead) wanted = objectives_.size();
        for (Objective& objective : std::span(objectives_).first(wanted)) {
            if (objective.is_ours || objective.enemies > 0 || objective.friends > 0 || free_.empty()) continue;
            const auto cost = [&](const Unit* unit) {
                return std::pair(static_cast<bool>(unit->aim), tiles_squared(unit->tile(), objective.tile));
            };
            const auto nearest = std::min_element(free_.begin(), free_.end(),
                                                  [&](const Unit* a, const Unit* b) { return cost(a) < cost(b); });
            context_.give(order::Move{{(*nearest)->id}, on_top(objective.tile), true});
            ++objective.friends;
            free_.erase(nearest);
        }
    }

    [[nodiscard]] TileRect trench_at(const Objective& objective) const {
        return line(game_, objective.tile, front_toward(home_, objective.tile), kTrenchAhead, 3);
    }

    void plan_trench(const Objective& objective) {
        const TileRect trench = trench_at(objective);
        if (context_.denial != Denial::trenches) context_.give(order::Dig{trench.low, trench.high, {}});
    }

    /// Sets a man to a tile of the trench that nobody is digging. False if there is none.
    bool set_to_dig(const Unit& unit, const Objective& objective, std::vector<TilePos>& taken) {
        for (const TilePos tile : trench_at(objective)) {
            const Plan* plan = plan_at(game_, on_top(tile), [&](const Plan& each) {
                return each.side == context_.side && each.work == WorkKind::dig &&
                       !game_.world.units.holds(each.worker);
            });
            if (plan == nullptr || std::count(taken.begin(), taken.end(), tile) > 0) continue;
            taken.push_back(tile);
            if (context_.give(order::DoNow{{unit.id}, on_top(tile)})) return true;
        }
        return false;
    }

    /// Those who are there dig while it is quiet, and the rest come up.
    void hold(const Objective& objective) {
        constexpr std::int32_t kQuietReach = 32;
        const bool digs = doctrine_.digs_forward && objective.is_ours &&
                          sight::nearest_contact(game_, context_.side, on_top(objective.tile), kQuietReach) == nullptr;
        if (digs) plan_trench(objective);
        const TileRect trench = trench_at(objective);
        const TilePos middle{(trench.low.x + trench.high.x) / 2, (trench.low.y + trench.high.y) / 2};
        const bool is_dug = game_.sunken(on_top(middle));
        std::vector<TilePos> taken;
        Squad sent;
        for (const Unit* unit : free_) {
            const bool is_there = steps_between(unit->tile(), objective.tile) <= kThere;
            if (unit->aim || (digs && is_there && (unit->job.forced || set_to_dig(*unit, objective, taken)))) continue;
            if (!is_there || !unit->drafted || (is_dug && !game_.sunken(unit->place()))) sent.push_back(unit->id);
        }
        context_.give(order::Move{sent, on_top(is_dug ? middle : objective.tile), true});
    }

    /// The men gather at the nearest point that is ours, and go when there are enough.
    void attack(const Objective& target) {
        const Objective* base = nullptr;
        for (const Objective& each : objectives_) {
            if (each.is_ours &&
                (base == nullptr || distance(each.tile, target.tile) < distance(base->tile, target.tile)))
                base = &each;
        }
        Squad ready;
        for (const Unit* unit : free_) {
            const bool has_come = base == nullptr || within(unit->tile(), target.tile,
                                                            distance(base->tile, target.tile) + kTileSide * kThere);
            if (has_come || doctrine_.least_attack == 1) ready.push_back(unit->id);
        }
        const std::size_t going = ready.size() + static_cast<std::size_t>(target.friends);
        if (ready.empty() || going < std::min(doctrine_.least_attack, context_.soldiers.size())) {
            if (base != nullptr) hold(*base);
        } else if (std::cmp_greater_equal(going, doctrine_.odds * std::max(1, target.enemies))) {
            context_.give(order::Assault{ready, on_top(target.tile)});
        } else {
            context_.give(order::Move{ready, on_top(target.tile), true});
        }
    }

    BotContext& context_;
    const Game& game_;
    TilePos home_;
    Doctrine doctrine_;
    /// The nearest to home first.
    std::vector<Objective> objectives_;
    /// Those who are fit, and have no orders.
    std::vector<const Unit*> free_;
};

}  // namespace

void contest_points(BotContext& context) {
    constexpr Tick kMarch = kSecond * 15;
    if (context.soldiers.empty()) return;
    Contender contender(context);
    if (context.game.world.tick + kMarch < context.game.world.scenario.truce)
        contender.prepare();
    else
        contender.fight();
}

}  // namespace gabion::bot
