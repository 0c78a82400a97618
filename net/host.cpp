#include "net/host.hpp"

#include "sim/persist/checksum.hpp"
#include "sim/persist/snapshot.hpp"

namespace gabion::net {
namespace {

constexpr std::size_t kSnapshotPart = 1024;
constexpr std::size_t kSnapshotWindow = 64 * kSnapshotPart;
/// The game waits for a guest who has fallen this many turns behind.
constexpr std::uint32_t kLongestLag = 200;
constexpr std::size_t kLargestBacklog = std::size_t{4} << 20U;
/// A guest may send this many commands in a burst, and then this many a turn.
constexpr std::int32_t kCommandBurst = 1000;
constexpr std::int32_t kCommandsPerTurn = 10;
constexpr Time kLongestFarewell{5000};

}  // namespace

Host::Host(Context game, const HostTerms& terms, std::unique_ptr<Transport> transport)
    : Session(std::move(transport)), players_wanted_(terms.players), lingers_(terms.lingers) {
    const Tick end = terms.length < 0_ticks ? terms.length : game.world.tick + terms.length;
    begin(std::move(game),
          {{{Seat{0}, kFirstSide, printable(terms.name), true}}, terms.speed, false, terms.players <= 1, end}, Seat{0});
}

void Host::queue(Side side, Command command) { open_turn_.push_back({seat(), side, ++sequence_, std::move(command)}); }

void Host::issue_for(Side side, Command command) {
    note_issue();
    queue(side, std::move(command));
}

void Host::set_pace(std::uint8_t speed, bool paused) {
    match_.speed = std::clamp<std::uint8_t>(speed, 1, kFastestSpeed);
    match_.paused = paused;
    broadcast(message::MatchChanged{match_});
}

void Host::broadcast(const Message& message) {
    for (Guest& guest : guests_) {
        if (guest.seat) guest.wire.send(message);
    }
}

bool Host::is_at_end() const {
    const World& world = game().world;
    const bool may_play_on =
        lingers_ && world.scenario.victory == Victory::beacon && world.colony(kFirstSide).outcome == Outcome::won;
    return match_.started && ((world.over() && !may_play_on) || world.tick == match_.end);
}

bool Host::must_wait_for_a_guest() const {
    return std::any_of(guests_.begin(), guests_.end(), [](const Guest& guest) {
        return guest.progress.loaded && guest.turns_sent > guest.progress.turns_run + kLongestLag;
    });
}

void Host::close_turn() {
    if (phase() != Phase::playing) return;
    if (!is_at_end()) {
        Turn turn{std::exchange(open_turn_, {}),
                  match_.started && !match_.paused && !game().world.over() ? match_.speed : std::uint8_t{0}};
        if (match_.end >= 0_ticks)
            turn.ticks =
                static_cast<std::uint8_t>(std::min<std::int32_t>(turn.ticks, (match_.end - game().world.tick).value));
        std::stable_sort(turn.orders.begin(), turn.orders.end(),
                         [](const Order& a, const Order& b) { return a.seat < b.seat; });
        std::vector<Checksum> checksums = run(turn, nullptr);
        broadcast(message::ClosedTurn{std::move(turn), std::move(checksums)});
        for (Guest& guest : guests_) {
            guest.turns_sent += guest.seat ? 1 : 0;
            guest.allowance = std::min(kCommandBurst, guest.allowance + kCommandsPerTurn);
        }
    }
    if (is_at_end()) leave();
}

void Host::leave() {
    if (phase() != Phase::playing) return;
    if (!guests_.empty()) broadcast(message::Ended{{game().world.tick, persist::checksum(game().world)}});
    ended_at_ = now_;
    stop(Phase::ended);
}

bool Host::is_done() const {
    // A guest hangs up once it has run the last turn, and by then has reported any mismatch.
    return phase() != Phase::playing && (guests_.empty() || now_ - ended_at_ > kLongestFarewell);
}

void Host::update(Time now) {
    // After a long stall it takes up from now, and does not race through what it missed.
    constexpr Time kLongestCatchUp{500};
    now_ = now;
    if (transport_) read_network();
    for (next_turn_ = std::max(next_turn_.value_or(now), now - kLongestCatchUp); *next_turn_ <= now;
         *next_turn_ += kTurnTime) {
        if (!must_wait_for_a_guest()) close_turn();
    }
    for (Guest& guest : guests_) {
        const bool never_spoke = !guest.seat && now - guest.arrived > kLongestSilence;
        if (never_spoke || guest.wire.is_silent(now) || guest.wire.unacknowledged() > kLargestBacklog)
            drop(guest, "you stopped answering");
        send_snapshot(guest);
        guest.wire.flush(now);
    }
    std::erase_if(guests_, [](const Guest& guest) { return guest.gone; });
    if (transport_) transport_->flush();
}

void Host::read_network() {
    for (const Arrival& arrival : transport_->poll()) {
        if (arrival.kind == Arrival::Kind::opened) {
            guests_.push_back({Wire(*transport_, arrival.link, now_, kLargestCommand), now_});
            continue;
        }
        const auto guest = std::find_if(guests_.begin(), guests_.end(), [&](const Guest& each) {
            return each.wire.link() == arrival.link && !each.gone;
        });
        if (guest == guests_.end()) continue;
        auto messages =
            arrival.kind == Arrival::Kind::closed ? fail("the link closed") : guest->wire.receive(arrival, now_);
        if (!messages) drop(*guest, "what you sent was unreadable: " + messages.error());
        for (std::size_t i = 0; !guest->gone && i < messages->size(); ++i) hear(*guest, std::move((*messages)[i]));
    }
}

void Host::hear(Guest& guest, Message message) {
    if (!guest.seat) {
        if (const auto* hello = std::get_if<message::Hello>(&message))
            admit(guest, *hello);
        else
            drop(guest, "you did not say hello");
    } else if (auto* request = std::get_if<message::Request>(&message)) {
        if (--guest.allowance < 0) return drop(guest, "you sent too many commands");
        open_turn_.push_back(
            {*guest.seat, match_.roster[guest.seat->value].side, ++guest.sequence, std::move(request->command)});
    } else if (const auto* pace = std::get_if<message::SetPace>(&message)) {
        if (--guest.allowance < 0) return drop(guest, "you sent too many commands");
        set_pace(pace->speed, pace->paused);
    } else if (const auto* progress = std::get_if<message::Progress>(&message)) {
        guest.progress = *progress;
        const auto loaded = std::count_if(guests_.begin(), guests_.end(),
                                          [](const Guest& each) { return each.progress.loaded && !each.gone; });
        if (match_.started || static_cast<std::size_t>(loaded) + 1 < players_wanted_) return;
        match_.started = true;
        broadcast(message::MatchChanged{match_});
    } else if (const auto* mismatch = std::get_if<message::Mismatch>(&message)) {
        if (!mismatch_) mismatch_ = mismatch->tick;
    } else {
        drop(guest, "you sent a message that only a host sends");
    }
}

void Host::admit(Guest& guest, const message::Hello& hello) {
    if (hello.protocol != kProtocolVersion || hello.rules != kRulesVersion) {
        return drop(guest, cat("the host has protocol ", kProtocolVersion, " and rules ", kRulesVersion,
                               ", and you have protocol ", hello.protocol, " and rules ", hello.rules));
    }
    if (phase() != Phase::playing) return drop(guest, "the game is over");
    std::vector<Player>& roster = match_.roster;
    const auto vacant = static_cast<std::size_t>(
        std::find_if(roster.begin(), roster.end(), [](const Player& each) { return !each.connected; }) -
        roster.begin());
    if (vacant == kMostPlayers) return drop(guest, cat("the game is full, with ", kMostPlayers, " players"));
    roster.resize(std::max(roster.size(), vacant + 1));

    // Players are dealt round the sides that the scenario has.
    std::vector<Side> sides;
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (game().world.colony(side).present) sides.push_back(side);
    }
    const Seat seat{static_cast<Seat::Stored>(vacant)};
    const std::string name = printable(trimmed(hello.name).substr(0, kLongestName));
    roster[vacant] = {seat, sides.empty() ? kFirstSide : sides[vacant % sides.size()],
                      name.empty() ? cat("Player ", vacant + 1) : name, true};
    broadcast(message::MatchChanged{match_});
    guest.seat = seat;
    guest.allowance = kCommandBurst;
    guest.snapshot = persist::pack(game(), match_);
    guest.wire.send_reliably(message::Welcome{seat, static_cast<std::uint32_t>(guest.snapshot.size())});
}

void Host::send_snapshot(Guest& guest) {
    while (guest.snapshot_sent < std::min(guest.snapshot.size(), guest.progress.snapshot_bytes + kSnapshotWindow)) {
        guest.wire.send_reliably(message::SnapshotPart{guest.snapshot.substr(guest.snapshot_sent, kSnapshotPart)});
        guest.snapshot_sent += kSnapshotPart;
    }
    if (guest.progress.loaded) guest.snapshot = {};
}

void Host::drop(Guest& guest, const std::string& reason) {
    if (std::exchange(guest.gone, true)) return;
    guest.wire.send_reliably(message::Refusal{reason});
    transport_->hang_up(guest.wire.link());
    guest.progress.loaded = false;
    if (!guest.seat) return;
    const Seat seat = *std::exchange(guest.seat, std::nullopt);
    match_.roster[seat.value].connected = false;
    // Whoever takes the seat next must not be handed these as his own.
    std::erase_if(open_turn_, [&](const Order& order) { return order.seat == seat; });
    broadcast(message::MatchChanged{match_});
}

}  // namespace gabion::net
