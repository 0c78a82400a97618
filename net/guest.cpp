#include "net/guest.hpp"

#include "sim/persist/codec.hpp"

namespace gabion::net {

Guest::Guest(Peer& peer, std::vector<std::string> leads) : peer_(peer), given_(std::move(leads)) {
    if (peer.play.has_game()) heard_at_ = peer.now;
}

Wire* Guest::wire() {
    Contact* contact = host_ ? peer_.mesh.find(*host_) : nullptr;
    return contact != nullptr ? &contact->wire : nullptr;
}

std::optional<Fixed> Guest::download() const {
    return download_
               ? std::optional(Fixed::ratio(std::ssize(download_->bytes), static_cast<std::int64_t>(download_->size)))
               : std::nullopt;
}

void Guest::hear(Contact& contact, Message message) {
    Status heard;
    if (const auto* join = std::get_if<message::Join>(&message)) {
        contact.restarted_at = join->turn == 0 ? std::optional(peer_.now) : std::nullopt;
        const bool knows = host_ && peer_.play.has_game();
        peer_.redirect(contact, *join,
                       knows ? peer_.latest().find(peer_.latest().host)->addresses : std::vector<std::string>());
    } else if (const auto* welcome = std::get_if<message::Welcome>(&message)) {
        if (contact.asked_at && (!host_ || host_ == contact.link)) enter(contact, *welcome);
    } else if (const auto* redirect = std::get_if<message::Redirect>(&message)) {
        if (contact.asked_at) add_leads(redirect->addresses);
        next_ask_ = peer_.now;
        was_answered_ = true;
    } else if (auto* relay = std::get_if<message::Relay>(&message)) {
        if (!host_ && peer_.latest().find(*contact.key) != nullptr && relay->follows_trail == peer_.latest().trail)
            heard = take_turn(std::move(relay->closed));
    } else if (host_ == contact.link) {
        heard = hear_host(std::move(message));
    }
    if (!heard) peer_.mesh.expel(contact.link, heard.error());
}

Status Guest::hear_host(Message message) {
    if (auto* closed = std::get_if<message::ClosedTurn>(&message)) {
        if (!download_) heard_at_ = peer_.now;
        return take_turn(std::move(*closed));
    }
    if (const auto* part = std::get_if<message::SnapshotPart>(&message)) return take_part(*part);
    if (const auto* offer = std::get_if<message::Offer>(&message)) {
        if (!std::exchange(awaits_offer_, false)) return fail("a game was offered that was not asked for");
        if (offer->size == 0 || offer->size > kLargestSnapshot)
            return fail("a game of ", offer->size, " bytes was offered, and the limit is ", kLargestSnapshot);
        visit_ = offer->visit;
        download_ = {offer->size};
        heard_at_ = peer_.now;
        wire()->expect_snapshot(true);
        report_progress(true);
    } else if (auto* probe = std::get_if<message::Probe>(&message)) {
        if (probe->latencies.size() > kMostSeats) return fail("there are too many seats");
        if (!download_ && !awaits_offer_) heard_at_ = peer_.now;
        probe_offset_ = Time(probe->sent_at) - peer_.now;
        peer_.latencies = std::move(probe->latencies);
    } else if (const auto* point = std::get_if<message::Point>(&message)) {
        if (point->pointer.seat.value < kMostSeats) peer_.pointers[point->pointer.seat] = {point->pointer, peer_.now};
    }
    return {};
}

Status Guest::take_turn(message::ClosedTurn closed) {
    if (download_) {
        download_->turn_bytes += sizeof closed + persist::encode(Message(closed)).size();
        download_->turns.push_back(std::move(closed));
        return download_->turn_bytes <= kLargestSnapshot ? Status() : fail("the game runs on faster than it arrives");
    }
    if (!peer_.play.has_game()) return fail("a turn came before the game");
    const std::uint32_t before = epoch();
    GABION_TRY(peer_.log.append(std::move(closed)));
    if (peer_.latest().epoch <= before) return {};
    // The host has named a successor.
    const Player* own = peer_.latest().find(peer_.mesh.key());
    if (own != nullptr && own->role == Role::player && own->seat == peer_.latest().host) calling_ = Calling::named;
    part_from_host();
    return {};
}

Status Guest::take_part(const message::SnapshotPart& part) {
    if (!download_ || part.visit != visit_) return {};
    if (part.bytes.empty() || download_->bytes.size() + part.bytes.size() > download_->size)
        return fail("the game is not the size that was offered");
    download_->bytes += part.bytes;
    heard_at_ = peer_.now;
    if (download_->bytes.size() < download_->size) {
        constexpr std::size_t kReportEvery = 4096;
        report_progress(download_->bytes.size() % kReportEvery == 0);
        return {};
    }
    Download done = *std::exchange(download_, std::nullopt);
    wire()->expect_snapshot(false);
    auto restored = persist::unpack(done.bytes);
    if (!restored) return fail("the game cannot be loaded: ", restored.error());
    const Player* own = restored->match.find(peer_.mesh.key());
    if (own == nullptr || own->seat != peer_.seat) return fail("the game has no seat for you");
    // A faulty world is run on to the snapshot's turn, so that the two can be compared and the replay has no gap.
    const bool continues = peer_.play.has_game() && peer_.latest().turn == restored->match.turn &&
                           peer_.latest().trail == restored->match.trail;
    while (continues && peer_.play_next()) {
    }
    peer_.outbox.confirm(own->sequence, peer_.now);
    peer_.log.reset(restored->match);
    peer_.play.load(std::move(*restored));
    report_progress(true);
    for (message::ClosedTurn& closed : done.turns) {
        GABION_TRY(take_turn(std::move(closed)));
    }
    return {};
}

void Guest::run_due_turns() {
    // A late turn delays all that follow, which builds a buffer as long as the jitter. Playing a little fast wears it
    // away again, and a real backlog is run as quickly as it can be.
    constexpr Time kBriskTurn = kTurnTime - Time(1);
    constexpr std::uint32_t kLongestBuffer = 4;
    constexpr Tick kMostAtOnce = 400_ticks;
    const auto waiting = [&] { return peer_.latest().turn - peer_.play.match().turn; };
    const Tick start = peer_.play.game().world.tick;
    if (waiting() == 0) next_turn_ = std::max(next_turn_, peer_.now);
    while (waiting() > 0 && peer_.play.game().world.tick - start < kMostAtOnce &&
           (peer_.now >= next_turn_ || waiting() > kLongestBuffer)) {
        next_turn_ = std::min(next_turn_, peer_.now) + kBriskTurn;
        if (!peer_.play_next()) return;
    }
}

void Guest::ask_for_repair() {
    const std::optional<Tick> mismatch = peer_.play.out_of_step();
    if (!mismatch || awaits_offer_ || download_) return;
    if (!repairs_.spend(peer_.now)) {
        peer_.failure = cat("this machine fell out of step again at tick ", mismatch->value, ", after ",
                            kRepairRate.burst, " repairs in a row; the reports say how");
        return;
    }
    awaits_offer_ = true;
    wire()->send(message::Mismatch{*mismatch});
}

void Guest::report_progress(bool at_once) {
    constexpr Time kReportPeriod{250};
    if (wire() == nullptr || (!at_once && peer_.now < next_report_)) return;
    next_report_ = peer_.now + kReportPeriod;
    const bool loaded = peer_.play.has_game() && !download_ && (!awaits_offer_ || peer_.play.out_of_step());
    wire()->send_once(
        message::Progress{visit_, download_ ? static_cast<std::uint32_t>(download_->bytes.size()) : 0,
                          loaded ? peer_.play.match().turn : 0,
                          static_cast<std::uint16_t>(probe_offset_ ? (peer_.now + *probe_offset_).count() : 0)},
        true);
}

void Guest::send_commands() {
    while (auto request = wire() != nullptr ? peer_.outbox.next(peer_.now, true) : std::nullopt) wire()->send(*request);
}

void Guest::update() {
    if (!heard_at_) heard_at_ = peer_.now;
    if (peer_.play.has_game()) run_due_turns();
    if (host_) {
        const Contact* host = peer_.mesh.find(*host_);
        const bool silent = host == nullptr || peer_.now - host->wire.last_heard() > kHostLost ||
                            peer_.now - *heard_at_ > (download_ ? kStuck : kHostLost);
        const bool has_stepped_down = !silent && host->pulse && host->pulse->standing == Standing::searching;
        if (silent || has_stepped_down || hears_later_epoch(peer_, epoch_)) part_from_host();
    }
    if (!host_) return search();
    ask_for_repair();
    send_commands();
    report_progress(false);
}

}  // namespace gabion::net
