// The commands that the host has accepted and has not yet put in a closed turn.
#pragma once

#include <array>
#include <deque>
#include <vector>

#include "net/protocol/messages.hpp"
#include "sim/world/world.hpp"

namespace gabion::net {

class OrderQueue {
public:
    explicit OrderQueue(const Match& match);

    /// Ignores a command that has been accepted before, as one is that a client sends again after a reconnection.
    void add(const Player& sender, message::SubmitCommand submitted);
    void add_for_bot(Side side, Command command);
    /// Drops a rejoining player's waiting commands, since that client sends again whatever was not closed.
    void rewind(const Player& player);
    /// The orders of the next turn, by seat. With `limits_size`, those that would not fit in a message stay behind.
    [[nodiscard]] std::vector<Order> take_turn(const Match& match, const World& world, bool limits_size);

    [[nodiscard]] bool empty() const { return orders_.empty(); }

private:
    std::deque<Order> orders_;
    /// The sequence number of each seat's last command, whether waiting or closed.
    std::array<std::uint32_t, kMostSeats> accepted_{};
};

}  // namespace gabion::net
