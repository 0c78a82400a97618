#include "net/lockstep/order_queue.hpp"

#include <algorithm>

#include "net/protocol/limits.hpp"
#include "sim/match/request_handler.hpp"
#include "sim/persist/codec.hpp"

namespace gabion::net {

OrderQueue::OrderQueue(const Match& match) {
    for (const Player& player : match.roster) accepted_[player.seat.value] = player.sequence;
}

void OrderQueue::add(const Player& sender, message::SubmitCommand submitted) {
    if (submitted.sequence <= accepted_[sender.seat.value]) return;
    accepted_[sender.seat.value] = submitted.sequence;
    orders_.push_back({.seat = sender.seat,
                       .side = sender.side,
                       .sequence = submitted.sequence,
                       .command = std::move(submitted.command)});
}

void OrderQueue::add_for_bot(Side side, Command command) {
    orders_.push_back({.seat = kBotSeat, .side = side, .sequence = 0, .command = std::move(command)});
}

void OrderQueue::rewind(const Player& player) {
    std::erase_if(orders_, [&](const Order& order) { return order.seat == player.seat; });
    accepted_[player.seat.value] = player.sequence;
}

std::vector<Order> OrderQueue::take_turn(const Match& match, const World& world, bool limits_size) {
    std::vector<Order> taken;
    if (!match.started) return taken;
    for (std::size_t bytes = 0; !orders_.empty() && bytes < kLargestCommand; orders_.pop_front()) {
        Order& order = orders_.front();
        if (const Player* player = match.find(order.seat); player != nullptr && player->role != Role::player) continue;
        std::ignore = match_rules::respect_claims(match, world, order.seat, order.command);
        if (limits_size) bytes += persist::encode(Turn{{order}}).size();
        taken.push_back(std::move(order));
    }
    std::stable_sort(taken.begin(), taken.end(), [](const Order& a, const Order& b) { return a.seat < b.seat; });
    return taken;
}

}  // namespace gabion::net
