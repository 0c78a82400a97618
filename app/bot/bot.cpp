#include "app/bot/bot.hpp"

namespace gabion::bot {

bool Bot::is_time_to_look(const net::Session& session) {
    constexpr Tick kPeriod = kSecond * 2;
    if (style_ == Style::idle || session.phase() != net::Session::Phase::playing || !session.match().started)
        return false;
    const Tick now = session.game().world.tick;
    const auto first_from = [&](Tick tick) { return kPeriod * ((tick + kPeriod - 1_ticks) / kPeriod); };
    if (!next_look_) next_look_ = first_from(now);
    if (now < *next_look_ || session.has_commands_in_flight()) return false;
    next_look_ = first_from(now + 1_ticks);
    return true;
}

void Bot::play_seat(net::Session& session) {
    if (!is_time_to_look(session)) return;
    for (Command& command : steady_orders(session.game(), session.side())) session.issue(std::move(command));
}

void Bot::play_every_side(net::Host& host) {
    if (!is_time_to_look(host)) return;
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (!host.game().world.colony(side).present) continue;
        for (Command& command : steady_orders(host.game(), side)) host.issue_for(side, std::move(command));
    }
}

}  // namespace gabion::bot
