// One reader to fuzz, with the honest inputs that the fuzzer starts from.
#pragma once

#include <functional>

#include "sim/persist/snapshot.hpp"

namespace gabion::fuzz {

struct Target {
    std::vector<std::string> seeds;
    std::function<void(std::string_view)> read;
};

Target saves();
Target replays();
Target packets();
Target tables();
Target scenes();
Target models();
Target zips();
Target triggers();
Target invites();
Target stun();
Target relay();

/// A small game with something of everything in it.
const Game& sample();
/// The same scene with only the rows that it needs, for a reader that loads the tables for every input.
const Game& lean_sample();
/// Whatever a reader accepts must be safe to run, and keep its caches true.
void exercise(Game game);

}  // namespace gabion::fuzz
