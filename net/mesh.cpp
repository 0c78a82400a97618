#include "net/mesh.hpp"

#include "sim/simulation.hpp"

namespace gabion::net {
namespace {

constexpr Time kRedial{3000};
constexpr Time kLongestClosing{1500};
constexpr std::size_t kMostStrangers = 40;
constexpr std::size_t kLargestBacklog = std::size_t{4} << 20U;

bool is_usable(const Contact& contact) { return contact.key && !contact.closing_since; }

}  // namespace

Status Mesh::call(const std::string& address, Lookup lookup) {
    if (const auto earlier = calls_.find(address); earlier != calls_.end()) {
        if (now_ - earlier->second.dialled_at < kRedial) return {};
        const auto open = contacts_.find(earlier->second.link);
        if (open != contacts_.end() && now_ - open->second.wire.last_heard() < kHostLost) return {};
        if (open == contacts_.end()) transport_->hang_up(earlier->second.link);
    }
    const auto link =
        Address::parse(address).and_then([&](const Address& place) { return transport_->dial(place, lookup); });
    calls_.insert_or_assign(address, Call{link.value_or(Link{}), now_});
    GABION_TRY(link);
    return {};
}

void Mesh::open(Link link) {
    // The stranger who has waited longest makes room, so idle links cannot keep a friend out.
    const auto is_stranger = [](const auto& entry) { return !entry.second.wire.is_trusted(); };
    if (static_cast<std::size_t>(std::count_if(contacts_.begin(), contacts_.end(), is_stranger)) >= kMostStrangers)
        drop(std::find_if(contacts_.begin(), contacts_.end(), is_stranger)->first);
    Contact& contact = contacts_.emplace(link, Contact{link, Wire(*transport_, link, now_), now_}).first->second;
    contact.wire.send(message::Hello{kProtocolVersion, kRulesVersion});
}

std::vector<Letter> Mesh::receive(Time now, const Salt& salt) {
    now_ = now;
    std::vector<Letter> letters;
    for (const Arrival& arrival : transport_ ? transport_->poll() : std::vector<Arrival>()) {
        const auto known = contacts_.find(arrival.link);
        if (known == contacts_.end()) {
            if (arrival.kind == Arrival::Kind::opened) open(arrival.link);
        } else if (arrival.kind == Arrival::Kind::closed) {
            known->second.closed = true;
        } else {
            read(known->second, arrival, salt, letters);
        }
    }
    return letters;
}

void Mesh::read(Contact& contact, const Arrival& packet, const Salt& salt, std::vector<Letter>& letters) {
    auto messages = contact.wire.receive(packet, now_);
    if (!messages) return expel(contact.link, messages.error());
    for (Message& message : *messages) {
        if (contact.closing_since) return;
        if (const auto* refusal = std::get_if<message::Refusal>(&message)) {
            losses_.push_back({contact.link, "the host turned you away: " + printable(refusal->reason), true,
                               contact.asked_at.has_value()});
            hang_up(contact.link);
        } else if (contact.key) {
            letters.push_back({contact.link, std::move(message)});
        } else {
            greet(contact, message, salt);
        }
    }
}

void Mesh::greet(Contact& contact, const Message& message, const Salt& salt) {
    const auto* hello = std::get_if<message::Hello>(&message);
    const auto* challenge = std::get_if<message::Challenge>(&message);
    const auto* proof = std::get_if<message::Proof>(&message);
    if (hello != nullptr && (hello->protocol != kProtocolVersion || hello->rules != kRulesVersion)) {
        const std::string ours = cat("protocol ", kProtocolVersion, " and rules ", kRulesVersion);
        const std::string theirs = cat("protocol ", hello->protocol, " and rules ", hello->rules);
        losses_.push_back({contact.link, cat("the host has ", theirs, ", and you have ", ours), true});
        refuse(contact.link, cat("the host has ", ours, ", and you have ", theirs));
    } else if (hello != nullptr && !std::exchange(contact.greeted, true)) {
        contact.wire.send(message::Challenge{contact.handshake.nonce(), salt});
    } else if (challenge != nullptr && contact.greeted && !contact.challenge) {
        const std::optional<Seals> seals = contact.handshake.agree(challenge->nonce);
        if (!seals) return expel(contact.link, "the challenge is false");
        contact.wire.seal(*seals);
        contact.challenge = *challenge;
        contact.wire.send(message::Proof{key(), secret_.answer(contact.his())});
    } else if (proof != nullptr && proof->key == key()) {
        hang_up(contact.link);
    } else if (proof != nullptr && contact.challenge && proves(proof->answer, contact.ours(), proof->key)) {
        contact.key = proof->key;
    } else if (!std::holds_alternative<message::Pulse>(message)) {
        // A pulse is outside the stream, and may overtake the proof.
        expel(contact.link, "the greeting is out of order or false");
    }
}

void Mesh::hang_up(Link link) {
    const auto contact = contacts_.find(link);
    if (contact != contacts_.end() && !contact->second.closing_since) contact->second.closing_since = now_;
}

void Mesh::refuse(Link link, const std::string& reason) {
    const auto contact = contacts_.find(link);
    if (contact == contacts_.end() || contact->second.closing_since) return;
    contact->second.wire.send(message::Refusal{reason});
    hang_up(link);
}

void Mesh::expel(Link link, const std::string& fault) {
    const auto contact = contacts_.find(link);
    if (contact == contacts_.end() || contact->second.closing_since) return;
    losses_.push_back({link, fault});
    refuse(link, "what you sent cannot be used: " + fault);
}

void Mesh::drop(Link link) {
    transport_->hang_up(link);
    contacts_.erase(link);
    losses_.push_back({link});
}

void Mesh::close() {
    while (!contacts_.empty()) drop(contacts_.begin()->first);
    if (transport_) transport_->flush();
}

void Mesh::flush(Time now) {
    if (!transport_) return;
    std::vector<Link> lapsed;
    for (auto& [link, contact] : contacts_) {
        contact.wire.flush(now);
        const bool closed =
            contact.closed || (contact.closing_since &&
                               (contact.wire.unacknowledged() == 0 || now - *contact.closing_since > kLongestClosing));
        if (closed || now - contact.wire.last_heard() > kLinkLost || contact.wire.unacknowledged() > kLargestBacklog ||
            (!contact.wire.is_trusted() && now - contact.opened_at > kLinkLost))
            lapsed.push_back(link);
    }
    transport_->flush();
    for (const Link link : lapsed) drop(link);
    std::erase_if(calls_, [&](const auto& entry) {
        const bool unanswered = now - entry.second.dialled_at > 2 * kRedial && !contacts_.contains(entry.second.link);
        if (unanswered) transport_->hang_up(entry.second.link);
        return unanswered;
    });
}

Contact* Mesh::find(Link link) {
    const auto found = contacts_.find(link);
    return found != contacts_.end() && is_usable(found->second) ? &found->second : nullptr;
}

Contact* Mesh::find(const Key& key) {
    const auto rank = [&](const Contact& contact) {
        const Time silence = now_ - contact.wire.last_heard();
        return std::pair(silence > kHostLost - Time(1000) ? silence : Time(0),
                         std::min(contact.handshake.nonce(), contact.challenge->nonce));
    };
    Contact* best = nullptr;
    for (auto& [link, contact] : contacts_) {
        if (is_usable(contact) && contact.key == key && (best == nullptr || rank(contact) < rank(*best)))
            best = &contact;
    }
    return best;
}

std::vector<Contact*> Mesh::contacts() {
    std::vector<Contact*> usable;
    for (auto& [link, contact] : contacts_) {
        if (is_usable(contact)) usable.push_back(&contact);
    }
    return usable;
}

bool Mesh::is_flushed() const {
    return std::all_of(contacts_.begin(), contacts_.end(),
                       [](const auto& entry) { return entry.second.wire.unacknowledged() == 0; });
}

}  // namespace gabion::net
