#include "app/bot/bot.hpp"

#include "sim/match/request_handler.hpp"

namespace gabion::bot {

bool Bot::is_time_to_decide(const net::Session& session) {
    constexpr Tick kPeriod = kDecisionPeriod;
    if (session.phase() != net::Session::Phase::playing || !session.match().started) return false;
    const Tick now = session.game().world.tick;
    const auto first_from = [&](Tick tick) { return kPeriod * ((tick + kPeriod - 1_ticks) / kPeriod); };
    // A new game from the lobby sets the clock back.
    if (!next_decision_ || *next_decision_ > now + kPeriod) next_decision_ = first_from(now);
    if (now < *next_decision_ || session.has_commands_in_flight()) return false;
    next_decision_ = first_from(now + 1_ticks);
    return true;
}

void Bot::play_seat(net::Session& session) {
    if (!is_time_to_decide(session)) return;
    const Match& match = session.match();
    if (style_ == Style::steady && session.may_command()) play_side(session, session.side(), true);
    for (Side side = kFirstSide; session.is_host() && side <= kLastSide; ++side.value) {
        const bool has_bot =
            match.first([&](const Player& each) { return each.role == Role::bot && each.side == side; }) != nullptr;
        const bool is_vacant =
            match.first([&](const Player& each) { return each.is_playing() && each.side == side; }) == nullptr;
        if (has_bot || (is_vacant && session.game().world.scenario.has_tickets)) play_side(session, side, false);
    }
}

void Bot::play_every_side(net::Session& host) {
    if (style_ == Style::idle || !is_time_to_decide(host)) return;
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) play_side(host, side, side == host.side());
}

void Bot::play_side(net::Session& session, Side side, bool own_seat) {
    if (!session.game().world.colony(side).present) return;
    const bool has_ally =
        session.match().first([&](const Player& each) { return each.is_playing() && each.side == side; }) != nullptr;
    for (Command& command : steady_orders(session.game(), side, Denial::none, session.match().bot_levels[side.value])) {
        // The alarm and the dawn's choice are the whole colony's, so a bot leaves them to a person.
        const bool defers = has_ally && (std::holds_alternative<order::Alarm>(command) ||
                                         std::holds_alternative<order::Choose>(command));
        if (own_seat)
            session.issue(std::move(command));
        else if (!defers && match_rules::respect_claims(session.match(), session.game().world, kNoSeat, command))
            session.issue_for(side, std::move(command));
    }
}

}  // namespace gabion::bot
