#include "sim/match/request_handler.hpp"

namespace gabion::match_rules {
namespace {

template <class Request>
concept HostOnly = Request::kHostOnly;

/// In a contest, a rival may end a pause after this many turns.
constexpr std::uint32_t kSurePause = 600;

bool is_under_way(const Match& match, const World& world) { return match.started || world.tick > 0_ticks; }

bool has_rivals(const World& world) {
    return std::count_if(world.colonies.begin(), world.colonies.end(),
                         [](const Colony& each) { return each.present; }) > 1;
}

bool has_been_held(const Match& match, Side side) {
    return match.sides_given_up[side.value] ||
           match.first([&](const Player& each) { return each.role == Role::player && each.side == side; }) != nullptr;
}
class MatchRequestHandler {
public:
    MatchRequestHandler(Match& match, const World& world, Player& asker)
        : match_(match), world_(world), asker_(asker) {}

    Status operator()(const match_request::Say& say) const {
        if (trimmed(say.text).empty()) return fail("There is nothing to say.");
        return say.text.size() <= kLongestChat ? Status() : fail("A line of chat is at most {} bytes.", kLongestChat);
    }

    Status operator()(const match_request::Ping& ping) const {
        return world_.bounds().contains(ping.tile) ? Status() : fail("That is off the map.");
    }

    Status operator()(const match_request::Ready& ready) {
        asker_.ready = ready.ready;
        return {};
    }

    Status operator()(const match_request::TakeSide& take) {
        if (match_.started) return fail("Sides are chosen before the start.");
        if (take.seat != asker_.seat && asker_.seat != match_.host) return fail("Only the host moves other people.");
        if (match_.find(take.seat) == nullptr || !at(take.seat).holds_side()) return fail("No player has that seat.");
        GABION_TRY(check_side(take.side));
        if (at(take.seat).side == take.side) return {};
        if (asker_.seat != match_.host && is_under_way(match_, world_) && has_been_held(match_, take.side))
            return fail("That side is somebody's, so only the host can move you to it.");
        move_to_side(at(take.seat), take.side);
        return {};
    }

    Status operator()(const match_request::SetSpeed& set) {
        if (set.speed < 1 || set.speed > kFastestSpeed) return fail("A speed is from 1 to {}.", kFastestSpeed);
        if (match_.started && match_.is_contest()) return fail("In versus the speed is fixed.");
        asker_.speed = set.speed;
        return {};
    }

    Status operator()(const match_request::Pause& pause) {
        if (pause.paused == match_.paused) return {};
        const bool contest = match_.started && match_.is_contest();
        const Player* pauser = match_.find(match_.paused_by);
        if (contest && pause.paused && asker_.pauses == 0) return fail("You have used your {} pauses.", kPausesEach);
        if (contest && !pause.paused && pauser != nullptr && pauser->is_playing() && pauser->side != asker_.side &&
            match_.turn < match_.paused_at + kSurePause)
            return fail("{}'s pause may be ended in {} s.", pauser->name,
                        (match_.paused_at + kSurePause - match_.turn) / kSecond.value + 1);
        if (contest && pause.paused) --asker_.pauses;
        match_.paused = pause.paused;
        match_.paused_by = asker_.seat;
        match_.paused_at = match_.turn;
        return {};
    }

    Status operator()(const match_request::Assign& assign) {
        const Player* taker = match_.find(assign.to);
        if (assign.to != kNoSeat && (taker == nullptr || taker->role != Role::player || taker->side != asker_.side))
            return fail("Colonists can be given only to a player of the same colony.");
        if (assign.units.empty()) return fail("Nobody is selected.");
        if (assign.units.size() + (taker != nullptr ? taker->claims.size() : 0) > kMostClaims)
            return fail("A player holds at most {} colonists.", kMostClaims);
        for (const Id<Unit> id : assign.units) {
            if (!world_.units.holds(id) || world_.units[id].side != asker_.side)
                return fail("That is no colonist of yours.");
            if (const Player* owner = match_.claimant(id); owner != nullptr && owner != &asker_)
                return fail("That colonist is {}'s to give.", owner->name);
        }
        for (const Id<Unit> id : assign.units) {
            std::erase(asker_.claims, id);
            if (taker != nullptr && match_.claimant(id) == nullptr) at(assign.to).claims.push_back(id);
        }
        for (Player& player : match_.roster)
            std::erase_if(player.claims, [&](Id<Unit> id) { return !world_.units.holds(id); });
        return {};
    }

    Status operator()(const match_request::Kick& kick) {
        if (match_.find(kick.seat) == nullptr || kick.seat == asker_.seat) return fail("Nobody else has that seat.");
        if (at(kick.seat).is_person() && at(kick.seat).presence != Presence::away)
            match_.banned.push_back(at(kick.seat).key);
        if (match_.banned.size() > kMostBanned) match_.banned.erase(match_.banned.begin());
        match_.host_seats_newcomers = match_.host_seats_newcomers || at(kick.seat).is_person();
        give_up_side(at(kick.seat));
        at(kick.seat) = {kick.seat};
        return {};
    }

    Status operator()(const match_request::AddBot& add) {
        GABION_TRY(check_side(add.side));
        const auto seat = add_seat(match_, world_, Role::bot, "Steady");
        if (!seat) return fail("Every seat is taken.");
        at(*seat).side = add.side;
        at(*seat).presence = Presence::present;
        at(*seat).ready = true;
        return {};
    }

