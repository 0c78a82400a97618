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

Status check_kind(const Context& game, Side side, const order::PlaceUnit& place);
Status check_kind(const Context& game, Side side, const order::PlaceVehicle& place);
Status check_kind(const Context& game, Side side, const order::PlaceItem& place);
Status check_kind(const Context& game, Side side, const order::PlaceStructure& place);
Status check_kind(const Context& game, Side side, const order::PlaceFog& place);
void apply_kind(Context& game, Side side, const order::PlaceUnit& place);
void apply_kind(Context& game, Side side, const order::PlaceVehicle& place);
void apply_kind(Context& game, Side side, const order::PlaceItem& place);
void apply_kind(Context& game, Side side, const order::PlaceStructure& place);
void apply_kind(Context& game, Side side, const order::PlaceFog& place);

}  // namespace gabion::commands
