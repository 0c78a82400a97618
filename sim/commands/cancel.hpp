// The command that cancels a player's plans.
#pragma once

#include "sim/colony/work_type.hpp"

namespace gabion::commands {

[[nodiscard]] const colony::AreaOrder<order::Cancel>& cancel_rules();

}  // namespace gabion::commands
