#include "net/peer.hpp"

namespace gabion::net {

const message::Pulse* Peer::pulse_of(const Player& player, Time age) {
    const Contact* freshest = nullptr;
    for (const Contact* contact : mesh.contacts()) {
        if (contact->key == player.key && contact->pulse && now - contact->pulse_at <= age &&
            (freshest == nullptr || contact->pulse_at > freshest->pulse_at))
            freshest = contact;
    }
    return freshest != nullptr && player.is_person() ? &*freshest->pulse : nullptr;
}

bool Peer::play_next() {
    const Log::Entry* entry = play.has_game() ? log.find(play.match().turn + 1) : nullptr;
    if (entry == nullptr) return false;
    play.follow(*entry, now);
    if (const Player* own = play.match().find(mesh.key())) outbox.confirm(own->sequence, now);
    log.release(play.match().turn);
    return true;
}

void Peer::redirect(Contact& caller, const message::Join& join, std::vector<std::string> addresses) {
    const Status welcome = door.open_to(latest(), caller, join, mesh.transport().remote_address(caller.link).host, now);
    // This roster may be out of date, so only a newcomer is turned away on the strength of it.
    if (!welcome && join.turn == 0) return mesh.refuse(caller.link, welcome.error());
    caller.wire.send(message::Redirect{welcome ? std::move(addresses) : std::vector<std::string>()});
}

}  // namespace gabion::net
