#include "app/files/games.hpp"
#include "net/transport/enet_transport.hpp"
#include "sim/ai/think.hpp"
#include "sim/combat/aim.hpp"
#include "sim/combat/firing.hpp"
#include "sim/describe/activity.hpp"
#include "sim/world/checksum.hpp"
#include "tests/support/party.hpp"
#include "tests/support/process.hpp"

namespace gabion::test {
namespace {

Game skirmish() { return must(files::open_game({.source = "skirmish", .size = 64})); }

void give_orders_in_a_pause(Party& party) {
    for (Party::Member& member : party.members) member.bot = bot::Bot(bot::Style::steady);
    REQUIRE(party.play_until([&] { return party[1].has_game() && party[1].game().world.tick > kSecond * 5; }));
    REQUIRE(party[1].ask(match_request::Pause{}));
    party.play(2s);
    const World& world = party[0].game().world;
    const Tick paused_at = world.tick;
    const std::size_t plans = world.plans.size();
    const TilePos home = world.colony(kRed).home;
    party[0].issue(order::Dig{home + TilePos{-3, -3}, home + TilePos{-1, -3}});
    party[1].issue(order::Dig{home + TilePos{-3, 3}, home + TilePos{-2, 3}});
    party.play(2s);
    CHECK(world.tick == paused_at);
    CHECK(world.plans.size() == plans + 5);
    CHECK(world_checksum(party[1].game().world) == world_checksum(world));
    REQUIRE(party[0].ask(match_request::Pause{false}));
}

TEST_CASE("peers on a bad link agree across a pause with orders given in it") {
    Party party({50ms, 40ms, kOne / 5, kOne / 10});
    party.open(skirmish(), {.players = 4, .speed = 4, .length = kSecond * 150});
    give_orders_in_a_pause(party);
    party.expect_one_ending();
}

TEST_CASE("peers over ENet agree across a pause with orders given in it") {
    const net::Address address{"127.0.0.1", free_udp_port()};
    Party party;
    party.members.push_back(
        {"host",
         {},
         {},
         std::make_unique<net::Session>(skirmish(), net::HostTerms{.players = 2, .speed = 4, .length = kSecond * 120},
                                        must(net::open_enet(address)))});
    party.members.push_back(
        {"guest",
         {},
         {},
         std::make_unique<net::Session>(std::vector{address.text()}, must(net::open_enet({"127.0.0.1", 0})))});
    for (net::Session* session : party.living()) session->play().start_recording();
    give_orders_in_a_pause(party);
    party.expect_one_ending();
}

TEST_CASE("a battle of twenty vehicles agrees across peers and in its replay") {
    Party party(kUsualLink);
    party.open(must(files::open_game({.source = GABION_SOURCE "/tests/scenes/armour.toml"})),
               {.players = 2, .speed = 4, .length = kSecond * 70});
    party.play(6s);
    party.join();
    party.expect_one_ending();
    CHECK(party[2].game().world.vehicles.size() < 18);
    CHECK(party[2].game().audit().empty());
}

TEST_CASE("three peers join a running game at once") {
    Party party(kUsualLink);
    party.open(skirmish(), {.speed = 4, .length = kSecond * 130});
    party.play(20s);
    for (int i = 0; i < 3; ++i) party.join();
    party.expect_one_ending();
    CHECK(party[3].match().playing() == 4);
}

TEST_CASE("a joiner that freezes in mid-download holds nobody up") {
    Party party;
    party.open(skirmish(), {.players = 2, .length = kSecond * 60});
    const net::Session& late = party.join({}, {.bytes_per_second = 5000});
    REQUIRE(party.play_until([&] { return late.download() > kOne / 4; }));
    party.members[2].is_frozen = true;
    const Tick before = party[1].game().world.tick;
    party.play(30s);
    CHECK(party[1].game().world.tick - before >= kSecond * 30 - 2_ticks);
    party.kill(2);
    party.expect_one_ending();
}

TEST_CASE("the largest map arrives at 20 KB a second") {
    Party party(kUsualLink);
    Game game = must(files::open_game({.source = "sandbox", .size = kLargestMap}));
    // With no recipe, as when it is from a heightmap, it is sent whole.
    game.world.scenario.source.map = {};
    party.open(std::move(game), {});
    REQUIRE(party[0].ask(match_request::Pause{}));
    const net::Session& late = party.join({}, {.bytes_per_second = 20'000});
    party.play_until([&] { return late.has_game() || late.has_stopped(); }, 10min);
    REQUIRE(late.failure() == "");
    CHECK(party.now > net::kStallTimeout);
    CHECK(world_checksum(late.game().world) == world_checksum(party[0].game().world));
}

TEST_CASE("any peer may stall for five seconds with orders in hand and nobody is dropped") {
    for (std::size_t staller = 0; staller < 2; ++staller) {
        Party party(kUsualLink);
        party.open(paddock(), {.players = 3, .length = kSecond * 30});
        party.play(3s);
        party.members[staller].is_frozen = true;
        for (int i = 0; i < 20; ++i) party[staller].issue(order::Dig{{i + 2, 11}, {i + 2, 11}});
        party.each_step = [&] { REQUIRE(party[2].match().playing() == 3); };
        party.play(5s);
        party.members[staller].is_frozen = false;
        party.expect_one_ending();
        CHECK(party[staller].order_delays().size() == 20);
        CHECK(party[2].figures().host_changes == 0);
    }
}

TEST_CASE("a player who gives orders faster than a host allows is slowed and not dropped") {
    Party party(kUsualLink);
    party.open(paddock(), {.players = 2, .length = kSecond * 40});
    for (int i = 0; i < 2500; ++i) party[1].issue(order::Alarm{i % 2 == 0});
    party.expect_one_ending();
    CHECK(party[1].order_delays().size() == 2500);
}

TEST_CASE("at 300 ms and a fifth lost a ten-minute game ends with nobody dropped") {
    Party party({150ms, 20ms, kOne / 5, {}});
    party.open(paddock(), {.players = 3, .length = kSecond * 600});
    party.each_step = [&] {
        if (party.now % 2s == 0s) party[1].issue(order::Alarm{party.now % 4s == 0s});
        if (party[0].match().playing() != 3 || party[1].phase() == Phase::searching) FAIL("somebody was dropped");
    };
    party.expect_one_ending();
}

TEST_CASE("a joiner's traffic does not depend on the number of soldiers") {
    const auto traffic_with = [](int soldiers) {
        Scene scene(rows(80, std::string(80, '.')));
        for (int i = 0; i < soldiers; ++i) scene.post({i % 80, i / 80});
        scene.world().colony(kRed).present = true;
        Party party({50ms});
        party.open(std::move(scene.game()), {.players = 2});
        party.play(8s - party.now);
        const net::TrafficCounters before = party[1].traffic();
        for (int second = 0; second < 8; ++second) {
            party[1].issue(order::Move{{{0, 1}}, {second, 70}});
            party.play(1s);
        }
        CHECK_FALSE(party[1].figures().first_mismatch.has_value());
        return std::pair(party[1].traffic().sent - before.sent, party[1].traffic().received - before.received);
    };
    const auto few = traffic_with(10);
    const auto many = traffic_with(5000);
    CHECK(many.first == doctest::Approx(few.first).epsilon(0.05));
    CHECK(many.second == doctest::Approx(few.second).epsilon(0.05));
}

TEST_CASE("a peer that previews and inspects and saves all the time stays in step") {
    Party party;
    party.open(skirmish(), {.players = 2, .speed = 20, .length = kSecond * 150});
    party.members[1].bot = bot::Bot(bot::Style::steady);
    path::RouteFinder finder;
    int routes = 0;
    party.each_step = [&] {
        const Game& game = party[1].game();
        if (party.now % 50ms != 0ms) return;
        REQUIRE(persist::write_save(game, party[1].match()).has_value());
        for (const Unit& unit : game.world.units) {
            REQUIRE_FALSE(describe::activity(game, unit).empty());
            std::ignore = finder.find(game, path::on_foot(game, game.rules[unit.kind]), unit.place(),
                                      {++routes % 64, routes % 61});
            if (const auto weapon = combat::weapon_in_hand(game, unit); weapon && unit.tile() != TilePos{30, 30})
                std::ignore = combat::trace_shot(game, combat::shot_at(game, unit, unit.stance, weapon, {30, 30}));
        }
    };
    party.expect_one_ending();
    CHECK(routes > 1000);
}

void spoil(net::Session& session) { session.simulation().mutable_game().world.units.slots[1].health -= Health{1}; }

TEST_CASE("a desync is named and repaired and the replay still validates") {
    Party party(kUsualLink);
    party.open(paddock(), {.players = 3, .length = kSecond * 70});
    party.play(3s);
    const Tick spoilt_at = party[1].game().world.tick;
    spoil(party[1]);
    party.expect_one_ending(true);
    const std::vector<net::Desync> desyncs = party[1].play().take_desyncs();
    REQUIRE(desyncs.size() == 1);
    CHECK(desyncs[0].noticed_at <= spoilt_at + kChecksumPeriod);
    REQUIRE_FALSE(desyncs[0].differences.empty());
    const persist::Difference& first = desyncs[0].differences[0];
    CHECK(fmt::format("{} {} / {}", first.path, first.a, first.b) == "units[1].health 99 / 100");
    CHECK(persist::read_save(desyncs[0].own).has_value());
    CHECK(party[2].figures().resyncs == 0);
    CHECK(played(party.members[1].replay).index().repairs == std::vector{desyncs[0].noticed_at});
    CHECK(played(party.members[1].replay).index().gaps == 0);
}

TEST_CASE("a desync in the last second is repaired too") {
    Party party(kUsualLink);
    party.open(paddock(), {.players = 2, .length = 110_ticks});
    party.play_until([&] { return party[1].game().world.tick > 102_ticks; });
    spoil(party[1]);
    party.expect_one_ending(true);
    CHECK(party[1].figures().resyncs == 1);
}

TEST_CASE("a machine that keeps falling out of step gives up and the rest play on") {
    Party party;
    party.open(paddock(), {.players = 3, .length = kSecond * 40});
    while (!party[1].has_stopped()) {
        spoil(party[1]);
        party.play(3s);
    }
    CHECK(party[1].figures().resyncs == 3);
    CHECK(party[1].failure().find("out of step again") != std::string::npos);
    party.kill(1);
    party.expect_one_ending(true);
}

TEST_CASE("when the host is at fault a guest's replay shows it") {
    Party party;
    party.open(paddock(), {.players = 2, .length = kSecond * 10});
    party.play(2s);
    spoil(party[0]);
    party.play_until([&] { return party[1].is_done(); });
    const persist::Playback playback = played(party.members[1].replay);
    CHECK(playback.index().repairs == std::vector{playback.first_mismatch().value_or(Tick{})});
    CHECK(world_checksum(playback.game().world) == world_checksum(party[0].game().world));
}

}  // namespace
}  // namespace gabion::test
