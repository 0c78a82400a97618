#include "render/input/selection.hpp"

#include "sim/combat/traps.hpp"
#include "sim/commands/underground.hpp"

namespace gabion::render {

Squad Selection::squad(const Frame& frame) const {
    Squad own = units_;
    std::erase_if(own, [&](Id<Unit> id) { return frame.game.world.units[id].side != frame.side; });
    return own;
}

const Vehicle* Selection::chosen_vehicle(const Frame& frame) const {
    const World& world = frame.game.world;
    const Vehicle* vehicle =
        world.vehicles.find(units_.empty() ? chosen_vehicle_ : world.units[units_.front()].vehicle);
    return vehicle != nullptr && frame.shows(*vehicle) && (chosen_place_ || !units_.empty()) ? vehicle : nullptr;
}

void Selection::select(const Unit& unit, bool add) {
    if (!add) units_.clear();
    if (std::find(units_.begin(), units_.end(), unit.id) == units_.end()) units_.push_back(unit.id);
}

const Structure* Selection::chosen_device(const Frame& frame) const {
    if (!chosen_place_ || !units_.empty() || !frame.game.on_map(*chosen_place_)) return nullptr;
    const Structure* charge = combat::charge_at(frame.game, frame.side, *chosen_place_);
    return charge != nullptr ? charge : commands::sluice_at(frame.game, frame.side, *chosen_place_);
}

void Selection::choose(std::optional<Place> place, Id<Vehicle> vehicle) {
    chosen_place_ = place;
    chosen_vehicle_ = vehicle;
}

void Selection::drop_hidden(const Frame& frame) {
    std::erase_if(units_, [&](Id<Unit> id) {
        return !frame.game.world.units.holds(id) || !frame.shows(frame.game.world.units[id]);
    });
}

const Squad& Selection::recall_group(const Frame& frame, std::size_t number) {
    std::erase_if(groups_[number], [&](Id<Unit> id) { return !frame.game.world.units.holds(id); });
    return groups_[number];
}

}  // namespace gabion::render
