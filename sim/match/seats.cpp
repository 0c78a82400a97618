#include "sim/match/seats.hpp"

#include "sim/core/hash.hpp"

namespace gabion::match_rules {
namespace {

void choose_leader(Match& match) {
    const Player* leader = match.find(match.leader);
    if (match.has_admin_password) {
        if (leader == nullptr || !leader->is_person()) match.leader = kNoSeat;
        return;
    }
    if (leader != nullptr && leader->is_person() && leader->presence != Presence::away &&
        (leader->role == Role::player || match.playing() == 0))
        return;
    const Player* first = match.first([](const Player& each) { return each.is_playing(); });
    if (first == nullptr)
        first = match.first([&](const Player& each) {
            return each.is_person() && each.presence == Presence::present && !match.is_server(each.seat);
        });
    match.leader = first != nullptr ? first->seat : kNoSeat;
}

/// After a change in the lobby, a quorum starts the game only when everybody has agreed to it.
bool has_quorum(const Match& match) {
    const bool is_agreed =
        match.round == 0 || match.count([](const Player& each) { return each.is_playing() && !each.ready; }) == 0;
    return match.quorum > 0 && match.playing() >= match.quorum && is_agreed && !match.lobby.is_preparing;
}

}  // namespace

bool has_been_held(const Match& match, Side side) {
    return match.sides_given_up[side.value] ||
           match.first([&](const Player& each) { return each.role == Role::player && each.side == side; }) != nullptr;
}

Side emptiest_side(const Match& match, const World& world) {
    const auto crowd = [&](Side side) {
        return std::pair(!world.colony(side).present, match.count([&](const Player& each) {
            return each.holds_side() && each.presence != Presence::away && each.side == side;
        }));
    };
    Side best = kFirstSide;
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (crowd(side) < crowd(best)) best = side;
    }
    return best;
}

std::optional<Side> side_for_newcomer(const Match& match, const World& world) {
    if (match.host_seats_newcomers) return std::nullopt;
    if (!is_under_way(match, world) || world.colony_count() <= 1) return emptiest_side(match, world);
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        const Colony& colony = world.colony(side);
        if (colony.present && colony.outcome == Outcome::running && !has_been_held(match, side)) return side;
    }
    return std::nullopt;
}

std::string unique_name(const Match& match, Seat seat, std::string_view name) {
    constexpr std::size_t kRoomForNumber = 5;
    std::string wanted = player_text(name, kLongestName);
    if (wanted.empty()) wanted = fmt::format("Player {}", seat.value + 1);
    std::string unique = wanted;
    const auto has_it = [&](const Player& each) { return each.seat != seat && lowered(each.name) == lowered(unique); };
    for (std::int32_t number = 2; match.first(has_it) != nullptr; ++number)
        unique = fmt::format("{} ({})", shortened(wanted, kLongestName - kRoomForNumber), number);
    return unique;
}

Result<Seat> add_seat(Match& match, const World& world, Role role, std::string_view name) {
    if (role == Role::spectator &&
        match.count([](const Player& each) { return each.role == Role::spectator; }) >= kMostSpectators)
        return fail("the game is full, with {} spectators", kMostSpectators - (match.is_served ? 1 : 0));
    if (role != Role::spectator && match.count([](const Player& each) { return each.holds_side(); }) >= kMostPlayers)
        return fail("the game is full, with {} players; its host can free the seat of anybody who is away",
                    kMostPlayers);
    const Player* open = match.first([](const Player& each) { return each.role == Role::open; });
    const Seat seat = open != nullptr ? open->seat : Seat{static_cast<Seat::Stored>(match.roster.size())};
    const Side side = emptiest_side(match, world);
    if (open == nullptr) match.roster.emplace_back();
    match.roster[seat.value] = {seat, role, side, unique_name(match, seat, name)};
    return seat;
}

void update_pace(Match& match) {
    if (match.is_served) choose_leader(match);
    // A kick is one party's business, and the next to come find the server open.
    if (match.is_served && match.is_empty() && !match.has_admin_password) match.host_seats_newcomers = false;
    // A server's own pause is for want of players.
    if (match.paused && match.is_server(match.paused_by) && !match.is_deserted()) {
        match.paused = false;
        match.countdown_ends = match.turn + kCountdown;
    }
    if (match.started && match.is_contest()) return;
    // Only a request raises the speed, so it does not leap when the slowest player goes.
    for (const Player& player : match.roster) {
        if (player.is_playing() && player.speed > 0) match.speed = std::min(match.speed, player.speed);
    }
    if (match.started || !has_quorum(match)) return;
    match.started = true;
    if (match.counts_down) match.countdown_ends = match.turn + kCountdown;
}

void pause_for_drop(Match& match, Seat seat) {
    if (!match.pauses_on_drop || !match.started || match.paused || !match.find(seat)->is_playing()) return;
    match.paused = true;
    match.paused_by = seat;
    match.paused_at = match.turn;
}

void change_host(Match& match, Seat host, std::uint32_t epoch) {
    match.roster[match.host.value].presence = Presence::away;
    if (match.is_served) match.roster[match.host.value] = {match.host};
    match.host = host;
    match.epoch = epoch;
    match.is_served = match.has_admin_password = false;
    match.leader = kNoSeat;
}

Match next_round(Match match, const World& last, const World& next) {
    ++match.round;
    ++match.turn;
    // No log of the last game continues into this one.
    match.log_hash = hash_bytes("round", match.log_hash);
    match.started = match.paused = match.lobby.is_preparing = false;
    match.counts_down = true;
    match.paused_by = kNoSeat;
    match.speed = match.opening_speed;
    match.sides_given_up = {};
    match.lobby.error.clear();

    const bool deals_again = next.colony_count() != last.colony_count();
    const std::vector<Player> roster = match.roster;
    for (Player& player : match.roster) player = {player.seat};
    for (const Player& old : roster) {
        if (old.role == Role::open || old.presence == Presence::away) continue;
        const Side side = deals_again || !next.colony(old.side).present ? emptiest_side(match, next) : old.side;
        match.roster[old.seat.value] = {.seat = old.seat,
                                        .role = old.role,
                                        .side = side,
                                        .name = old.name,
                                        .presence = old.presence,
                                        .ready = old.role == Role::bot,
                                        .sequence = old.sequence,
                                        .key = old.key,
                                        .addresses = old.addresses};
    }
    update_pace(match);
    return match;
}

}  // namespace gabion::match_rules
