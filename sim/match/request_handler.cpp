#include "sim/match/request_handler.hpp"

namespace gabion::match_rules {
namespace {

template <class Request>
concept HostOnly = Request::kHostOnly;

/// In a contest, a rival may end a pause after this many turns.
constexpr std::uint32_t kSurePause = 600;

bool is_open_to_spectators(const MatchRequest& request) {
    return std::holds_alternative<match_request::Say>(request) ||
           std::holds_alternative<match_request::GiveSeat>(request);
}

class MatchRequestHandler {
public:
    MatchRequestHandler(Match& match, const World& world, Player& asker)
        : match_(match), world_(world), asker_(asker) {}

    Status operator()(const match_request::Say& say) const {
        if (player_text(say.text, kLongestChat).empty()) return fail("There is nothing to say.");
        return say.text.size() <= kLongestChat ? Status() : fail("A line of chat is at most {} bytes.", kLongestChat);
    }

    Status operator()(const match_request::Ping& ping) const {
        return world_.bounds().contains(ping.tile) ? Status() : fail("That is off the map.");
    }

    Status operator()(const match_request::Draw& draw) const {
        if (draw.line.size() < 2 || draw.line.size() > kLongestLine)
            return fail("A line has from 2 to {} points.", kLongestLine);
        const bool is_on_map = std::all_of(draw.line.begin(), draw.line.end(), [&](LinePoint point) {
            return world_.bounds().contains({point.x / LinePoint::kStepsPerTile, point.y / LinePoint::kStepsPerTile});
        });
        return is_on_map ? Status() : fail("That is off the map.");
    }

    Status operator()(const match_request::Vote& vote) {
        if (!match_.started || asker_.role != Role::player) return fail("Only those who are playing have a vote.");
        asker_.votes[static_cast<std::size_t>(vote.proposal)] = vote.is_for;
        return {};
    }

    Status operator()(const match_request::StandDown& /*stand_down*/) {
        if (is_under_way(match_, world_)) return fail("A seat is given up only before the start.");
        if (asker_.seat == match_.host) return fail("The host keeps a seat.");
        if (match_.count([](const Player& each) { return each.role == Role::spectator; }) >= kMostSpectators)
            return fail("There is no room for another spectator.");
        asker_.role = Role::spectator;
        asker_.claims.clear();
        return {};
    }

    Status operator()(const match_request::Ready& ready) {
        asker_.ready = ready.ready;
        return {};
    }

    Status operator()(const match_request::TakeSide& take) {
        if (match_.started) return fail("Sides are chosen before the start.");
        if (take.seat != asker_.seat && !is_leader()) return fail("Only the host moves other people.");
        if (match_.find(take.seat) == nullptr || !at(take.seat).holds_side()) return fail("No player has that seat.");
        GABION_TRY(check_side(take.side));
        if (at(take.seat).side == take.side) return {};
        if (!is_leader() && is_under_way(match_, world_) && has_been_held(match_, take.side))
            return fail("That side is somebody's, so only the host can move you to it.");
        move_to_side(at(take.seat), take.side);
        return {};
    }

    Status operator()(const match_request::SetSpeed& set) {
        if (set.speed < 1 || set.speed > kFastestSpeed) return fail("A speed is from 1 to {}.", kFastestSpeed);
        if (match_.started && match_.is_contest()) return fail("In versus the speed is fixed.");
        // `update_pace` then brings it down to the slowest that anybody has asked for.
        match_.speed = asker_.speed = set.speed;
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
        if (match_.find(kick.seat) == nullptr || kick.seat == asker_.seat || kick.seat == match_.host)
            return fail("Nobody else has that seat.");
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
        if (match_.find(hand.to) == nullptr || !at(hand.to).is_person() || at(hand.to).presence != Presence::present ||
            match_.is_server(hand.to))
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
        if (match_.started) return {};
        if (late != nullptr) return fail("{} is not ready.", late->name);
        if (match_.lobby.is_preparing) return fail("The map is not ready.");
        match_.started = true;
        match_.countdown_ends = match_.turn + kCountdown;
        return {};
    }

