#include "sim/persist/turns.hpp"

#include "sim/persist/checksum.hpp"

namespace gabion::persist {

std::vector<Checksum> play_turn(Simulation& simulation, const Turn& turn) {
    for (const Order& order : turn.orders) simulation.obey(order);
    std::vector<Checksum> checksums;
    const World& world = simulation.world();
    for (std::int32_t tick = 0; tick < turn.ticks; ++tick) {
        simulation.step();
        if (is_due(world.tick, kChecksumPeriod)) checksums.push_back({world.tick, checksum(world)});
    }
    return checksums;
}

}  // namespace gabion::persist
