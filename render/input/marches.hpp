// Where the selection would go, and by what routes, if the right button were let go now.
#pragma once

#include "sim/commands/soldiers.hpp"
#include "sim/space/hulls.hpp"
#include "sim/space/knowledge.hpp"
#include "sim/space/shelter.hpp"
#include "sim/vehicles/driving.hpp"

namespace gabion::render {

struct March {
    TilePos place;
    /// From the nearest known enemy, or else from the next attack.
    space::Shelter shelter = space::Shelter::none;
    std::vector<TilePos> route;
};

class Marches {
public:
    void clear() { marches_.clear(); }

    void plot(const Context& game, Side side, const commands::Places& places) {
        constexpr std::size_t kMostRoutes = 12;
        const Scenario& scenario = game.world.scenario;
        marches_.clear();
        for (const auto& [id, place] : places) {
            const Unit& unit = game.world.units[id];
            TilePos threat =
                scenario.entries[scenario.waves.empty() ? 0 : static_cast<std::size_t>(scenario.waves.back().from)];
            if (const Unit* enemy = space::nearest_contact(game, side, place, space::kAnywhere))
                threat = space::known_tile(game, side, *enemy);
            March& march = marches_.emplace_back(March{place, space::shelter_from(game, place, threat), {}});
            if (marches_.size() > kMostRoutes) continue;
            const Vehicle* vehicle = space::ride_of(game, unit);
            march.route = (vehicle != nullptr ? vehicles::route_to(game, finder_, *vehicle, place)
                                              : finder_.find(game, space::on_foot(game, game.rules[unit.kind]),
                                                             unit.tile(), place, space::wariness_of(game, unit)))
                              .value_or(march.route);
        }
    }

    [[nodiscard]] std::span<const March> all() const { return marches_; }

private:
    space::RouteFinder finder_;
    std::vector<March> marches_;
};

}  // namespace gabion::render
