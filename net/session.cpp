#include "net/session.hpp"

#include "sim/commands/wishes.hpp"

namespace gabion::net {
namespace {

/// The host takes his own seat of a save, or else one that no token holds, or a new one, or the first.
Seat seat_host(Match& match, const World& world, const Peer& peer) {
    const auto plays = [](const Player& each) { return each.role == Role::player; };
    const Player* held = match.first([&](const Player& each) { return plays(each) && each.key == peer.mesh.key(); });
    if (held == nullptr)
        held = match.first(
            [&](const Player& each) { return plays(each) && (each.key == Key{} || !peer.mesh.is_online()); });
    if (held != nullptr) return held->seat;
    if (const auto added =
            commands::add_seat(match, world, Role::player, peer.self.name.empty() ? "Host" : peer.self.name))
        return *added;
    return match.first([](const Player& each) { return each.holds_side(); })->seat;
}

}  // namespace

Session::Session(Context game, const HostTerms& terms, std::unique_ptr<Transport> transport, Credentials self)
    : peer_(std::move(transport), std::move(self)) {
    Match match = persist::kept_part(terms.saved);
    match.quorum = static_cast<std::uint8_t>(terms.players);
    match.end = terms.length < 0_ticks ? terms.length : game.world.tick + terms.length;
    match.lingers = terms.lingers;
    match.id = is_online() ? new_match_id() : 0;
    match.turn = 1;
    match.lock = terms.lock;
    if (is_online()) match.has_password = terms.lock.verifier != Key{};
    match.trail = match.id;
    match.host = peer_.seat = seat_host(match, game.world, peer_);
    Player& own = match.roster[peer_.seat.value];
    own.role = Role::player;
    own.presence = Presence::present;
    own.speed = terms.speed;
    if (is_online()) own.key = peer_.mesh.key();
    if (const std::string name = shortened(printable(trimmed(peer_.self.name)), kLongestName); !name.empty())
        own.name = name;
    commands::settle_pace(match);
    peer_.log.reset(match);
    peer_.play.load({std::move(game), std::move(match)});
    host_.emplace(peer_);
}

Session::Session(std::vector<std::string> addresses, std::unique_ptr<Transport> transport, Credentials self)
    : peer_(std::move(transport), std::move(self)) {
    guest_.emplace(peer_, std::move(addresses));
}

Session::Phase Session::phase() const {
    if (stopped_at_) return peer_.failure.empty() ? Phase::ended : Phase::failed;
    if (!has_game()) return Phase::joining;
    const std::optional<Time> lost = host_ ? host_->cut_off_since() : guest_->lost_since();
    if (!lost) return Phase::playing;
    // Time spent asleep was not spent looking.
    return peer_.now - std::max(*lost, woke_at_.value_or(*lost)) > kStranded ? Phase::stranded : Phase::searching;
}

Side Session::side() const { return match().find(seat()) != nullptr ? match().find(seat())->side : kFirstSide; }

bool Session::may_command() const {
    return !stopped_at_ && has_game() && match().started && match().find(seat()) != nullptr &&
           match().find(seat())->role == Role::player;
}

void Session::issue(Command command) {
    if (is_online() && std::holds_alternative<order::Retable>(command)) return;
    if (may_command()) peer_.outbox.add(std::move(command), peer_.now);
}

void Session::issue_for(Side side, Command command) {
    if (host_) host_->issue_for_bot(side, std::move(command));
}

Status Session::ask(const Wish& wish) {
    if (stopped_at_ || !has_game()) return fail("No game is being played.");
    if (host_) return host_->grant(seat(), wish);
    GABION_TRY(commands::check(peer_.latest(), game().world, seat(), wish));
    if (guest_->wire() == nullptr) return fail("There is no host to ask just now.");
    if (!wishes_.spend(peer_.now)) return fail("Not so fast.");
    guest_->wire()->send(message::Ask{wish});
    return {};
}

void Session::point(Pointer pointer) {
    pointer.seat = seat();
    pointer.selection.resize(std::min(pointer.selection.size(), Pointer::kMostSelected));
    if (!may_command() || peer_.now - last_pointer_.at < (pointer == last_pointer_.pointer ? Time(1000) : Time(200)))
        return;
    last_pointer_ = {pointer, peer_.now};
    if (host_)
        host_->pass_on(pointer);
    else if (Wire* wire = guest_->wire())
        wire->send_once(message::Point{std::move(pointer)});
}

std::vector<Pointer> Session::pointers() const {
    std::vector<Pointer> fresh;
    for (const auto& [seat, sighted] : peer_.pointers) {
        if (peer_.now - sighted.at < kHostLost && match().find(seat) != nullptr && match().find(seat)->is_playing())
            fresh.push_back(sighted.pointer);
    }
    return fresh;
}

void Session::hear_pulse(Contact& contact, const message::Pulse& pulse) {
    const Player* sender = has_game() ? peer_.latest().find(*contact.key) : nullptr;
    if (sender == nullptr) return;
    if (pulse.match == peer_.latest().id) {
        contact.pulse = pulse;
        contact.pulse_at = peer_.now;
    } else if (pulse.split_from == peer_.latest().id && pulse.standing == Standing::hosting) {
        // Only a sleeper gives way. A host that was awake has played on, and a guest must not be able to undo that.
        const bool has_just_woken = woke_at_ && peer_.now - *woke_at_ < kWaking;
        contact.is_successor = contact.is_successor || (has_just_woken && sender->role == Role::player);
        if (contact.is_successor) contact.pulse.reset();
    }
}
void Session::deliver(Letter letter) {
    Contact* contact = peer_.mesh.find(letter.link);
    if (contact == nullptr) return;
    if (const auto* pulse = std::get_if<message::Pulse>(&letter.message)) return hear_pulse(*contact, *pulse);
    contact->said_farewell = contact->said_farewell || std::holds_alternative<message::Farewell>(letter.message);
    if (std::holds_alternative<message::Join>(letter.message) && !contact->joins.spend(peer_.now))
        return peer_.mesh.expel(letter.link, "there are too many requests for a seat");
    if (host_)
        host_->hear(*contact, std::move(letter.message));
    else if (!stopped_at_)
        guest_->hear(*contact, std::move(letter.message));
}

void Session::update(Time now) {
    if (done_) return;
    if (std::exchange(has_updated_, true) && now - peer_.now > kHostLost) woke_at_ = now;
    peer_.now = now;
    for (Letter& letter : peer_.mesh.receive(now, peer_.latest().lock.salt)) deliver(std::move(letter));
    for (const Loss& loss : peer_.mesh.take_losses()) {
        if (host_)
            host_->lose(loss);
        else if (!stopped_at_)
            guest_->lose(loss);
    }
    if (!stopped_at_) change_role();
    if (host_)
        host_->update();
    else if (!stopped_at_ && peer_.failure.empty())
        guest_->update();
    stop_if_over();
    if (is_online() && has_game()) keep_in_touch();
    peer_.mesh.flush(now);
    if (stopped_at_) wind_down();
}

void Session::send_now() {
    if (guest_ && !stopped_at_) guest_->send_commands();
    if (!done_) peer_.mesh.flush(peer_.now);
}

void Session::close_turn() {
    if (host_) host_->close_turn();
    stop_if_over();
}

void Session::change_role() {
    const std::vector<Contact*> contacts = peer_.mesh.contacts();
    const bool has_successor =
        std::any_of(contacts.begin(), contacts.end(), [](const Contact* each) { return each->is_successor; });
    if (guest_ && guest_->calling() != Guest::Calling::none) {
        take_over(guest_->calling() == Guest::Calling::elected);
    } else if (host_ && !is_apart_ && (has_successor || hears_later_epoch(peer_, peer_.latest().epoch))) {
        host_.reset();
        guest_.emplace(peer_, std::vector<std::string>());
    }
}

void Session::take_over(bool elected) {
    while (peer_.play_next()) {
    }
    peer_.play.take_over();
    Match& match = peer_.log.amend();
    peer_.seat = match.find(peer_.mesh.key())->seat;
    if (elected) {
        match.roster[match.host.value].presence = Presence::away;
        match.host = seat();
        match.epoch = epoch_after(match.epoch, seat());
    }
    match.roster[seat().value].presence = Presence::present;
    commands::settle_pace(match);
    guest_.reset();
    host_.emplace(peer_);
}

void Session::go_on_until_found() {
    if (host_ && phase() == Phase::stranded) host_->go_on_alone();
}
void Session::go_on_alone() {
    if (phase() != Phase::stranded) return;
    if (host_) {
        is_apart_ = true;
        return host_->go_on_alone();
    }
    if (const Player* own = peer_.latest().find(peer_.mesh.key()); own == nullptr || own->role != Role::player) return;
    take_over(true);
    // The others may be playing on elsewhere, and must not take this game for theirs.
    Match& match = peer_.log.amend();
    split_from_ = std::exchange(match.id, new_match_id());
    for (Player& player : match.roster) {
        if (player.is_person() && player.seat != seat()) player.presence = Presence::away;
    }
    for (Contact* contact : peer_.mesh.contacts()) contact->pulse.reset();
}

message::Pulse Session::pulse() {
    const Match& match = peer_.latest();
    message::Pulse pulse{match.id, guest_ ? guest_->epoch() : match.epoch, match.turn, match.trail};
    if (stopped_at_ && !(host_ && match.over)) {
        pulse.standing = Standing::finished;
    } else if (host_) {
        pulse.standing = Standing::hosting;
        pulse.split_from = split_from_;
    } else if (guest_->lost_since()) {
        pulse.fit = guest_->election().is_fit();
        pulse.vote = guest_->election().vote();
    } else {
        pulse.standing = Standing::following;
        pulse.fit = !peer_.play.out_of_step() && match.count([&](const Player& each) {
            return each.is_playing() && peer_.mesh.find(each.key) != nullptr;
        }) + 1 >= match.playing();
    }
    return pulse;
}

void Session::keep_in_touch() {
    // Calm pulses are what hold a path open through NAT.
    constexpr Time kCalmPulse{2000};
    constexpr Time kQuickPulse{200};
    if (peer_.now < next_round_) return;
    next_round_ = peer_.now + kTurnTime;
    const Match& match = peer_.latest();
    const message::Pulse now = pulse();
    const Player* own = match.find(peer_.mesh.key());
    const bool watches = own != nullptr && own->role == Role::spectator;
    bool unsettled = phase() != Phase::playing;
    for (Contact* contact : peer_.mesh.contacts()) {
        if (match.find(*contact->key) != nullptr) contact->wire.trust();
        unsettled = unsettled || (contact->pulse && contact->pulse->standing == Standing::searching &&
                                  peer_.now - contact->pulse_at < kDoubt);
        if (match.over) relay_turns(peer_, *contact);
    }
    const bool changed =
        std::tie(now.standing, now.vote, now.fit) != std::tie(last_pulse_.standing, last_pulse_.vote, last_pulse_.fit);
    const bool due = changed || peer_.now - pulsed_at_ >= (unsettled ? kQuickPulse : kCalmPulse);
    if (due) std::tie(last_pulse_, pulsed_at_) = std::pair(now, peer_.now);
    for (const Player& player : match.roster) {
        if (!player.is_person() || player.key == peer_.mesh.key() || (watches && player.role == Role::spectator))
            continue;
        Contact* contact = peer_.mesh.find(player.key);
        if (contact != nullptr && due) contact->wire.send_once(now, true);
        // Both ends dial, which is what opens a path between two that are behind NAT.
        const bool wanted = player.presence != Presence::away || host_ || now.standing == Standing::searching;
        if (stopped_at_ || !wanted || (contact != nullptr && peer_.now - contact->wire.last_heard() < kHostLost))
            continue;
        for (const std::string& address : player.addresses) std::ignore = peer_.mesh.call(address);
    }
}

void Session::stop_if_over() {
    if (!peer_.failure.empty()) has_left_ = true;
    if (has_left_ || (has_game() && match().over && !peer_.play.out_of_step())) stop();
}

void Session::leave() {
    if (host_ && !stopped_at_) host_->resign();
    // One who has seen the end says so to the others now, and waits for them no longer.
    if (host_ && stopped_at_ && !has_left_) stopped_at_.reset();
    has_left_ = true;
    stop();
}

void Session::stop() {
    if (stopped_at_) return;
    stopped_at_ = peer_.now;
    peer_.play.finish_recording();
    // A host that has ended the match stays to repair or tell anybody who needs it.
    for (Contact* contact : host_ && !has_left_ ? std::vector<Contact*>() : peer_.mesh.contacts())
        contact->wire.send(message::Farewell{});
    done_ = !is_online();
}

void Session::wind_down() {
    constexpr Time kLongestFarewell{2000};
    const Time waited = peer_.now - *stopped_at_;
    const Match& match = peer_.latest();
    const std::vector<Contact*> contacts = peer_.mesh.contacts();
    // Those who saw the end stay until the others have, in case the host dies before it has told them.
    const bool is_awaited = !has_left_ && match.first([&](const Player& each) {
        const auto is_his = [&](const Contact* contact) { return contact->key == each.key; };
        const auto has_gone = [&](const Contact* contact) { return is_his(contact) && contact->said_farewell; };
        return each.is_person() && each.presence != Presence::away && each.seat != match.host &&
               std::any_of(contacts.begin(), contacts.end(), is_his) &&
               std::none_of(contacts.begin(), contacts.end(), has_gone);
    }) != nullptr;
    if ((is_awaited && (waited < kGuestLost || (host_ && host_->is_sending_snapshot()))) ||
        (!peer_.mesh.is_flushed() && waited < kLongestFarewell))
        return;
    peer_.mesh.close();
    done_ = true;
}

}  // namespace gabion::net
