#include "net/link/rendezvous.hpp"

#include <algorithm>

namespace gabion::net {

bool Rendezvous::is_linked(UdpEndpoint address) {
    for (const Connection* connection : mesh_.connections()) {
        if (connection->remote.endpoint() == address) keys_[address] = *connection->key;
    }
    const Connection* best = keys_.contains(address) ? mesh_.find(keys_[address]) : nullptr;
    return best != nullptr && now_ - best->channel.last_heard() < kHostTimeout;
}

void Rendezvous::update(Time now) {
    constexpr Time kPunchHeadStart{1500};
    now_ = now;
    mesh_.transport().update_helpers(now);
    if (now < next_round_at_) return;
    next_round_at_ = now + kTurnTime;

    std::erase_if(replies_, [&](const auto& reply) { return now > reply.second || is_linked(reply.first); });
    for (const auto& [address, until] : replies_) std::ignore = mesh_.dial(Address::of(address));

    std::map<UdpEndpoint, Time> unlinked;
    const std::vector<UdpEndpoint>& members = mesh_.transport().helpers().relay.members();
    for (const UdpEndpoint member : members) {
        if (is_linked(member)) continue;
        const Time since = unlinked[member] = unlinked_since_.try_emplace(member, now).first->second;
        Address address = Address::of(member);
        std::ignore = mesh_.dial(address);
        address.is_relayed = true;
        if (now - since >= kPunchHeadStart) std::ignore = mesh_.dial(address);
    }
    unlinked_since_ = std::move(unlinked);
    std::erase_if(keys_,
                  [&](const auto& known) { return std::count(members.begin(), members.end(), known.first) == 0; });
}

Path Rendezvous::path_of(const Connection& connection) const {
    if (connection.remote.is_relayed) return Path::relayed;
    const std::optional<UdpEndpoint> outside = outside_address();
    const bool is_either_open =
        open_.contains(connection.remote.text()) || (outside && open_.contains(outside->text()));
    const bool is_punched = !is_either_open && connection.was_dialled && !mesh_.transport().is_local(connection.remote);
    return is_punched ? Path::punched : Path::direct;
}

std::optional<UdpEndpoint> Rendezvous::outside_address() const {
    const NatHelpers& helpers = mesh_.transport().helpers();
    return helpers.stun.contact().is_answering() ? helpers.stun.contact().seen_as() : helpers.relay.contact().seen_as();
}

bool Rendezvous::uses_helpers() const {
    const NatHelpers& helpers = mesh_.transport().helpers();
    return helpers.stun.contact().state() != ServerContact::State::unused ||
           helpers.relay.contact().state() != ServerContact::State::unused;
}

bool Rendezvous::needs_reply() const {
    const NatHelpers& helpers = mesh_.transport().helpers();
    return helpers.stun.contact().is_answering() && !helpers.relay.contact().is_answering();
}

}  // namespace gabion::net
