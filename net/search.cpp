// A guest finding a host: for the first time, after a dropped link, or after a change of host.
#include "net/guest.hpp"

namespace gabion::net {
namespace {

constexpr Time kLongestDial{8000};
/// How long one peer has to answer before the next is asked, and how soon he may be asked again.
constexpr Time kAnswerTime{1200};
constexpr Time kAskAgain{2500};

}  // namespace

void Guest::add_leads(const std::vector<std::string>& addresses) {
    for (const std::string& address : addresses) {
        if (address.size() > kLongestAddress || std::find(leads_.begin(), leads_.end(), address) != leads_.end())
            continue;
        if (leads_.size() == kMostSeats) leads_.erase(leads_.begin());
        leads_.push_back(address);
    }
}

void Guest::part_from_host() {
    if (Wire* old = wire()) old->expect_snapshot(false);
    host_.reset();
    download_.reset();
    awaits_offer_ = false;
    probe_offset_.reset();
    election_ = {};
    next_ask_ = peer_.now;
}

void Guest::lose(const Loss& loss) {
    constexpr std::int32_t kMostFaults = 3;
    const bool is_new = !peer_.play.has_game();
    const bool was_host = host_ == loss.link;
    if (!loss.cause.empty() && (was_host || is_new || (!host_ && loss.was_asked))) {
        if (loss.is_final)
            peer_.failure = loss.cause;
        else if (is_new || ++faults_ >= kMostFaults)
            peer_.failure = "the host sent something that cannot be used: " + loss.cause;
    }
    if (was_host) part_from_host();
}

void Guest::ask(Contact& contact) {
    const Match& match = peer_.latest();
    message::Join join{shortened(peer_.self.name, kLongestName),
                       peer_.self.spectates,
                       {},
                       match.id,
                       match.epoch,
                       match.turn,
                       match.trail,
                       peer_.mesh.transport().remote_address(contact.link).text(),
                       peer_.mesh.transport().local_address(contact.link).text()};
    // A host who is back after a crash has opened a save, which is a match of its own.
    if (peer_.play.has_game() && peer_.now - *heard_at_ > kStranded && match.find(match.host)->key == contact.key &&
        !contact.pulse)
        join.match = 0;
    if (contact.is_successor) join.match = 0;
    if (const Salt& salt = contact.challenge->salt; salt != Salt{} && !peer_.self.password.empty()) {
        if (!password_ || password_->first != salt) {
            const auto secret = Secret::of_password(peer_.self.password, salt);
            if (!secret) return void(peer_.failure = secret.error());
            password_.emplace(salt, *secret);
        }
        join.password = password_->second.answer(contact.his());
    }
    contact.asked_at = peer_.now;
    contact.wire.trust();
    contact.wire.send(join);
    next_ask_ = peer_.now + kAnswerTime;
}

void Guest::enter(Contact& contact, const message::Welcome& welcome) {
    part_from_host();
    // The log may have grown since he was asked, and then he is asked again.
    if (welcome.resumes && (!peer_.play.has_game() || welcome.trail != peer_.latest().trail)) return;
    host_ = contact.link;
    epoch_ = welcome.epoch;
    visit_ = welcome.visit;
    heard_at_ = peer_.now;
    was_answered_ = true;
    awaits_offer_ = !welcome.resumes;
    contact.pulse.reset();
    contact.is_successor = false;
    if (!welcome.returning || welcome.match != peer_.latest().id) peer_.outbox.forget();
    peer_.outbox.resume(welcome.sequence);
    peer_.seat = welcome.seat;
    add_leads({peer_.mesh.transport().remote_address(contact.link).text()});
    add_leads(welcome.others);
    report_progress(true);
}

void Guest::give_up_if_hopeless() {
    const Time waited = peer_.now - *heard_at_;
    if (!was_answered_ && waited > (peer_.mesh.contacts().empty() ? kLongestDial : kStuck))
        peer_.failure = cat("the host at ", printable(given_.front()), " is unreachable: there was no answer in ",
                            waited.count() / 1000, " s");
    else if (waited > kStuck)
        peer_.failure = "nobody who can be reached is hosting that game now";
}

void Guest::search() {
    const bool is_new = !peer_.play.has_game();
    if (!is_new && peer_.latest().over && !peer_.play.out_of_step()) return;
    if (is_new) {
        for (const std::string& address : given_) {
            if (const Status called = peer_.mesh.call(address, Lookup::names_too); !called && given_.size() == 1)
                peer_.failure = called.error();
        }
        give_up_if_hopeless();
    } else if (election_.count_votes(peer_)) {
        calling_ = Calling::elected;
        return;
    }
    for (const std::string& address : leads_) std::ignore = peer_.mesh.call(address);

    Contact* best = nullptr;
    const auto hosts = [&](const Contact& contact) {
        return contact.pulse && contact.pulse->standing == Standing::hosting && peer_.now - contact.pulse_at < kDoubt;
    };
    const auto rank = [&](const Contact& contact) {
        return std::pair(!hosts(contact), contact.asked_at.value_or(Time::min()));
    };
    for (Contact* contact : peer_.mesh.contacts()) {
        const bool may_know = !contact->pulse || (contact->pulse->standing != Standing::searching &&
                                                  contact->pulse->epoch >= peer_.latest().epoch);
        if (!may_know || contact->said_farewell || peer_.now - contact->wire.last_heard() > kDoubt ||
            peer_.mesh.find(*contact->key) != contact)
            continue;
        // One who has just begun to host is asked at once.
        if (contact->asked_at && peer_.now - *contact->asked_at < (hosts(*contact) ? kAnswerTime : kAskAgain)) continue;
        if (best == nullptr || rank(*contact) < rank(*best)) best = contact;
    }
    if (best != nullptr && (peer_.now >= next_ask_ || hosts(*best))) ask(*best);
}

}  // namespace gabion::net
