// An evening together: the lobby between games, votes, chat, and a served game.
#include "app/runner/lobby_keeper.hpp"
#include "app/runner/session_thread.hpp"
#include "sim/describe/roster.hpp"
#include "sim/world/checksum.hpp"
#include "tests/support/party.hpp"
#include "tests/support/process.hpp"

namespace gabion::test {
namespace {

const files::Opening kSmallVersus{.source = "versus", .size = 64};

/// A party whose host, member 0, has a lobby.
struct LobbyParty : Party {
    explicit LobbyParty(net::HostTerms terms, const net::Credentials& self = {}) {
        Game game = must(files::open_game(kSmallVersus));
        terms.options = runner::options_of(kSmallVersus, game.world);
        host(std::move(game), terms, self);
        settle();
    }

    /// Plays until the lobby's other threads are done, and everybody has what came of that.
    void settle() {
        play(500ms);
        REQUIRE(eventually(60, [&] {
            keeper.update((*this)[0]);
            return !(*this)[0].match().lobby.is_preparing && !(*this)[0].match().lobby.scenarios.empty();
        }));
        play(3s);
    }

    runner::LobbyKeeper keeper{kSmallVersus};
};

std::vector<std::string> heard_by(net::Session& session) {
    std::vector<std::string> lines;
    for (const ChatMessage& message : session.play().take_chat()) lines.push_back(describe::chat_line(message));
    return lines;
}

TEST_CASE("after a game all go back to the lobby, change it, and play another") {
    LobbyParty party({.players = 0, .lasts = true});
    for (int guest = 0; guest < 2; ++guest) REQUIRE(knock(party, {}) == "");
    const auto start = [&] {
        for (const std::size_t guest : {1, 2}) REQUIRE(party[guest].ask(match_request::Ready{}));
        party.play(1s);
        REQUIRE(party[0].ask(match_request::Start{}));
        party.play(6s);
    };
    start();
    GameOptions options = party[0].match().lobby.options;
    CHECK(says(party[0].ask(match_request::Configure{options}).error(), "still being played"));
    party[1].issue(order::Concede{});
    party.play(3s);
    REQUIRE(party[2].game().world.over());
    CHECK(party[2].phase() == Phase::playing);

    options = {.scenario = "versus", .teams = "1+2,3+4", .seed = 9, .size = 64, .tickets = 7};
    CHECK_FALSE(party[1].ask(match_request::Configure{options}));
    REQUIRE(party[0].ask(match_request::Configure{options}));
    // It is given too late for one game, and must not be carried out in the next.
    party[2].issue(order::Alarm{});
    party.settle();
    for (net::Session* each : party.living()) {
        CHECK((each->game().world.seed == 9 && each->game().world.tick == 0_ticks &&
               each->game().world.friendly(kRed, kBlue)));
        CHECK_FALSE(each->match().started);
    }
    CHECK(party[2].side() == Side{3});
    CHECK(says(party[0].ask(match_request::Start{}).error(), "not ready"));
    start();
    party[1].issue(order::Alarm{});
    party.play(2s);
    CHECK(party[2].game().world.colony(kBlue).alarm);
    CHECK_FALSE(party[2].game().world.colony(Side{3}).alarm);
    CHECK(party[2].figures().checksums_compared > 0);
    CHECK_FALSE(party[0].figures().first_mismatch);
    CHECK(played(party.members[2].replay).game().world.seed == 9);
}

TEST_CASE("a lobby's options are never paths, and ones that make no game change nothing") {
    LobbyParty party({.players = 0, .lasts = true});
    CHECK(says(party[0].ask(match_request::Configure{{.scenario = "../versus.toml"}}).error(), "no scenario"));
    CHECK(says(party[0].ask(match_request::Configure{{.scenario = "versus", .mods = {"/tmp"}}}).error(), "no mod"));
    const GameOptions before = party[0].match().lobby.options;
    for (const auto& [options, cause] :
         {std::pair<GameOptions, std::string>{{.scenario = "versus", .colonies = 9}, "from 2 to 4"},
          {{.scenario = "versus", .size = 5}, "tiles a side"},
          {{.scenario = "versus", .teams = "1+2", .size = 64}, "nobody to play against"}}) {
        REQUIRE(party[0].ask(match_request::Configure{options}));
        party.settle();
        CHECK(says(party[0].match().lobby.error, cause));
        CHECK((party[0].match().lobby.options == before && party[0].match().round == 0));
    }
}

TEST_CASE("in the lobby a spectator takes a seat, a player gives one up, and no two have one name") {
    Party party;
    party.host(must(files::open_game(kSmallVersus)), {.players = 0}, {.name = "Ada"});
    REQUIRE(knock(party, {.name = "a\u202Eda\u202C", .spectates = true}) == "");
    CHECK(party[0].match().roster[1].name == "ada (2)");
    REQUIRE(party[1].ask(match_request::GiveSeat{Seat{1}, kBlue}));
    party.play(1s);
    CHECK(party[0].match().roster[1].is_playing());
    REQUIRE(party[1].ask(match_request::StandDown{}));
    party.play(1s);
    REQUIRE(party[0].ask(match_request::Start{}));
    party.play(1s);
    CHECK_FALSE(party[1].ask(match_request::GiveSeat{Seat{1}, kBlue}));
}

TEST_CASE("calling the night takes a majority, whether by a vote or by the order itself") {
    Party party;
    party.open(must(files::open_game({.source = "five-nights", .size = 64})), {.players = 3});
    const Match before = party[2].match();
    party[1].issue(order::CallNight{});
    party.play(1s);
    CHECK(party[0].game().world.scenario.skipped == 0_ticks);
    CHECK(says(describe::roster_messages(before, party[2].match()).back(), "Player 2 votes not to wait: 1 of the 2"));
    REQUIRE(party[2].ask(match_request::Vote{Proposal::call_night}));
    party.play(1s);
    CHECK(party[1].game().world.scenario.skipped > kSecond * 60);
    CHECK(party[0].match().votes_for(Proposal::call_night, kRed).first == 0);
}

TEST_CASE("one of two players cannot surrender their colony") {
    Party party;
    party.open(must(files::open_game(kSmallVersus)), {.players = 3});
    party[2].issue(order::Concede{});
    party.play(2s);
    CHECK_FALSE(party[0].game().world.over());
    party[0].issue(order::Concede{});
    party.play(2s);
    CHECK(party[0].game().world.colony(kBlue).outcome == Outcome::won);
}

TEST_CASE("team chat, pings and drawings reach allies, and are not in a rival's replay") {
    Party party;
    party.open(must(files::open_game({.source = "versus", .size = 64, .teams = "1+2,3+4"})), {.players = 3});
    REQUIRE(knock(party, {.spectates = true}) == "");
    for (const MatchRequest& each : std::vector<MatchRequest>{
             match_request::Say{"hello"}, match_request::Say{"go left", true},
             match_request::Ping{{3, 4}, PingKind::danger}, match_request::Draw{{{8, 8}, {80, 80}}}})
        REQUIRE(party[1].ask(each));
    CHECK_FALSE(party[1].ask(match_request::Draw{{{8, 8}, {8000, 80}}}));
    party.play(1s);
    using Lines = std::vector<std::string>;
    CHECK(heard_by(party[0]) ==
          Lines{"Player 2: hello", "Player 2, to the team: go left", "Player 2 warns of danger.", ""});
    CHECK(heard_by(party[2]) == Lines{"Player 2: hello"});
    CHECK(heard_by(party[3]).size() == 3);
    CHECK(party.members[0].replay.find("go left") != std::string::npos);
    CHECK(party.members[2].replay.find("go left") == std::string::npos);
}

TEST_CASE("a friend's cancellation and speed request are shown by name, and the speed holds when the slowest drops") {
    Party party;
    party.open(paddock(), {.players = 3, .pauses_on_drop = true});
    party[0].issue(order::Dig{{15, 2}, {20, 8}});
    party.play(500ms);
    party[1].issue(order::Cancel{{15, 2}, {20, 8}});
    REQUIRE(party[2].ask(match_request::SetSpeed{1}));
    party.play(500ms);
    CHECK(heard_by(party[0]) == std::vector<std::string>{"Player 2 has cancelled plans of Host's."});
    const Match before = party[0].match();
    REQUIRE(party[0].ask(match_request::SetSpeed{4}));
    CHECK(describe::roster_messages(before, party[0].match()) == std::vector<std::string>{"Host asks for speed 4."});
    party.kill(2);
    party.play(12s);
    CHECK((party[1].match().paused && party[1].match().paused_by == Seat{2}));
    REQUIRE(party[1].ask(match_request::Pause{false}));
    party.play(1s);
    CHECK((!party[0].match().paused && party[0].match().speed == 1));
}

TEST_CASE("a client says within a second that it is waiting for the host") {
    Party party;
    party.open(paddock(), {.players = 2});
    CHECK_FALSE(party.play_until([&] { return party[1].awaited().has_value(); }, 3s));
    party.members[0].is_frozen = true;
    party.play(1s);
    CHECK(party[1].awaited() == Seat{0});
}

TEST_CASE("a hosted save starts with a countdown") {
    Game game = paddock();
    game.world.tick = kSecond;
    Party party;
    party.open(std::move(game), {.players = 2});
    party.play(2s);
    CHECK((party[1].game().world.tick == kSecond && party[1].match().countdown_turns() > 0));
    party.play(2s);
    CHECK(party[1].game().world.tick > kSecond);
}

TEST_CASE("the first player in runs a served game, which pauses while it is empty") {
    LobbyParty party({.players = 0, .lasts = true, .is_served = true});
    for (int guest = 0; guest < 2; ++guest) REQUIRE(knock(party, {}) == "");
    CHECK((party[1].side() == kRed && party[2].side() == kBlue));
    CHECK_FALSE(party[2].ask(match_request::Start{}));
    CHECK_FALSE(party[1].ask(match_request::Kick{party[0].seat()}));
    party[1].leave();
    party.play(2s);
    REQUIRE(party[2].ask(match_request::Start{}));
    party.play(5s);
    // The last player's line fails, and that player does not take the game away from the server.
    party.strand(2, 1);
    party.play(15s);
    const Tick paused_at = party[0].game().world.tick;
    party.play(5s);
    CHECK((party[0].game().world.tick == paused_at && paused_at > 0_ticks));
    CHECK_FALSE(party[2].is_host());
    party.strand(2, 0);
    party.play(12s);
    CHECK(party[2].game().world.tick > paused_at);
}

TEST_CASE("after a kick a server still finds a leader, and a spectator does not set a deserted game going") {
    Party party;
    party.host(paddock(), {.players = 2, .is_served = true});
    for (int guest = 0; guest < 2; ++guest) REQUIRE(knock(party, {}) == "");
    REQUIRE(party[1].ask(match_request::Kick{party[2].seat()}));
    party.play(1s);
    party[1].leave();
    party.play(2s);
    const Tick paused_at = party[0].game().world.tick;
    REQUIRE(knock(party, {.spectates = true}) == "");
    party.play(5s);
    CHECK(party[0].game().world.tick == paused_at);
    CHECK(party[0].match().leader == party[3].seat());
    REQUIRE(knock(party, {}) == "");
    party.play(5s);
    CHECK(party[0].game().world.tick > paused_at);
    CHECK(party[0].match().leader == party[4].seat());
}

TEST_CASE("with an admin password only its holder runs a served game, and two players outlive the server") {
    const Lock admin = must(net::make_password_lock("boss"));
    Party party;
    party.host(paddock(), {.players = 0, .length = kSecond * 10, .lock = {admin.salt}, .is_served = true},
               {.admin_verifier = admin.verifier});
    REQUIRE(knock(party, {}) == "");
    REQUIRE(party[1].ask(match_request::Ready{}));
    CHECK_FALSE(party[1].ask(match_request::Start{}));
    REQUIRE(knock(party, {.password = "boss"}) == "");
    REQUIRE(party[2].ask(match_request::Start{}));
    party.play(6s);
    party.kill(0);
    party.expect_one_ending();
}

TEST_CASE("a session plays on while its window is away, and the window then follows it exactly") {
    runner::SessionThread thread(
        runner::GameRunner::alone({paddock(), {}}, {.speed = 40, .length = kSecond * 60}, {.bot = "steady"}, {}));
    std::atomic<int> tick = 0;
    REQUIRE(eventually(60, [&] {
        thread.post([&](runner::GameRunner& runner) { tick = runner.session().game().world.tick.value; });
        return tick > 300;
    }));
    std::optional<Simulation> copy;
    REQUIRE(eventually(60, [&] {
        runner::SessionThread::Delivery delivery = thread.take();
        if (delivery.game) copy = Simulation(std::move(*delivery.game));
        for (const Turn& turn : delivery.turns) copy->run_turn(turn);
        return delivery.status && delivery.status->phase == Phase::ended;
    }));
    std::uint64_t checksum = 0;
    thread.post([&](runner::GameRunner& runner) { checksum = world_checksum(runner.session().game().world); });
    thread.leave();
    CHECK(world_checksum(copy->world()) == checksum);
}

}  // namespace
}  // namespace gabion::test
