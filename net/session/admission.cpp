#include "net/session/admission.hpp"

#include <algorithm>

#include "sim/match/request_handler.hpp"

namespace gabion::net {
namespace {

/// Puts a well-formed address at the front of a player's list.
void add_address(Player& player, const std::string& address) {
    if (address.size() > kLongestAddress || address != printable(address) || !Address::parse(address)) return;
    std::erase(player.addresses, address);
    player.addresses.insert(player.addresses.begin(), address);
    player.addresses.resize(std::min(player.addresses.size(), kMostAddresses));
}

}  // namespace

Result<JoinAuthenticator::Rank> Admission::authenticate(const Connection& caller, const message::Join& join) {
    const Match& match = replica_.latest();
    const bool is_outside = !mesh_.transport().is_local(caller.remote) ||
                            (caller.remote.endpoint() && is_public(caller.remote.endpoint()->ip));
    const bool needs_invite = is_outside && (match.is_by_invite || rendezvous_.uses_helpers());
    return authenticator_.authenticate(match, caller, join, needs_invite, clock_.now());
}

Result<Seat> Admission::choose_seat(const Connection& caller, const message::Join& join) {
    const Match& match = replica_.latest();
    const World& world = replica_.world();
    const Player* held = match.find(*caller.key);
    const bool plays = held != nullptr && held->role == Role::player;
    // A client that reconnects keeps whatever role the host has given it since it first asked.
    if (held != nullptr && (join.has_game() || plays != join.spectate)) return held->seat;
    if (match.over) return fail("the game is over");
    if (plays && (match.started || world.tick > 0_ticks))
        return fail(
            "you have a seat in this game, which watching would give up; join to play, or watch under another name");
    const bool waits_for_host = seats_latecomers_ && match.started;
    const std::optional<Side> side =
        join.spectate || waits_for_host ? std::nullopt : match_rules::side_for_newcomer(match, world);
    if (held != nullptr && !plays && !side) return held->seat;

    const Seat old_seat = held != nullptr ? held->seat : kNoSeat;
    Match& amended = replica_.amend_match();
    auto seat = match_rules::add_seat(amended, world, side ? Role::player : Role::spectator, join.name);
    if (seat && side) amended.roster[seat->value].side = *side;
    if (seat && old_seat != kNoSeat) {
        amended.roster[old_seat.value] = {old_seat};
        amended.roster[seat->value].name = match_rules::unique_name(amended, *seat, join.name);
    }
    return seat;
}

std::optional<Admission::Admitted> Admission::admit(Connection& caller, const message::Join& join) {
    const bool names_match = join.match != kAnyMatch;
    if (names_match && (join.match != replica_.latest().id || join.epoch > replica_.latest().epoch)) {
        redirect(caller, join, nullptr);
        return std::nullopt;
    }
    const Player* held = replica_.latest().find(*caller.key);
    const Seat old_seat = held != nullptr ? held->seat : kNoSeat;
    const Result<JoinAuthenticator::Rank> rank = authenticate(caller, join);
    const Result<Seat> seat = rank.and_then([&](JoinAuthenticator::Rank /*any*/) { return choose_seat(caller, join); });
    if (!seat) {
        mesh_.refuse(caller.link, seat.error());
        return std::nullopt;
    }

    Match& match = replica_.amend_match();
    Player& player = match.roster[seat->value];
    const bool is_returning = player.key == *caller.key;
    player.key = *caller.key;
    // A player who was present keeps the vote, because that client may have an older roster that still gives it one.
    if (player.presence == Presence::away || !names_match) player.presence = Presence::arriving;
    if (const auto own = Address::parse(join.my_address); own && own->is_private())
        add_address(player, join.my_address);
    add_address(player, join.my_outside_address);
    add_address(player, caller.remote.text());
    if (*rank == JoinAuthenticator::Rank::admin) match.leader = *seat;
    add_address(match.roster[replica_.seat().value], join.your_address);
    return Admitted{.seat = *seat,
                    .is_returning = is_returning,
                    .resumes = is_returning && names_match && replica_.log().continues_from(join.turn, join.log_hash),
                    .vacated_seat = old_seat != *seat ? old_seat : kNoSeat};
}

void Admission::redirect(Connection& caller, const message::Join& join, const Player* host) {
    const auto allowed = authenticate(caller, join);
    // This machine's roster may be out of date, so only a newcomer is refused on the strength of it.
    if (!allowed && !join.has_game()) return mesh_.refuse(caller.link, allowed.error());
    caller.channel.send(allowed && host != nullptr ? message::Redirect{host->addresses, host->key}
                                                   : message::Redirect{});
}

}  // namespace gabion::net
