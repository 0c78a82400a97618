// What a unit has decided to do.
//
// Thinking reads the game and writes only an `Intent`, so units can think in any order, or at once, with the same
// result. The intents are then applied in one fixed order. By then another unit may have taken the seat, the pile or
// the plan that this one wanted, so whatever touches more than the unit itself is checked again, and is dropped if it
// fails.
#pragma once

#include <variant>

#include <boost/container/small_vector.hpp>

#include "sim/colony/ammunition.hpp"
#include "sim/colony/medical.hpp"
#include "sim/vehicles/carting.hpp"

namespace gabion::ai {

/// The less common things that a unit may do.
namespace act {

/// It goes before the unit's other orders, or after them.
struct AddOrder {
    Id<Unit> unit;
    UnitOrder order;
    bool comes_first = false;
};
/// Tells the player why an order was given up.
struct Abandon {
    Refusal why;
};
struct Board {
    Id<Vehicle> vehicle;
};
struct GetOff {
    bool with_crew = false;
};
/// With no goal, the vehicle stops.
struct Drive {
    std::optional<Place> goal;
};
struct ClaimWagon {
    Id<Vehicle> vehicle;
};
struct SetSpill {
    Spill spill = Spill::none;
};
struct MarkFlanked {};
/// The unit has found nothing to do, and will not look again at once.
struct Idle {};

}  // namespace act

using Act = std::variant<act::AddOrder, act::Abandon, act::Board, act::GetOff, act::Drive, act::ClaimWagon,
                         act::SetSpill, act::MarkFlanked, act::Idle, colony::JobSearch, colony::CallForHelp,
                         colony::Resupply, vehicles::CartStep>;

struct Posture {
    Stance stance = Stance::standing;
    Motive motive = Motive::watching;
};

struct Intent {
    enum class Step : std::uint8_t { carry_on, halt, go, reroute };

    Id<Unit> unit;
    /// It starts as the unit's present aim.
    Aim aim;
    /// Without one, a unit that is in good order takes whichever suits what it ends up doing.
    std::optional<Posture> posture{};
    Step step = Step::carry_on;
    Place goal{};
    /// How many of the unit's first orders are over.
    std::size_t orders_done = 0;
    bool stops_work = false;
    bool is_in_good_order = false;
    /// The slots of the units that it has seen.
    boost::container::small_vector<std::uint32_t, 8> spotted{};
    std::vector<Act> acts{};

    /// False if the unit is standing there already.
    bool go_to(const Unit& self, Place place) {
        step = Step::go;
        goal = place;
        return self.moving() || self.place() != place;
    }

    /// Always false, which is what carrying out an order returns when the order is over.
    bool abandon(Refusal why) {
        acts.emplace_back(act::Abandon{std::move(why)});
        return false;
    }

    [[nodiscard]] bool stays_put(const Unit& self) const {
        if (step == Step::carry_on || step == Step::reroute) return !self.moving() || self.walk.goal == self.place();
        return step == Step::halt || goal == self.place();
    }
};

/// Nobody lies down in water, or kneels in it to the waist.
[[nodiscard]] inline Stance lowest_stance(const Game& game, const Unit& unit) {
    if (game.wading(unit.place()) == Wading::dry || unit.downed) return Stance::prone;
    return game.wading(unit.place()) == Wading::shallow ? Stance::kneeling : Stance::standing;
}

void apply_intent(Game& game, const Intent& intent);

/// True for one in every `period` of a unit's thoughts, for what is too costly to consider in each.
[[nodiscard]] bool is_nth_thought(const Game& game, const Unit& unit, std::uint32_t period);

}  // namespace gabion::ai
