#include "app/bot/bot.hpp"

namespace gabion::bot {

bool Bot::is_time_to_look(const net::Session& session) {
    constexpr Tick kPeriod = kSecond * 2;
    if (session.phase() != net::Session::Phase::playing || !session.match().started) return false;
    const Tick now = session.game().world.tick;
    const auto first_from = [&](Tick tick) { return kPeriod * ((tick + kPeriod - 1_ticks) / kPeriod); };
    if (!next_look_) next_look_ = first_from(now);
    if (now < *next_look_ || session.has_commands_in_flight()) return false;
    next_look_ = first_from(now + 1_ticks);
    return true;
}

void Bot::play_seat(net::Session& session) {
    if (!is_time_to_look(session)) return;
    if (style_ == Style::steady) {
        for (Command& command : steady_orders(session.game(), session.side())) session.issue(std::move(command));
    }
    auto* host = dynamic_cast<net::Host*>(&session);
    if (host == nullptr || host->game().world.scenario.victory != Victory::tickets) return;
    const std::vector<Player>& roster = host->match().roster;
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (std::none_of(roster.begin(), roster.end(),
                         [&](const Player& player) { return player.connected && player.side == side; }))
            play_side(*host, side);
    }
}

void Bot::play_every_side(net::Host& host) {
    if (style_ == Style::idle || !is_time_to_look(host)) return;
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) play_side(host, side);
}

void Bot::play_side(net::Host& host, Side side) {
    if (!host.game().world.colony(side).present) return;
    for (Command& command : steady_orders(host.game(), side)) host.issue_for(side, std::move(command));
}

}  // namespace gabion::bot
