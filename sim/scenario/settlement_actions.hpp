// What a trigger or an event does to the settlement.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

void act(Game& game, const action::Give& give);
void act(Game& game, const action::Take& take);
void act(Game& game, const action::Befall& befall);
void act(Game& game, const action::Welcome& welcome);
void act(Game& game, const action::Depart& depart);
void act(Game& game, const action::ChangeGoodwill& change);
void act(Game& game, const action::SendCaravan& send);
void act(Game& game, const action::Attack& attack);
void act(Game& game, const action::Discover& site);
void act(Game& game, const action::Blight& blight);
void act(Game& game, const action::Inspire& inspire);

}  // namespace gabion::scenario
