// Commands for roads and vehicles. A vehicle is moved and fought by ordering its crew.
#pragma once

#include "sim/core/result.hpp"
#include "sim/space/context.hpp"
#include "sim/terrain/roads.hpp"

namespace gabion::commands {

Status check_kind(const Context& game, Side side, const order::Road& road);
Status check_kind(const Context& game, Side side, const order::Board& board);
Status check_kind(const Context& game, Side side, const order::Alight& alight);
Status check_kind(const Context& game, Side side, const order::Cart& cart);
Status check_kind(const Context& game, Side side, const order::Fit& fit);
void apply_kind(Context& game, Side side, const order::Road& road);
void apply_kind(Context& game, Side side, const order::Board& board);
void apply_kind(Context& game, Side side, const order::Alight& alight);
void apply_kind(Context& game, Side side, const order::Cart& cart);
void apply_kind(Context& game, Side side, const order::Fit& fit);

/// The tiles that the road still needs work on, or why it cannot be laid.
[[nodiscard]] Result<std::vector<terrain::RoadTile>> road_work(const Context& game, const order::Road& road);
/// In place of any other earthwork that the side has planned there.
void plan_road(Context& game, Side side, const terrain::RoadTile& tile);

}  // namespace gabion::commands
