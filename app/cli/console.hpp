// The lobby and the match, from lines typed at the terminal.
#pragma once

#include "app/runner/game_runner.hpp"

namespace gabion::cli {

class Console {
public:
    /// Acts on the lines that have been typed. It never waits for one.
    void read(runner::GameRunner& runner);

private:
    std::string typed_;
    bool at_end_ = false;
};

}  // namespace gabion::cli
