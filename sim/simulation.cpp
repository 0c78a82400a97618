#include "sim/simulation.hpp"

#include "sim/ai/bands.hpp"
#include "sim/ai/think.hpp"
#include "sim/ai/walking.hpp"
#include "sim/colony/chores.hpp"
#include "sim/colony/needs.hpp"
#include "sim/colony/work/tunnel.hpp"
#include "sim/combat/blast.hpp"
#include "sim/combat/casualties.hpp"
#include "sim/combat/emplacements.hpp"
#include "sim/combat/morale.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/commands/commands.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/armies.hpp"
#include "sim/scenario/nights.hpp"
#include "sim/scenario/outposts.hpp"
#include "sim/scenario/script.hpp"
#include "sim/scenario/settlement.hpp"
#include "sim/scenario/triggers.hpp"
#include "sim/terrain/ceilings.hpp"
#include "sim/terrain/debris.hpp"
#include "sim/terrain/fire.hpp"
#include "sim/terrain/fog.hpp"
#include "sim/terrain/gas.hpp"
#include "sim/terrain/plants.hpp"
#include "sim/terrain/support.hpp"
#include "sim/terrain/water.hpp"
#include "sim/vehicles/damage.hpp"
#include "sim/vehicles/driving.hpp"
#include "sim/world/checksum.hpp"

namespace gabion {

void Simulation::execute(const Order& order) {
    if (commands::execute(game_, order, commands::Source::player)) game_.gather_contacts();
}

void Simulation::step(Executor& executor) {
    Game& game = game_;
    const Tuning& tuning = game.tuning();
    const Tick now = game.world.tick;
    finders_.resize(executor.workers());

    scenario::advance_settlement(game);
    scenario::change_weather(game);
    scenario::send_waves(game);
    scenario::man_outposts(game);
    scenario::reinforce_armies(game);
    scenario::give_scripted_orders(game);

    colony::update_needs(game);
    colony::post_chores(game);
    ai::lead_bands(game);
    ai::think_units(game, executor);
    ai::walk_units(game, finders_, executor);
    vehicles::drive_vehicles(game, finders_.front());
    ai::act_units(game, executor);
    colony::follow_veins(game);

    combat::fire_emplacements(game);
    combat::fly_projectiles(game);
    combat::set_off_blasts(game);
    vehicles::apply_damage(game);

    // The offsets keep the sweeps from landing on one tick.
    if (is_due(now, tuning.fire_period, 3)) terrain::burn(game);
    terrain::strain_ceilings(game);
    terrain::advance_water(game);
    terrain::settle_structures(game);
    if (is_due(now, tuning.debris_period)) terrain::settle_debris(game);
    if (is_due(now, tuning.fog_period, 1)) terrain::flow_fog(game);
    if (is_due(now, tuning.fog_period, 2)) terrain::flow_gas(game);
    if (is_due(now, tuning.grass_period, 2)) terrain::grow_grass(game);
    terrain::grow_vines(game);

    combat::apply_hits(game);
    combat::update_morale(game);
    scenario::remove_fled_raiders(game);
    game.refresh_routes();
    scenario::reveal_finds(game);

    game.world.tick += 1_ticks;
    scenario::advance_nights(game);
    scenario::run_triggers(game);
    game.gather_contacts(executor);
}

std::vector<Checksum> Simulation::run_turn(const Turn& turn, Executor& executor) {
    for (const Order& order : turn.orders) execute(order);
    std::vector<Checksum> checksums;
    for (std::int32_t tick = 0; tick < turn.ticks; ++tick) {
        step(executor);
        if (is_due(world().tick, kChecksumPeriod)) checksums.push_back({world().tick, game_.checksum(executor)});
    }
    return checksums;
}
}  // namespace gabion
