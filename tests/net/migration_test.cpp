#include "tests/support/party.hpp"
#include "tests/support/stranger.hpp"

namespace gabion::test {
namespace {

/// Until every living member has run another second.
Time time_to_resume(Party& party) {
    const Time start = party.now;
    Tick reached;
    for (const net::Session* session : party.living()) reached = std::max(reached, session->game().world.tick);
    party.play_until(
        [&] {
            const auto living = party.living();
            return std::all_of(living.begin(), living.end(),
                               [&](const net::Session* each) { return each->game().world.tick > reached + 10_ticks; });
        },
        60s);
    return party.now - start;
}

bool is_planned(const net::Session& session, TilePos tile) {
    for (const Plan& plan : session.game().world.plans) {
        if (plan.place.tile() == tile) return true;
    }
    return session.game().sunken(tile);
}

TEST_CASE("when the host dies play resumes within ten seconds") {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        Party party(kUsualLink, seed);
        party.open(paddock(), {.players = 3 + seed % 6, .length = kSecond * 30});
        party.play(5s);
        party.kill(0);
        party[2].issue(order::Dig{{20, 3}, {20, 3}});
        CHECK(time_to_resume(party) < 10s);
        party.expect_one_ending();
        // Under loss the lowest seat may not yet have said that it can host, and then the next one wins.
        CHECK(std::ranges::count_if(party.living(), &net::Session::is_host) == 1);
        CHECK(party[2].figures().host_changes == 1);
        CHECK(is_planned(party[1], {20, 3}));
        CHECK(played(party.members[2].replay).index().gaps == 0);
    }
}

TEST_CASE("a client that is welcomed on two links to one host follows the later welcome") {
    for (const bool earlier_comes_first : {true, false}) {
        Party party;
        const net::Token token = net::new_token();
        Stranger earlier(party.network, "earlier", token);
        Stranger later(party.network, "later", token);
        party.join({}, {}, "earlier");
        party.each_step = [&] { earlier.update(party.now); };
        REQUIRE(party.play_until([&] { return earlier.last<net::message::Join>() != nullptr; }));
        // The first link falls silent, so the client asks again on the second.
        party.each_step = [&] { later.update(party.now); };
        party.play(4s);
        REQUIRE(later.mesh.dial("m0"));
        REQUIRE(party.play_until([&] { return later.last<net::message::Join>() != nullptr; }, 5s));

        party.each_step = [&] {
            earlier.update(party.now);
            later.update(party.now);
        };
        std::array answers{std::pair(&earlier, 1U), std::pair(&later, 2U)};
        if (!earlier_comes_first) std::ranges::reverse(answers);
        for (const auto& [link, id] : answers) {
            link->connection()->channel.send(net::message::Welcome{.transfer_id = id, .others = {}});
            party.play(200ms);
        }
        earlier.heard.clear();
        later.heard.clear();
        party.play(1s);
        CHECK(earlier.last<net::message::Progress>() == nullptr);
        REQUIRE(later.last<net::message::Progress>() != nullptr);
        CHECK(later.last<net::message::Progress>()->transfer_id == 2);
    }
}

TEST_CASE("an order that only one survivor had run is kept") {
    Party party;
    party.open(paddock(), {.players = 3, .length = kSecond * 30});
    party.play(5s);
    party.strand(1, 1);
    party[0].issue(order::Dig{{20, 3}, {20, 3}});
    party.play(1s);
    REQUIRE(is_planned(party[2], {20, 3}));
    party.kill(0);
    party.strand(1, 0);
    party.expect_one_ending();
    CHECK(party[1].is_host());
    CHECK(is_planned(party[1], {20, 3}));
}

TEST_CASE("a host that quits hands over at once even in a game of two") {
    Party party(kUsualLink);
    party.open(paddock(), {.players = 2, .length = kSecond * 20});
    party.play(5s);
    party[0].leave();
    REQUIRE(party.play_until([&] { return party[0].is_done(); }, 3s));
    party.kill(0);
    CHECK(time_to_resume(party) < 1500ms);
    party.restart(0, "m1");
    party.expect_one_ending();
    CHECK(party[0].seat() == Seat{0});
}

TEST_CASE("whoever is cut off does not take the game from the rest and comes back unaided") {
    for (const std::size_t loner : {0, 1}) {
        Party party(kUsualLink);
        party.open(paddock(), {.players = 3, .length = kSecond * 200});
        party.play(5s);
        party.strand(loner, 1);
        party[loner].issue(order::Dig{{20, 3}, {20, 3}});
        party.play(150s);
        CHECK(party[loner].phase() == Phase::stranded);
        CHECK(party[2].phase() == Phase::playing);
        CHECK(party[2].match().playing() == 2);
        party.strand(loner, 0);
        party.expect_one_ending();
        CHECK_FALSE(party[loner].is_host());
        CHECK(party[loner].seat().value == loner);
        CHECK(is_planned(party[2], {20, 3}));
    }
}

TEST_CASE("in a game of two the survivor may go on alone and the other's seat is held") {
    Party party;
    party.open(paddock(), {.players = 2, .length = kSecond * 30});
    party.play(5s);
    party.kill(0);
    REQUIRE(party.play_until([&] { return party[1].phase() == Phase::stranded; }, 15s));
    party.play(20s);
    CHECK_FALSE(party[1].is_host());
    party[1].go_on_alone();
    party.restart(0, "m1");
    party.expect_one_ending();
    CHECK(party[0].seat() == Seat{0});
}

TEST_CASE("a guest follows a crashed host into its save and gives no old order again") {
    Party party;
    party.open(paddock(), {.players = 2});
    party[1].issue(order::Alarm{true});
    party.play(2s);
    party[0].issue(order::Alarm{false});
    party.play(2s);
    persist::Restored save = must(persist::read_save(must(persist::write_save(party[0].game(), party[0].match()))));
    party.kill(0);
    party.play(14s);
    party.members[0].session = std::make_unique<net::Session>(std::move(save.game), net::HostTerms{.saved = save.match},
                                                              party.network.attach("m0"), party.members[0].self);
    REQUIRE(party.play_until([&] { return party[0].match().playing() == 2; }, 30s));
    party.play(2s);
    CHECK_FALSE(party[0].game().world.colony(kRed).alarm);
    party[1].issue(order::Alarm{true});
    party.play(2s);
    CHECK(party[0].game().world.colony(kRed).alarm);
}

TEST_CASE("friends behind NAT join and outlive the host") {
    Party party(kUsualLink);
    party.open(paddock(), {.players = 4, .length = kSecond * 130}, {net::Nat::port_restricted});
    // Longer than a router remembers a silent path.
    party.play(100s);
    party.kill(0);
    CHECK(time_to_resume(party) < 10s);
    party.expect_one_ending();
}

TEST_CASE("a player whom the others cannot reach through NAT is passed over as host") {
    Party party(kUsualLink);
    party.host(paddock(), {.players = 5, .length = kSecond * 40});
    for (const net::Nat nat :
         {net::Nat::symmetric, net::Nat::none, net::Nat::port_restricted, net::Nat::port_restricted}) {
        party.join({}, {nat});
        party.play(3s);
    }
    party.play(5s);
    party.kill(0);
    party.expect_one_ending();
    CHECK(party[2].is_host());
}

TEST_CASE("a newcomer who asks any player is shown the way to the host") {
    Party party;
    party.open(paddock(), {.players = 2, .length = kSecond * 20});
    party.join({}, {}, "m1");
    party.expect_one_ending();
}

TEST_CASE("a peer drops at each phase of joining with commands in flight and the rest agree") {
    for (Time life = 50ms; life < 1500ms; life += 70ms) {
        Party party(kUsualLink);
        party.open(paddock(), {.players = 2, .speed = 2, .length = kSecond * 30});
        net::Session& doomed = party.join();
        party.each_step = [&] { doomed.issue(order::Alarm{party.now % 20ms == 0ms}); };
        party.play(life);
        party.each_step = [] {};
        party.kill(2);
        party.expect_one_ending();
    }
}

TEST_CASE("a host who slept follows the successor, however impatient") {
    Party party(kUsualLink);
    party.open(paddock(), {.players = 3, .length = kSecond * 100});
    party.play(5s);
    party.members[0].is_frozen = true;
    party.play(60s);
    party.members[0].is_frozen = false;
    party.each_step = [&] { CHECK(party[0].phase() != Phase::stranded); };
    party.expect_one_ending();
    CHECK(party[1].is_host());
}

TEST_CASE("in a game of two a guest who went on alone is followed by a host who slept, and not by one who played on") {
    for (const bool sleeps : {true, false}) {
        Party party(kUsualLink);
        party.open(paddock(), {.players = 2, .length = kSecond * 100});
        party.play(5s);
        party.members[0].is_frozen = sleeps;
        party.strand(1, 1);
        REQUIRE(party.play_until([&] { return party[1].phase() == Phase::stranded; }));
        party[1].go_on_alone();
        party.play(20s);
        party.members[0].is_frozen = false;
        party.strand(1, 0);
        party.play(25s);
        CHECK(party[0].is_host() != sleeps);
        if (sleeps) party.expect_one_ending();
    }
}

TEST_CASE("a host who steps down is not turned away for a packet that was still on its way") {
    Party party;
    party.open(paddock(), {.players = 3});
    party.play(5s);
    party.kill(0);
    REQUIRE(party.play_until([&] { return party[1].is_host(); }, 10s));

    // The former host is played by hand, so that what it sent outside the ordered stream comes after its Join.
    Stranger former(party.network, "former", party.members[0].self.token);
    party.each_step = [&] { former.update(party.now); };
    former.update(party.now);
    REQUIRE(former.mesh.dial("m1"));
    REQUIRE(party.play_until([&] { return former.connection() != nullptr; }));
    former.connection()->channel.send(net::message::Join{});
    REQUIRE(party.play_until([&] { return former.last<net::message::Welcome>() != nullptr; }));
    REQUIRE(former.last<net::message::Welcome>()->seat == Seat{0});
    former.connection()->channel.send_once(net::message::LatencyPing{}, true);
    former.connection()->channel.send_reliably(net::message::SnapshotChunk{1, "late"});
    party.play(1s);
    REQUIRE(former.told == "");
    REQUIRE(former.connection() != nullptr);

    // A turn is ordered with the Join, so one that comes after it is a real fault.
    former.connection()->channel.send(net::message::ClosedTurn{});
    party.play(1s);
    CHECK(former.told.find("only a host") != std::string::npos);
}

TEST_CASE("in a game of two a restarted host and the guest find each other") {
    for (const Time downtime : {0ms, 3000ms, 9000ms, 40'000ms}) {
        Party party(kUsualLink);
        party.open(paddock(), {.players = 2, .length = kSecond * 30});
        party.play(5s);
        party.crash_and_rejoin(0, downtime);
        party.expect_one_ending();
        CHECK(party[0].seat() == Seat{0});
        CHECK(party[1].game().world.tick == kSecond * 30);
    }
}

}  // namespace
}  // namespace gabion::test
