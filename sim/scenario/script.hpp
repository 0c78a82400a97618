// What the scenario does to a game as it runs: weather, waves, and written orders.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::scenario {

void change_weather(Context& game);
void send_waves(Context& game);
void give_scripted_orders(Context& game);
/// Announces the tick's finds, and lets out whatever was in them.
void open_finds(Context& game);
/// Routed raiders leave the map where they came in.
void let_raiders_go(Context& game);

}  // namespace gabion::scenario
