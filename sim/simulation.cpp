#include "sim/simulation.hpp"

#include "sim/ai/think.hpp"
#include "sim/ai/walking.hpp"
#include "sim/colony/foreman.hpp"
#include "sim/colony/needs.hpp"
#include "sim/combat/blast.hpp"
#include "sim/combat/casualties.hpp"
#include "sim/combat/nerve.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/commands/commands.hpp"
#include "sim/scenario/armies.hpp"
#include "sim/scenario/nights.hpp"
#include "sim/scenario/script.hpp"
#include "sim/scenario/victory.hpp"
#include "sim/terrain/debris.hpp"
#include "sim/terrain/fire.hpp"
#include "sim/terrain/fog.hpp"
#include "sim/terrain/plants.hpp"
#include "sim/terrain/support.hpp"
#include "sim/vehicles/damage.hpp"
#include "sim/vehicles/driving.hpp"

namespace gabion {

void Simulation::obey(const Order& order) {
    if (const Status passed = commands::check(game_, order.side, order.command)) {
        game_.agenda.author = order.seat.value < kMostSeats ? order.seat : Seat{};
        commands::apply(game_, order.side, order.command);
        game_.agenda.author = {};
        game_.gather_contacts();
    } else {
        game_.events.push_back(
            {.kind = Event::Kind::refusal, .side = order.side, .seat = order.seat, .text = passed.error()});
    }
}

void Simulation::step() {
    Context& game = game_;
    const Tuning& tuning = game.tuning();
    const Tick now = game.world.tick;

    scenario::change_weather(game);
    scenario::send_waves(game);
    scenario::reinforce_armies(game);
    scenario::give_scripted_orders(game);

    colony::wear_on(game);
    colony::post_chores(game);
    ai::think_units(game);
    ai::plan_routes(game, finder_);
    ai::walk_units(game);
    vehicles::drive_vehicles(game, finder_);
    ai::act_units(game);

    combat::fly_projectiles(game);
    combat::set_off_blasts(game);
    vehicles::settle_damage(game);

    // The offsets keep the sweeps from landing on one tick.
    if (is_due(now, tuning.fire_period, 3)) terrain::burn(game);
    terrain::settle_structures(game);
    if (is_due(now, tuning.debris_period)) terrain::settle_debris(game);
    if (is_due(now, tuning.fog_period, 1)) terrain::flow_fog(game);
    if (is_due(now, tuning.grass_period, 2)) terrain::grow_grass(game);
    terrain::grow_vines(game);

    combat::take_casualties(game);
    combat::try_nerves(game);
    scenario::let_raiders_go(game);
    game.refresh_routes();
    scenario::open_finds(game);

    game.world.tick += 1_ticks;
    scenario::keep_nights(game);
    scenario::judge(game);
    game.gather_contacts();
}

}  // namespace gabion
