#include "app/bot/bot.hpp"
#include "net/enet_transport.hpp"
#include "net/guest.hpp"
#include "net/memory_transport.hpp"
#include "sim/persist/checksum.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

using net::Time;

Context skirmish() { return must(files::open_game({.source = "skirmish", .size = 64})); }

/// A host and its guests, each with a bot, on a clock of their own.
struct Party {
    std::optional<net::MemoryNetwork> network;
    std::vector<std::unique_ptr<net::Session>> seats;
    std::vector<bot::Bot> bots;
    Time now{0};

    Party() = default;
    Party(net::Conditions conditions, const net::HostTerms& terms) : network(std::in_place, 5, conditions) {
        seats.push_back(std::make_unique<net::Host>(skirmish(), terms, network->attach("host")));
        while (seats.size() < terms.players) join();
    }

    void join() {
        const std::string name = cat("guest", seats.size());
        if (network) seats.push_back(std::make_unique<net::Guest>(network->attach(name), net::Address{"host"}, name));
    }

    bool play_until(const std::function<bool()>& done) {
        bots.resize(seats.size(), bot::Bot(bot::Style::steady));
        for (const Time end = now + std::chrono::minutes(5); now < end && !done(); now += Time(5)) {
            if (network) network->set_time(now);
            for (std::size_t i = 0; i < seats.size(); ++i) {
                seats[i]->update(now);
                bots[i].play_seat(*seats[i]);
            }
        }
        return done();
    }

    void play(Time length) {
        play_until([this, end = now + length] { return now >= end; });
    }

    void expect_one_ending() {
        REQUIRE(play_until(
            [&] { return std::all_of(seats.begin(), seats.end(), [](const auto& seat) { return seat->is_done(); }); }));
        for (const auto& seat : seats) {
            REQUIRE(seat->failure() == "");
            CHECK_FALSE(seat->first_mismatch().has_value());
            CHECK(persist::checksum(seat->game().world) == persist::checksum(seats[0]->game().world));
        }
        CHECK(seats.back()->checksums_compared() > 10);
    }

    void give_orders_in_a_pause() {
        REQUIRE(play_until([&] { return seats[1]->has_game() && seats[1]->game().world.tick > kSecond * 5; }));
        seats[1]->set_pace(4, true);
        play(Time(2000));
        const World& world = seats[0]->game().world;
        const Tick paused_at = world.tick;
        const std::size_t plans = world.plans.size();
        const TilePos home = world.colony(kRed).home;
        seats[0]->issue(order::Dig{home + TilePos{-3, -3}, home + TilePos{-1, -3}});
        seats[1]->issue(order::Dig{home + TilePos{-3, 3}, home + TilePos{-2, 3}});
        play(Time(2000));
        CHECK(world.tick == paused_at);
        CHECK(world.plans.size() == plans + 5);
        CHECK(persist::checksum(seats[1]->game().world) == persist::checksum(world));
        seats[0]->set_pace(4, false);
    }
};

TEST_CASE("peers on a bad link agree across a pause with orders given in it") {
    Party party({Time(50), Time(40), kOne / 5, kOne / 10}, {.players = 4, .speed = 4, .length = kSecond * 150});
    party.give_orders_in_a_pause();
    party.expect_one_ending();
}

TEST_CASE("peers over ENet agree across a pause with orders given in it") {
    const net::Address address{"127.0.0.1", free_udp_port()};
    Party party;
    party.seats.push_back(std::make_unique<net::Host>(
        skirmish(), net::HostTerms{.players = 2, .speed = 4, .length = kSecond * 120}, must(net::open_enet(address))));
    party.seats.push_back(std::make_unique<net::Guest>(must(net::open_enet({"127.0.0.1", 0})), address, "Guest"));
    party.give_orders_in_a_pause();
    party.expect_one_ending();
}

TEST_CASE("a late joiner catches up") {
    Party party({Time(30)}, {.players = 1, .speed = 4, .length = kSecond * 130});
    party.play(Time(20'000));
    party.join();
    party.expect_one_ending();
}

TEST_CASE("a peer that stalls for five seconds with orders in hand is not dropped") {
    Party party({Time(30)}, {.players = 2, .length = kSecond * 30});
    party.play(Time(3000));
    if (!party.network) return;
    party.network->cut_off("guest1", true);
    for (int i = 0; i < 20; ++i) party.seats[1]->issue(order::Dig{{i + 5, 5}, {i + 5, 5}});
    party.play(Time(5000));
    party.network->cut_off("guest1", false);
    party.expect_one_ending();
    CHECK(party.seats[1]->order_delays().size() >= 20);
}

TEST_CASE("a desync is noticed within a second") {
    Party party({Time(30)}, {.players = 2});
    party.play(Time(3000));
    World& world = party.seats[1]->simulation().tamper().world;
    const Tick spoilt_at = world.tick;
    world.land.grass[{0, 0}] ^= 64;
    party.play(Time(3000));
    CHECK(party.seats[1]->first_mismatch().value_or(Tick{INT32_MAX}) <= spoilt_at + persist::kChecksumPeriod);
}

}  // namespace
}  // namespace gabion::test
