#include "net/host.hpp"

#include "sim/commands/wishes.hpp"
#include "sim/persist/checksum.hpp"
#include "sim/persist/codec.hpp"

namespace gabion::net {

namespace {

/// What a guest may have sent in an earlier part. Probes and snapshots travel outside the ordered stream, so those of a
/// host who has stepped down can come after his request for a seat.
bool may_be_left_over(const Message& message) {
    return std::holds_alternative<message::Relay>(message) || std::holds_alternative<message::Redirect>(message) ||
           std::holds_alternative<message::Probe>(message) || std::holds_alternative<message::SnapshotPart>(message);
}

}  // namespace

Host::Host(Peer& peer) : peer_(peer) {
    heard_at_.fill(peer.now);
    for (const Player& player : match().roster) accepted_[player.seat.value] = player.sequence;
    peer.outbox.resume(accepted_[peer.seat.value]);
    peer.latencies.clear();
    // Reports meant for an earlier spell as host must not be taken for this one's.
    visits_ = match().epoch << 16U;
}

void Host::hear(Contact& contact, Message message) {
    if (const auto* join = std::get_if<message::Join>(&message))
        return resigned_ ? peer_.redirect(contact, *join, match().find(match().host)->addresses)
                         : admit(contact, *join);
    const Player* player = match().find(*contact.key);
    if (player == nullptr || resigned_) return;
    const Seat seat = player->seat;
    if (std::holds_alternative<message::Farewell>(message)) return dismiss(seat);
    const auto visitor = visitors_.find(seat);
    // What he sent before he was dropped may still be coming.
    if (visitor == visitors_.end() || visitor->second.link != contact.link) return;
    if (const Status heard = hear_guest(seat, visitor->second, std::move(message)); !heard)
        peer_.mesh.expel(contact.link, heard.error());
}

Status Host::hear_guest(Seat seat, Visitor& visitor, Message message) {
    const bool plays = match().find(seat)->role == Role::player;
    if (auto* request = std::get_if<message::Request>(&message)) {
        const std::size_t size = persist::encode(message).size();
        if (!plays) return fail("a spectator cannot command");
        if (std::holds_alternative<order::Retable>(request->command)) return fail("a guest cannot change the tables");
        if (size > kLargestCommand) return fail("a command of ", size, " bytes is too large");
        if (!visitor.commands.spend(peer_.now) || !visitor.bytes.spend(peer_.now, static_cast<std::int64_t>(size)))
            return fail("there are too many commands");
        accept(seat, std::move(*request));
    } else if (const auto* ask = std::get_if<message::Ask>(&message)) {
        if (!visitor.wishes.spend(peer_.now)) return fail("there are too many requests");
        // He made the same check before he asked, so it fails here only if somebody else got in first.
        std::ignore = grant(seat, ask->wish);
    } else if (const auto* progress = std::get_if<message::Progress>(&message)) {
        note_progress(seat, visitor, *progress);
    } else if (const auto* mismatch = std::get_if<message::Mismatch>(&message)) {
        if (!peer_.play.figures.first_mismatch) peer_.play.figures.first_mismatch = mismatch->tick;
        offer_snapshot(visitor);
    } else if (auto* point = std::get_if<message::Point>(&message)) {
        if (point->pointer.selection.size() > Pointer::kMostSelected) return fail("a cursor makes no sense");
        point->pointer.seat = seat;
        const auto last = peer_.pointers.find(seat);
        if (!plays || (last != peer_.pointers.end() && peer_.now - last->second.at < 2 * kTurnTime)) return {};
        peer_.pointers[seat] = {point->pointer, peer_.now};
        pass_on(point->pointer);
    } else if (!may_be_left_over(message)) {
        return fail("only a host sends that");
    }
    return {};
}

void Host::lose(const Loss& loss) {
    const auto visitor = std::find_if(visitors_.begin(), visitors_.end(),
                                      [&](const auto& entry) { return entry.second.link == loss.link; });
    if (visitor == visitors_.end()) return;
    // One whose link merely closed may be voting for another host, so he counts until he has been silent too long.
    if (loss.cause.empty())
        visitors_.erase(visitor);
    else
        dismiss(visitor->first);
}

void Host::accept(Seat seat, message::Request request) {
    if (request.sequence <= accepted_[seat.value]) return;
    accepted_[seat.value] = request.sequence;
    open_turn_.push_back({seat, match().find(seat)->side, request.sequence, std::move(request.command)});
}

Status Host::grant(Seat from, const Wish& wish) {
    constexpr std::size_t kMostWaiting = 500;
    GABION_TRY(commands::check(match(), world(), from, wish));
    const auto* say = std::get_if<wish::Say>(&wish);
    const auto* ping = std::get_if<wish::Ping>(&wish);
    if (say != nullptr || ping != nullptr) {
        const Player& speaker = *match().find(from);
        if (remarks_.size() < kMostWaiting)
            remarks_.push_back({from, speaker.side, speaker.name,
                                say != nullptr ? shortened(printable(trimmed(say->text)), kLongestRemark) : "",
                                ping != nullptr ? ping->tile : TilePos{}});
        return {};
    }
    if (const auto* kick = std::get_if<wish::Kick>(&wish); kick != nullptr && visitors_.contains(kick->seat)) {
        peer_.mesh.refuse(visitors_.at(kick->seat).link, "you have been removed from this game");
        visitors_.erase(kick->seat);
    }
    return commands::grant(peer_.log.amend(), world(), from, wish);
}

void Host::pass_on(const Pointer& pointer) {
    for (const auto& [seat, visitor] : visitors_) {
        const Player& watcher = *match().find(seat);
        Contact* contact = peer_.mesh.find(visitor.link);
        if (contact != nullptr && seat != pointer.seat &&
            (watcher.role == Role::spectator || watcher.side == match().find(pointer.seat)->side))
            contact->wire.send_once(message::Point{pointer});
    }
}

bool Host::is_at_end() const {
    const bool may_play_on = match().lingers && world().scenario.victory == Victory::beacon &&
                             world().colony(kFirstSide).outcome == Outcome::won;
    return match().started &&
           ((world().over() && !may_play_on) || (match().end >= 0_ticks && world().tick >= match().end));
}

std::vector<Order> Host::take_orders() {
    std::vector<Order> orders;
    // What does not fit waits, so that no turn is larger than a message may be.
    for (std::size_t bytes = 0; match().started && !open_turn_.empty() && bytes < kLargestCommand;
         open_turn_.pop_front()) {
        Order& order = open_turn_.front();
        if (const Player* player = match().find(order.seat); player != nullptr && player->role != Role::player)
            continue;
        std::ignore = commands::respect_claims(match(), world(), order.seat, order.command);
        if (peer_.mesh.is_online()) bytes += persist::encode(Turn{{order}}).size();
        orders.push_back(std::move(order));
    }
    std::stable_sort(orders.begin(), orders.end(), [](const Order& a, const Order& b) { return a.seat < b.seat; });
    return orders;
}

void Host::close(Turn turn) {
    constexpr std::size_t kMostRemarks = 8;
    message::ClosedTurn closed{.checksums = peer_.play.lead(turn, peer_.now)};
    closed.turn = std::move(turn);
    if (match().over) closed.checksums.push_back({world().tick, persist::checksum(world())});
    for (; !remarks_.empty() && closed.remarks.size() < kMostRemarks; remarks_.pop_front())
        closed.remarks.push_back(remarks_.front());
    const Log::Entry& entry = peer_.log.close(std::move(closed));
    peer_.play.show(entry);
    for (const auto& [seat, visitor] : visitors_) {
        if (Contact* contact = peer_.mesh.find(visitor.link)) contact->wire.send(entry.closed);
    }
    peer_.outbox.confirm(match().find(peer_.seat)->sequence, peer_.now);
    peer_.log.release(match().turn);
}

void Host::close_turn() {
    if (match().over || resigned_) return;
    while (auto request = peer_.outbox.next(peer_.now, false)) accept(peer_.seat, std::move(*request));
    if (!is_at_end()) {
        std::int32_t ticks = match().started && !match().paused && !world().over() ? match().speed : 0;
        if (match().end >= 0_ticks) ticks = std::clamp((match().end - world().tick).value, 0, ticks);
        close({take_orders(), static_cast<std::uint8_t>(ticks)});
    }
    if (is_at_end()) end_match();
}

void Host::end_match() {
    peer_.log.amend().over = true;
    close({});
}

void Host::resign() {
    if (match().over || std::exchange(resigned_, true)) return;
    const auto is_heard = [&](const Player& each) {
        return each.is_playing() && visitors_.contains(each.seat) && peer_.now - heard_at_[each.seat.value] < kDoubt;
    };
    const Player* heir = match().first([&](const Player& each) {
        const message::Pulse* pulse = is_heard(each) ? peer_.pulse_of(each, kLinkLost) : nullptr;
        return pulse != nullptr && pulse->fit;
    });
    if (heir == nullptr) heir = match().first(is_heard);
    // Players who are not heard just now may yet carry on among themselves.
    if (heir == nullptr) return match().playing() > 1 ? void() : end_match();
    Match& next = peer_.log.amend();
    next.host = heir->seat;
    next.epoch = epoch_after(next.epoch, heir->seat);
    next.roster[peer_.seat.value].presence = Presence::away;
    commands::settle_pace(next);
    close({take_orders()});
}

void Host::probe() {
    constexpr Time kProbePeriod{500};
    if (peer_.now < next_probe_) return;
    next_probe_ = peer_.now + kProbePeriod;
    for (const auto& [seat, visitor] : visitors_) {
        if (Contact* contact = peer_.mesh.find(visitor.link))
            contact->wire.send_once(message::Probe{static_cast<std::uint16_t>(peer_.now.count()), peer_.latencies},
                                    true);
    }
}

void Host::update() {
    // After a long stall it takes up from now, and does not race through what it missed.
    constexpr Time kLongestCatchUp{500};
    if (resigned_) return;
    const bool cut_off = cut_off_since().has_value();
    if (!cut_off && !match().over) drop_the_silent();
    const bool waits = cut_off || std::any_of(visitors_.begin(), visitors_.end(), [&](const auto& entry) {
                           return is_waited_for(entry.first, entry.second);
                       });
    for (next_turn_ = std::max(next_turn_.value_or(peer_.now), peer_.now - kLongestCatchUp); *next_turn_ <= peer_.now;
         *next_turn_ += kTurnTime) {
        if (!waits) close_turn();
        probe();
    }
    for (auto& [seat, visitor] : visitors_) send_snapshot(visitor);
}

}  // namespace gabion::net
