// What the scenario does to a game as it runs: weather, waves, and written orders.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

void change_weather(Game& game);
void send_waves(Game& game);
void give_scripted_orders(Game& game);
/// Announces the tick's finds, and lets out whatever was in them.
void reveal_finds(Game& game);
/// Routed raiders leave the map where they came in.
void remove_fled_raiders(Game& game);

}  // namespace gabion::scenario