    Status operator()(const match_request::HandOut& hand) {
        const Player* vacant = match_.find(hand.vacant);
        if (vacant == nullptr || vacant->role != Role::player || vacant->presence != Presence::away)
            return fail("That seat is not vacant.");
        if (match_.find(hand.to) == nullptr || !at(hand.to).is_person() || at(hand.to).presence != Presence::present)
            return fail("A seat goes to somebody who is here.");
        if (at(hand.to).side != vacant->side) move_to_side(at(hand.to), vacant->side);
        at(hand.to).role = Role::player;
        std::vector<Id<Unit>>& claims = at(hand.to).claims;
        claims.insert(claims.end(), vacant->claims.begin(), vacant->claims.end());
        claims.resize(std::min(claims.size(), kMostClaims));
        at(hand.vacant) = {hand.vacant};
        return {};
    }

    Status operator()(const match_request::Start& /*start*/) {
        const Player* late =
            match_.first([&](const Player& each) { return each.is_playing() && !each.ready && &each != &asker_; });
        if (late != nullptr && !match_.started) return fail("{} is not ready.", late->name);
        match_.started = true;
        return {};
    }

    Status operator()(const match_request::GiveSeat& give) {
        if (match_.find(give.seat) == nullptr || at(give.seat).role != Role::spectator)
            return fail("No spectator has that seat.");
        if (match_.count([](const Player& each) { return each.holds_side(); }) >= kMostPlayers)
            return fail("Every seat is taken.");
        GABION_TRY(check_side(give.side));
        at(give.seat).role = Role::player;
        at(give.seat).side = give.side;
        return {};
    }

private:
    Player& at(Seat seat) { return match_.roster[seat.value]; }

    void give_up_side(const Player& player) {
        if (player.role == Role::player && is_under_way(match_, world_))
            match_.sides_given_up[player.side.value] = true;
    }

    void move_to_side(Player& player, Side side) {
        give_up_side(player);
        player.side = side;
        player.claims.clear();
    }

    [[nodiscard]] Status check_side(Side side) const {
        return side >= kFirstSide && side <= kLastSide && world_.colony(side).present
                   ? Status()
                   : fail("That side is not in this game.");
    }

    Match& match_;
    const World& world_;
    Player& asker_;
};

}  // namespace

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
    if (!is_under_way(match, world) || !has_rivals(world)) return emptiest_side(match, world);
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        const Colony& colony = world.colony(side);
        if (colony.present && colony.outcome == Outcome::running && !has_been_held(match, side)) return side;
    }
    return std::nullopt;
}
Status grant(Match& match, const World& world, Seat from, const MatchRequest& request) {
    if (match.find(from) == nullptr || !match.find(from)->is_person()) return fail("You have no seat in this game.");
    if (match.find(from)->role == Role::spectator && !std::holds_alternative<match_request::Say>(request))
        return fail("A spectator may only watch and chat.");
    const bool is_host_only =
        std::visit([]<class Request>(const Request& /*kind*/) { return HostOnly<Request>; }, request);
    if (from != match.host && is_host_only) return fail("Only the host can do that.");
    // A new seat must not move the asker's.
    match.roster.reserve(kMostSeats);
    GABION_TRY(std::visit(MatchRequestHandler(match, world, match.roster[from.value]), request));
    update_pace(match);
    return {};
}

Status check(Match match, const World& world, Seat from, const MatchRequest& request) {
    return grant(match, world, from, request);
}

Result<Seat> add_seat(Match& match, const World& world, Role role, std::string_view name) {
    if (role == Role::spectator &&
        match.count([](const Player& each) { return each.role == Role::spectator; }) >= kMostSpectators)
        return fail("the game is full, with {} spectators", kMostSpectators);
    if (role != Role::spectator && match.count([](const Player& each) { return each.holds_side(); }) >= kMostPlayers)
        return fail("the game is full, with {} players; its host can free the seat of anybody who is away",
                    kMostPlayers);
    const Player* open = match.first([](const Player& each) { return each.role == Role::open; });
    const Seat seat = open != nullptr ? open->seat : Seat{static_cast<Seat::Stored>(match.roster.size())};
    const Side side = emptiest_side(match, world);
    if (open == nullptr) match.roster.emplace_back();
    const std::string called = shortened(printable(trimmed(name)), kLongestName);
    match.roster[seat.value] = {seat, role, side, called.empty() ? fmt::format("Player {}", seat.value + 1) : called};
    return seat;
}

void update_pace(Match& match) {
    if (match.started && match.is_contest()) return;
    std::uint8_t slowest = 0;
    for (const Player& player : match.roster) {
        if (player.is_playing() && player.speed > 0 && (slowest == 0 || player.speed < slowest)) slowest = player.speed;
    }
    if (slowest > 0) match.speed = slowest;
    if (match.quorum > 0 && match.playing() >= match.quorum) match.started = true;
}

Status respect_claims(const Match& match, const World& world, Seat from, Command& command) {
    if (auto* move = std::get_if<order::Move>(&command)) {
        std::erase_if(move->vehicles, [&](Id<Vehicle> id) {
            const Vehicle* vehicle = world.vehicles.find(id);
            return vehicle != nullptr && std::any_of(vehicle->crew.begin(), vehicle->crew.end(), [&](Id<Unit> rider) {
                       return match.withholder(from, rider) != nullptr;
                   });
        });
    }
    return std::visit(
        [&](auto& kind) -> Status {
            if constexpr (requires { kind.units; }) {
                const Player* owner = kind.units.empty() ? nullptr : match.withholder(from, kind.units.front());
                std::erase_if(kind.units, [&](Id<Unit> id) { return match.withholder(from, id) != nullptr; });
                if (owner != nullptr && kind.units.empty())
                    return fail("That colonist takes orders from {}.", owner->name);
            }
            return {};
        },
        command);
}

}  // namespace gabion::match_rules
