// Who or what the player has selected, and the numbered groups.
#pragma once

#include <array>

#include "render/frame.hpp"

namespace gabion::render {

class Selection {
public:
    /// The units may be another side's, to look at.
    [[nodiscard]] const Squad& units() const { return units_; }
    /// Those of the units who take this player's orders.
    [[nodiscard]] Squad squad(const Frame& frame) const;
    /// The place last clicked, if nobody was at it.
    [[nodiscard]] std::optional<Place> chosen_place() const { return chosen_place_; }
    /// The side's charge or sluice there, while nobody is selected.
    [[nodiscard]] const Structure* chosen_device(const Frame& frame) const;
    /// The vehicle of the first unit, or the empty one last clicked.
    [[nodiscard]] const Vehicle* chosen_vehicle(const Frame& frame) const;

    void select(const Unit& unit, bool add);
    void set_units(Squad units) { units_ = std::move(units); }
    /// Notes what a click met, if it met no unit. With no arguments, forgets it.
    void choose(std::optional<Place> place = {}, Id<Vehicle> vehicle = {});
    /// Drops the units who have died or gone out of sight.
    void drop_hidden(const Frame& frame);

    /// `number` is that of the group's key, from 0 to 9.
    void store_group(const Frame& frame, std::size_t number) { groups_[number] = squad(frame); }
    /// Drops the dead from the group, and returns the rest.
    [[nodiscard]] const Squad& recall_group(const Frame& frame, std::size_t number);

private:
    Squad units_;
    std::array<Squad, 10> groups_;
    std::optional<Place> chosen_place_;
    Id<Vehicle> chosen_vehicle_;
};

}  // namespace gabion::render
