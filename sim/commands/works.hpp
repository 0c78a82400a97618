// Commands that lay plans over a rectangle. Each tile is judged by itself, and the command passes if any tile does.
#pragma once

#include "sim/core/result.hpp"
#include "sim/space/context.hpp"

namespace gabion::commands {

Status check_whole(const Context& game, const order::Dig& dig);
Status check_whole(const Context& game, const order::Build& build);

std::string_view refusal(const Context& game, Side side, const order::Dig& dig, TilePos tile);
std::string_view refusal(const Context& game, Side side, const order::Fill& fill, TilePos tile);
std::string_view refusal(const Context& game, Side side, const order::Build& build, TilePos tile);
std::string_view refusal(const Context& game, Side side, const order::Cut& cut, TilePos tile);
std::string_view refusal(const Context& game, Side side, const order::TakeDown& take_down, TilePos tile);
std::string_view refusal(const Context& game, Side side, const order::Cancel& cancel, TilePos tile);

void apply_on(Context& game, Side side, const order::Dig& dig, TilePos tile);
void apply_on(Context& game, Side side, const order::Fill& fill, TilePos tile);
void apply_on(Context& game, Side side, const order::Build& build, TilePos tile);
void apply_on(Context& game, Side side, const order::Cut& cut, TilePos tile);
void apply_on(Context& game, Side side, const order::TakeDown& take_down, TilePos tile);
void apply_on(Context& game, Side side, const order::Cancel& cancel, TilePos tile);

}  // namespace gabion::commands
