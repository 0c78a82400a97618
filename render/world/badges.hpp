// Over everything: each person's health and plight, where enemies were last seen, and which way the fighting lies.
#pragma once

#include "render/input/fights.hpp"
#include "render/world/people.hpp"

namespace gabion::render {

void add_badges(const Stage& stage, const People& people, const Vehicles& vehicles);
/// An arrow at the window's edge for each fight that is out of it.
void add_fight_pointers(const Stage& stage, const Fights& fights);

void add_bar(const Stage& stage, Pixel middle, float filled, Tint tint);

}  // namespace gabion::render
