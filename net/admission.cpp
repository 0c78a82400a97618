// The host's guests coming, catching up and going.
#include "net/host.hpp"
#include "sim/commands/wishes.hpp"

namespace gabion::net {
namespace {

constexpr std::size_t kSnapshotPart = 1024;
constexpr std::size_t kSnapshotWindow = 32 * kSnapshotPart;
/// In turns. A guest is present once he is this near, and from then on is waited for when he is that far behind.
constexpr std::uint32_t kCaughtUp = 40;
constexpr std::uint32_t kLongestLag = 240;

void note_address(std::vector<std::string>& addresses, const std::string& address) {
    if (address.size() > kLongestAddress || address != printable(address) || !Address::parse(address)) return;
    std::erase(addresses, address);
    addresses.insert(addresses.begin(), address);
    addresses.resize(std::min(addresses.size(), kMostAddresses));
}

}  // namespace

Result<Seat> Host::seat_for(const Contact& caller, const message::Join& join) {
    GABION_TRY(
        peer_.door.open_to(match(), caller, join, peer_.mesh.transport().remote_address(caller.link).host, peer_.now));
    const Player* held = match().find(*caller.key);
    const bool plays = held != nullptr && held->role == Role::player;
    // A reconnection keeps whatever part the host has given it since it first asked.
    if (held != nullptr && (join.turn != 0 || plays != join.spectate)) return held->seat;
    if (match().over) return fail("the game is over");
    if (plays && (match().started || world().tick > 0_ticks))
        return fail(
            "you have a seat in this game, which watching would give up; join to play, or watch under another name");
    const bool waits_for_host = peer_.self.seats_latecomers && match().started;
    const std::optional<Side> side =
        join.spectate || waits_for_host ? std::nullopt : commands::side_for_newcomer(match(), world());
    if (held != nullptr && !plays && !side) return held->seat;
    const std::optional<Seat> old = held != nullptr ? std::optional(held->seat) : std::nullopt;
    auto seat = commands::add_seat(peer_.log.amend(), world(), side ? Role::player : Role::spectator, join.name);
    if (seat && side) peer_.log.amend().roster[seat->value].side = *side;
    if (seat && old) {
        visitors_.erase(*old);
        peer_.log.amend().roster[old->value] = {*old};
    }
    return seat;
}

void Host::admit(Contact& caller, const message::Join& join) {
    if (join.match != 0 && (join.match != match().id || join.epoch > match().epoch))
        return peer_.redirect(caller, join, {});
    const auto seat = seat_for(caller, join);
    if (!seat) return peer_.mesh.refuse(caller.link, seat.error());

    Match& amended = peer_.log.amend();
    Player& player = amended.roster[seat->value];
    const bool returning = std::exchange(player.key, *caller.key) == *caller.key;
    const bool resumes = returning && join.match != 0 && peer_.log.leads_on_from(join.turn, join.trail);
    // One who has been present keeps his vote: he may have an older roster that still gives him one.
    if (player.presence == Presence::away || join.match == 0) player.presence = Presence::arriving;
    if (const auto own = Address::parse(join.my_address); own && own->is_private())
        note_address(player.addresses, join.my_address);
    note_address(player.addresses, peer_.mesh.transport().remote_address(caller.link).text());
    note_address(amended.roster[peer_.seat.value].addresses, join.your_address);

    // He sends again whatever was not closed.
    std::erase_if(open_turn_, [&](const Order& order) { return order.seat == *seat; });
    accepted_[seat->value] = player.sequence;
    heard_at_[seat->value] = peer_.now;
    Visitor& visitor = visitors_.try_emplace(*seat, Visitor{caller.link}).first->second;
    visitor.link = caller.link;
    visitor.visit = ++visits_;
    visitor.snapshot.clear();
    visitor.progress = {.turn = resumes ? join.turn : 0};
    visitor.progressed_at = peer_.now;

    message::Welcome welcome{*seat,         returning, player.sequence, match().epoch, resumes, join.trail,
                             visitor.visit, {},        match().id};
    for (const Player& other : match().roster) {
        if (other.is_playing() && other.seat != *seat && !other.addresses.empty())
            welcome.others.push_back(other.addresses.front());
    }
    caller.wire.trust();
    caller.wire.make_way(false);
    caller.wire.send(welcome);
    if (!resumes) return offer_snapshot(visitor);
    for (std::uint32_t turn = join.turn; turn != match().turn;) caller.wire.send(peer_.log.find(++turn)->closed);
}

void Host::offer_snapshot(Visitor& visitor) {
    Contact* contact = peer_.mesh.find(visitor.link);
    if (contact == nullptr) return;
    if (!visitor.snapshots.spend(peer_.now))
        return peer_.mesh.expel(visitor.link, "you have asked for the game too often");
    visitor.snapshot = persist::pack(peer_.play.game(), match());
    if (visitor.snapshot.size() > kLargestSnapshot)
        return peer_.mesh.refuse(visitor.link, "the game has grown too large to send");
    visitor.visit = ++visits_;
    visitor.snapshot_sent = 0;
    visitor.progress = {};
    visitor.answered = false;
    visitor.progressed_at = peer_.now;
    contact->wire.send(message::Offer{visitor.visit, static_cast<std::uint32_t>(visitor.snapshot.size())});
}

void Host::send_snapshot(Visitor& visitor) {
    Contact* contact = peer_.mesh.find(visitor.link);
    if (contact == nullptr) return;
    contact->wire.make_way(visitor.answered && !visitor.snapshot.empty());
    while (visitor.answered && visitor.snapshot_sent < std::min(visitor.snapshot.size(),
                                                                visitor.progress.snapshot_bytes + kSnapshotWindow)) {
        contact->wire.send_reliably(
            message::SnapshotPart{visitor.visit, visitor.snapshot.substr(visitor.snapshot_sent, kSnapshotPart)});
        visitor.snapshot_sent += kSnapshotPart;
    }
}

bool Host::is_sending_snapshot() const {
    return std::any_of(visitors_.begin(), visitors_.end(), [&](const auto& entry) {
        return !entry.second.snapshot.empty() && peer_.now - entry.second.progressed_at < kHostLost;
    });
}

void Host::note_progress(Seat seat, Visitor& visitor, const message::Progress& progress) {
    if (progress.visit != visitor.visit || progress.turn > match().turn ||
        progress.snapshot_bytes > visitor.snapshot_sent)
        return;
    heard_at_[seat.value] = peer_.now;
    visitor.answered = true;
    if (progress.turn > visitor.progress.turn || progress.snapshot_bytes > visitor.progress.snapshot_bytes ||
        progress.turn == match().turn) {
        visitor.progress = progress;
        visitor.progressed_at = peer_.now;
    }
    if (progress.echo != 0) {
        peer_.latencies.resize(match().roster.size());
        std::uint16_t& latency = peer_.latencies[seat.value];
        const auto sample = static_cast<std::uint16_t>(peer_.now.count() - progress.echo);
        latency = static_cast<std::uint16_t>(latency == 0 ? sample : (3 * latency + sample) / 4);
    }
    if (progress.turn == 0) return;
    visitor.snapshot = {};
    if (match().find(seat)->presence == Presence::present || match().turn - progress.turn > kCaughtUp || match().over)
        return;
    peer_.log.amend().roster[seat.value].presence = Presence::present;
    commands::settle_pace(peer_.log.amend());
}

bool Host::is_waited_for(Seat seat, const Visitor& visitor) const {
    return match().find(seat)->is_playing() && visitor.snapshot.empty() &&
           match().turn - visitor.progress.turn > kLongestLag;
}

std::optional<Time> Host::cut_off_since() const {
    std::size_t unheard = 0;
    Time last{0};
    for (const Player& player : match().roster) {
        if (!player.is_playing() || player.seat == peer_.seat || peer_.now - heard_at_[player.seat.value] <= kDoubt)
            continue;
        ++unheard;
        last = std::max(last, heard_at_[player.seat.value]);
    }
    return 2 * unheard > match().playing() && !match().over ? std::optional(last) : std::nullopt;
}

void Host::drop_the_silent() {
    for (const Player& player : match().roster) {
        if (!player.is_person() || player.presence == Presence::away || player.seat == peer_.seat) continue;
        const auto visitor = visitors_.find(player.seat);
        const bool stuck = visitor != visitors_.end() && peer_.now - visitor->second.progressed_at > kStuck;
        // Loading a large map takes a while, and nobody waits for one who is arriving.
        if (stuck ||
            peer_.now - heard_at_[player.seat.value] > (player.presence == Presence::present ? kGuestLost : kStuck))
            dismiss(player.seat);
    }
}

void Host::go_on_alone() {
    for (const Player& player : match().roster) {
        if (player.is_person() && player.seat != peer_.seat && peer_.now - heard_at_[player.seat.value] > kDoubt)
            dismiss(player.seat);
    }
}

void Host::dismiss(Seat seat) {
    if (const auto visitor = visitors_.find(seat); visitor != visitors_.end()) {
        if (!match().over) peer_.mesh.hang_up(visitor->second.link);
        visitors_.erase(visitor);
    }
    if (match().over) return;
    Match& amended = peer_.log.amend();
    Player& player = amended.roster[seat.value];
    player.presence = Presence::away;
    // A seat is held only for somebody who has played in it.
    if (player.role == Role::spectator || (!amended.started && world().tick == 0_ticks)) player = {seat};
    commands::settle_pace(amended);
}

}  // namespace gabion::net
