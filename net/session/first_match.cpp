#include "net/session/first_match.hpp"

#include "sim/match/seats.hpp"
#include "sim/persist/snapshot.hpp"

namespace gabion::net {
namespace {

/// The host takes its own seat of a save, or else one that no token holds, or a new one, or the first.
Seat choose_host_seat(Match& match, const World& world, const Mesh& mesh, const std::string& name) {
    const auto plays = [](const Player& each) { return each.role == Role::player; };
    const Player* held = match.first([&](const Player& each) { return plays(each) && each.key == mesh.key(); });
    if (held == nullptr)
        held = match.first([&](const Player& each) { return plays(each) && (each.key == Key{} || !mesh.is_online()); });
    if (held != nullptr) return held->seat;
    if (const auto added = match_rules::add_seat(match, world, Role::player, name.empty() ? "Host" : name))
        return *added;
    return match.first([](const Player& each) { return each.holds_side(); })->seat;
}

Seat seat_server(Match& match, const World& world, const Key& key) {
    for (Player& player : match.roster) {
        if (player.key == key) player.key = {};
    }
    return match_rules::add_seat(match, world, Role::spectator, "Server").value();
}

}  // namespace

Match first_match(const World& world, const HostTerms& terms, const Mesh& mesh, const Credentials& self) {
    Match match = persist::kept_part(terms.saved);
    match.quorum = static_cast<std::uint8_t>(terms.players);
    match.speed = match.opening_speed = terms.speed;
    match.end = terms.length < 0_ticks ? terms.length : world.tick + terms.length;
    match.lingers = terms.lingers;
    match.bot_levels = terms.bot_levels.value_or(match.bot_levels);
    match.turn = kFirstTurn;
    if (mesh.is_online()) {
        match.id = match.log_hash = new_match_id();
        match.lock = terms.lock;
        match.has_password = terms.lock.verifier != Key{};
        match.has_admin_password = self.admin_verifier != Key{};
        match.lasts = terms.lasts;
        match.is_served = terms.is_served;
        match.pauses_on_drop = terms.pauses_on_drop;
        match.counts_down = world.tick > 0_ticks;
        match.lobby.options = terms.options;
        // A server's invite outlasts a restart.
        match.invite_secret = terms.is_served ? hash_with(self.token, "invite") : new_invite_secret();
    }
    match.host =
        match.is_served ? seat_server(match, world, mesh.key()) : choose_host_seat(match, world, mesh, self.name);
    Player& own = match.roster[match.host.value];
    own.presence = Presence::present;
    if (!match.is_served) {
        own.role = Role::player;
        own.speed = terms.speed;
    }
    if (mesh.is_online()) own.key = mesh.key();
    if (!player_text(self.name, kLongestName).empty()) own.name = match_rules::unique_name(match, own.seat, self.name);
    match_rules::update_pace(match);
    return match;
}

}  // namespace gabion::net
