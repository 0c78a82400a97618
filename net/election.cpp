#include "net/election.hpp"

namespace gabion::net {
namespace {

/// Searchers pulse several times in this.
constexpr Time kFreshVote{1500};
/// A majority waits this long for the rest, who may hold later turns, and twice as long for those turns.
constexpr Time kGrace{1200};

/// A restarted player asks for a seat twice in this.
constexpr Time kFreshRestart{6000};

/// Whether every other player has come back with no game, so that the only copy of it is here.
bool have_all_others_restarted(Peer& peer, const Player& own) {
    const Match& match = peer.latest();
    const auto may_have_game = [&](const Player& each) {
        if (&each == &own || each.role != Role::player || each.presence == Presence::away) return false;
        const Contact* contact = peer.mesh.find(each.key);
        return contact == nullptr || !contact->restarted_at || peer.now - *contact->restarted_at > kFreshRestart;
    };
    return own.role == Role::player && own.presence != Presence::away && own.seat != match.host &&
           match.first(may_have_game) == nullptr;
}
bool is_led(const message::Pulse& pulse) {
    return pulse.standing == Standing::hosting || pulse.standing == Standing::following;
}

}  // namespace

bool hears_later_epoch(Peer& peer, std::uint32_t epoch) {
    for (const Contact* contact : peer.mesh.contacts()) {
        if (!contact->pulse || contact->pulse->epoch <= epoch || !is_led(*contact->pulse) ||
            peer.now - contact->pulse_at > kDoubt)
            continue;
        if (const Player* player = peer.latest().find(*contact->key); player != nullptr && player->role == Role::player)
            return true;
    }
    return false;
}

void relay_turns(Peer& peer, Contact& contact) {
    if (!contact.pulse || contact.pulse->standing != Standing::searching ||
        !peer.log.leads_on_from(contact.pulse->turn, contact.pulse->trail))
        return;
    contact.relayed = std::max(contact.relayed, contact.pulse->turn);
    while (const Log::Entry* entry = peer.log.find(contact.relayed + 1)) {
        contact.wire.send(message::Relay{entry->trail_before, entry->closed});
        ++contact.relayed;
    }
}

bool Election::count_votes(Peer& peer) {
    const Match& match = peer.latest();
    const Player* own = match.find(peer.mesh.key());
    const message::Pulse* hosts = peer.pulse_of(*match.find(match.host), kDoubt);
    if (own == nullptr || (hosts != nullptr && is_led(*hosts)) || hears_later_epoch(peer, match.epoch)) {
        *this = {};
        return false;
    }
    if (have_all_others_restarted(peer, *own)) return true;
    std::size_t heard = own->is_playing() ? 1 : 0;
    std::size_t votes = heard;
    bool everybody_voted = true;
    bool is_behind = false;
    bool is_outdated = false;
    Seat lowest = kNoSeat;
    for (const Player& player : match.roster) {
        const message::Pulse* pulse = &player != own ? peer.pulse_of(player, kFreshVote) : nullptr;
        if (pulse == nullptr || pulse->standing != Standing::searching) {
            everybody_voted = everybody_voted && (&player == own || !player.is_person() ||
                                                  player.presence == Presence::away || player.seat == match.host);
            continue;
        }
        heard += player.is_playing() ? 1 : 0;
        votes += player.is_playing() && pulse->vote == own->seat ? 1 : 0;
        is_outdated = is_outdated || pulse->epoch > match.epoch;
        is_behind = is_behind || (pulse->epoch == match.epoch && pulse->turn > match.turn);
        if (pulse->fit && player.role == Role::player) lowest = std::min(lowest, player.seat);
    }
    fit_ = own->is_playing() && !peer.play.out_of_step() && !is_outdated && 2 * heard > match.playing();
    vote_ = fit_ ? std::min(lowest, own->seat) : lowest;
    if (Contact* choice = vote_ != own->seat && vote_ != kNoSeat ? peer.mesh.find(match.find(vote_)->key) : nullptr)
        relay_turns(peer, *choice);

    if (vote_ != own->seat || 2 * votes <= match.playing()) {
        leading_since_.reset();
        return false;
    }
    leading_since_ = leading_since_.value_or(peer.now);
    return peer.now - *leading_since_ >= (is_behind ? 2 * kGrace : everybody_voted ? Time(0) : kGrace);
}

}  // namespace gabion::net
