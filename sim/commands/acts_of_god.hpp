// Commands for scripts and the sandbox, which need nobody to carry them out.
#pragma once

#include "sim/core/result.hpp"
#include "sim/space/context.hpp"

namespace gabion::commands {

/// Their tags start here.
constexpr std::uint8_t kFirstActOfGod = 60;

Status check_kind(const Context& game, Side side, const order::Bombard& bombard);
Status check_kind(const Context& game, Side side, const order::Ignite& ignite);

void apply_kind(Context& game, Side side, const order::Bombard& bombard);
void apply_kind(Context& game, Side side, const order::Ignite& ignite);

}  // namespace gabion::commands
