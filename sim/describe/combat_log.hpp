// The combat log: what hurt somebody is told line by line, and the misses are only counted.
#pragma once

#include <deque>
#include <map>
#include <string>

#include "sim/game/game.hpp"

namespace gabion::describe {

class CombatLog {
public:
    struct Line {
        std::string text;
        /// Whose wound or death it is; none for a count of misses.
        std::optional<Side> victim{};
        bool is_death = false;
        Tick tick{};
    };

    void add(const Game& game, Side reader, const Event& event);

    /// The deaths of the last half minute, then the other lines from the latest back.
    [[nodiscard]] std::vector<Line> lines(Tick now) const;
    /// One line for the reader's misses in this fight, and one for those at the reader.
    [[nodiscard]] std::vector<std::string> misses() const;
    /// When the latest thing in it happened.
    [[nodiscard]] std::optional<Tick> latest() const { return latest_; }

private:
    void add_wound(const Game& game, const event::Wound& hurt);
    void add_miss(const Game& game, Side reader, const event::AttackResolved& attack);

    std::deque<Line> lines_;
    /// The latest wound, to which more of the same is added: a burn, or a load of shot.
    std::optional<event::Wound> open_wound_;
    /// By how they ended: the reader's, and the enemy's.
    std::array<std::map<std::string, std::int32_t>, 2> misses_;
    std::optional<Tick> latest_;
};

}  // namespace gabion::describe
