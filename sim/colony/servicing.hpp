// Mending vehicles and changing their panels.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::colony {

/// What one spell of work on a vehicle does: fits `part` there or takes the panel off, or else mends what is there.
struct Service {
    Mount mount = Mount::hull;
    bool refits = false;
    Ref<PartDef> part{};
};

/// Repairs come first, so that a panel that cannot be paid for holds none up.
[[nodiscard]] std::optional<Service> next_service(const Rules& rules, const Vehicle& vehicle);
/// Nothing once the plan's vehicle has gone, or moved, or needs no more.
[[nodiscard]] std::optional<Service> service_for(const Context& game, const Plan& plan);
void carry_out_service(Context& game, const Plan& plan);

}  // namespace gabion::colony