    Status operator()(const match_request::GiveSeat& give) {
        if (match_.find(give.seat) == nullptr || at(give.seat).role != Role::spectator || match_.is_server(give.seat))
            return fail("No spectator has that seat.");
        const bool may_sit_down = !is_under_way(match_, world_) && !match_.host_seats_newcomers;
        if (!is_leader() && (give.seat != asker_.seat || !may_sit_down))
            return fail("Only the host can give that seat.");
        if (match_.count([](const Player& each) { return each.holds_side(); }) >= kMostPlayers)
            return fail("Every seat is taken.");
        GABION_TRY(check_side(give.side));
        at(give.seat).role = Role::player;
        at(give.seat).side = give.side;
        at(give.seat).ready = false;
        return {};
    }

    Status operator()(const match_request::Configure& configure) {
        const GameOptions& options = configure.options;
        const Lobby& lobby = match_.lobby;
        if (match_.started && !world_.over()) return fail("The game is still being played.");
        if (!options.is_well_formed()) return fail("A word of those options is too long, or is not text.");
        const bool is_listed = std::any_of(lobby.scenarios.begin(), lobby.scenarios.end(),
                                           [&](const ScenarioChoice& each) { return each.id == options.scenario; });
        if (!is_listed && options.scenario != lobby.options.scenario)
            return fail("The host has no scenario called {}.", in_quotes(options.scenario));
        for (const std::string& mod : options.mods) {
            if (std::count(lobby.mods.begin(), lobby.mods.end(), mod) +
                    std::count(lobby.options.mods.begin(), lobby.options.mods.end(), mod) ==
                0)
                return fail("The host has no mod called {}.", in_quotes(mod));
        }
        match_.lobby.options = options;
        match_.lobby.is_preparing = true;
        match_.lobby.error.clear();
        return {};
    }

    Status operator()(const match_request::SetBotLevel& set) {
        GABION_TRY(check_side(set.side));
        match_.bot_levels[set.side.value] = set.level;
        return {};
    }

    Status operator()(const match_request::PauseOnDrop& set) {
        match_.pauses_on_drop = set.pauses;
        return {};
    }

private:
    [[nodiscard]] bool is_leader() const { return match_.is_run_by(asker_.seat); }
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

Status grant(Match& match, const World& world, Seat from, const MatchRequest& request) {
    if (match.find(from) == nullptr || !match.find(from)->is_person()) return fail("You have no seat in this game.");
    if (match.find(from)->role == Role::spectator && !match.is_run_by(from) && !is_open_to_spectators(request))
        return fail("A spectator may only watch and chat.");
    const bool is_host_only =
        std::visit([]<class Request>(const Request& /*kind*/) { return HostOnly<Request>; }, request);
    if (!match.is_run_by(from) && is_host_only)
        return fail(match.is_served ? "Only whoever runs the lobby can do that." : "Only the host can do that.");
    // A new seat must not move the asker's.
    match.roster.reserve(kMostSeats);
    GABION_TRY(std::visit(MatchRequestHandler(match, world, match.roster[from.value]), request));
    update_pace(match);
    return {};
}

Status check(Match match, const World& world, Seat from, const MatchRequest& request) {
    return grant(match, world, from, request);
}

Command command_of(Proposal proposal) {
    switch (proposal) {
        case Proposal::call_night: return order::CallNight{};
        case Proposal::surrender: break;
    }
    return order::Concede{};
}

std::optional<Proposal> proposal_of(const Command& command) {
    if (std::holds_alternative<order::CallNight>(command)) return Proposal::call_night;
    return std::holds_alternative<order::Concede>(command) ? std::optional(Proposal::surrender) : std::nullopt;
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
