// Where the selection would go, and by what routes, if the right button were let go now.
#pragma once

#include "sim/commands/soldiers.hpp"
#include "sim/game/hulls.hpp"
#include "sim/path/wariness.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/sight/shelter.hpp"
#include "sim/vehicles/driving.hpp"

namespace gabion::render {

struct MovePreview {
    Place place;
    /// The shelter from the nearest known enemy, or else from the next attack.
    sight::Shelter shelter = sight::Shelter::none;
    std::vector<Place> route;
};

class MovePreviews {
public:
    void clear() { previews_.clear(); }

    void plot(const Game& game, Side side, const commands::Destinations& places) {
        constexpr std::size_t kMostRoutes = 12;
        const Scenario& scenario = game.world.scenario;
        previews_.clear();
        for (const auto& [id, place] : places) {
            const Unit& unit = game.world.units[id];
            TilePos threat =
                scenario.entries[scenario.waves.empty() ? 0 : static_cast<std::size_t>(scenario.waves.back().from)];
            if (const Unit* enemy = sight::nearest_contact(game, side, place, kAnywhere))
                threat = sight::known_place(game, side, *enemy);
            MovePreview& preview =
                previews_.emplace_back(MovePreview{place, sight::shelter_from(game, place, on_top(threat)), {}});
            if (previews_.size() > kMostRoutes) continue;
            const Vehicle* vehicle = ride_of(game, unit);
            preview.route = (vehicle != nullptr ? vehicles::route_to(game, finder_, *vehicle, place)
                                                : finder_.find(game, path::on_foot(game, unit), unit.place(), place,
                                                               path::wariness_of(game, unit)))
                                .value_or(preview.route);
        }
    }

    [[nodiscard]] std::span<const MovePreview> all() const { return previews_; }

private:
    path::RouteFinder finder_;
    std::vector<MovePreview> previews_;
};

}  // namespace gabion::render
