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
void crash_and_rejoin(Party& party, std::size_t member, Time downtime) {
    party.kill(member);
    party.play(downtime);
    const auto other = std::find_if(party.members.begin(), party.members.end(),
                                    [](const Party::Member& each) { return each.session != nullptr; });
    party.restart(member, other->name);
}

TEST_CASE("in a game of two a restarted host and the guest find each other") {
    for (const Time downtime : {0ms, 3000ms, 9000ms, 40'000ms}) {
        Party party(kUsualLink);
        party.open(paddock(), {.players = 2, .length = kSecond * 30});
        party.play(5s);
        crash_and_rejoin(party, 0, downtime);
        party.expect_one_ending();
        CHECK(party[0].seat() == Seat{0});
        CHECK(party[1].game().world.tick == kSecond * 30);
    }
}

/// As gabion-cli does with no patience at all.
void go_on_until_found(const Party& party) {
    for (const Party::Member& member : party.members) {
        if (member.session && !member.is_frozen) member.session->go_on_until_found();
    }
}

/// One short game in which anything may happen that leaves a majority standing.
void play_in_chaos(std::uint64_t seed) {
    INFO("seed " << seed);
    seed_secrets(seed);
    const Dice dice(seed);
    std::uint32_t rolls = 0;
    const auto below = [&](std::size_t count) {
        return static_cast<std::size_t>(dice.roll({}, rolls++, Purpose::queue).below(static_cast<int>(count)));
    };
    Party party({Time(10 + below(120)), Time(below(80)), Fixed::ratio(below(21), 100), Fixed::ratio(below(20), 100),
                 Fixed::ratio(below(10), 100)},
                seed);
    party.step = 25ms;
    INFO(party.standings());
    party.open(paddock(), {.players = 2 + below(4)});
    party.play(6s);
    party.each_step = [&] {
        go_on_until_found(party);
        const auto living = party.living();
        const TilePos tile{static_cast<int>(below(24)), static_cast<int>(below(12))};
        if (below(10) == 0)
            living[below(living.size())]->issue(
                below(2) == 0 ? Command(order::Dig{tile, tile})
                              : order::Move{{{static_cast<std::uint32_t>(below(4)), 1}}, on_top(tile)});
    };
    const auto the_host = [&] {
        return static_cast<std::size_t>(
            std::find_if(party.members.begin(), party.members.end(),
                         [](const Party::Member& each) { return each.session && each.session->is_host(); }) -
            party.members.begin());
    };
    const auto is_whole = [&] {
        const auto living = party.living();
        return std::all_of(living.begin(), living.end(), [&](const net::Session* each) {
            return each->phase() == Phase::playing && each->match().id == living[0]->match().id &&
                   each->match().epoch == living[0]->match().epoch && each->match().playing() == living.size();
        });
    };
    for (std::size_t events = 1 + below(3); events > 0; --events) {
        const std::size_t victim = below(2) == 0 ? the_host() : below(party.members.size());
        const bool is_spare = party.members[victim].session && party.living().size() >= 3;
        switch (below(7)) {
            case 0:
                for (std::size_t member = 0; member < party.members.size(); ++member)
                    party.strand(member, static_cast<int>(below(2 + below(2))));
                party.play(Time(below(20'000)));
                for (std::size_t member = 0; member < party.members.size(); ++member) party.strand(member, 0);
                break;
            case 1:
                party.join({}, {}, party.members.at(the_host()).name);
                party.play(Time(below(2000)));
                break;
            case 2:
                party.members[victim].is_frozen = true;
                party.play(Time(below(below(2) == 0 ? 14'000 : 70'000)));
                party.members[victim].is_frozen = false;
                break;
            case 4:
                if (party.members[victim].session) crash_and_rejoin(party, victim, Time(below(20'000)));
                break;
            case 3:
                if (is_spare) party[victim].leave();
                if (is_spare) party.play_until([&] { return party[victim].is_done(); });
                [[fallthrough]];
            default:
                if (is_spare) party.kill(victim);
        }
        for (int look = 0; look < 2; ++look) {
            REQUIRE(party.play_until(is_whole, 90s));
            party.play(Time(below(3000)));
        }
        REQUIRE(party.play_until(is_whole, 90s));
    }
    party.each_step = [] {};
    REQUIRE(party[the_host()].ask(match_request::Pause{}));
    party.play(4s);
    const auto living = party.living();
    // One whose link has just died takes some seconds to notice, and to find the host again.
    party.play_until(
        [&] {
            return std::all_of(living.begin(), living.end(), [&](const net::Session* each) {
                return each->game().world.tick == living[0]->game().world.tick && !each->has_commands_in_flight();
            });
        },
        20s);
    for (net::Session* session : living) {
        REQUIRE(session->match().id == living[0]->match().id);
        REQUIRE(persist::diff(session->game(), living[0]->game(), 1).empty());
        REQUIRE_FALSE(session->figures().first_mismatch.has_value());
        REQUIRE_FALSE(session->has_commands_in_flight());
    }
    const auto survivor = std::find_if(party.members.rbegin(), party.members.rend(),
                                       [](const Party::Member& each) { return each.session != nullptr; });
    const persist::Playback playback = played(survivor->replay);
    REQUIRE_FALSE(playback.first_mismatch().has_value());
    REQUIRE(persist::diff(playback.game(), living[0]->game(), 1).empty());
}

TEST_CASE("all survivors agree under loss and partitions and joins and kills") {
    for (std::uint64_t seed = 1; seed <= 200; ++seed) play_in_chaos(seed);
}

TEST_CASE("all survivors agree in ten thousand games" * doctest::test_suite("soak") * doctest::skip()) {
    for (std::uint64_t seed = 1001; seed <= 11'000; ++seed) play_in_chaos(seed);
}

}  // namespace
}  // namespace gabion::test
