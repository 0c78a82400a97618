#include "app/files/games.hpp"
#include "sim/match/request_handler.hpp"
#include "sim/persist/codec.hpp"
#include "sim/persist/transfer.hpp"
#include "tests/support/party.hpp"
#include "tests/support/stranger.hpp"

namespace gabion::test {
namespace {

namespace message = net::message;

TEST_CASE("a password is asked of newcomers and guesses at it run out") {
    Party party;
    party.open(paddock(), {.lock = must(net::make_password_lock("sesame"))});
    CHECK(knock(party, {.password = "sesame"}) == "");
    CHECK(says(knock(party, {}), "needs a password"));
    for (int guess = 0; guess < 6; ++guess) {
        party.members[2].self.password = guess < 5 ? "barley" : "sesame";
        party.kill(2);
        party.restart(2, "m0");
        party.play(1s);
        CHECK(says(party[2].failure(), guess < 5 ? "password is wrong" : "too many wrong passwords"));
    }
    CHECK(knock(party, {.password = "sesame"}) == "");
}

TEST_CASE("a seat goes back to its token and not to its name") {
    Party party;
    party.open(paddock(), {});
    REQUIRE(knock(party, {.name = "Ada"}) == "");
    party[1].issue(order::Alarm{});
    party.play(1s);
    party.kill(1);
    REQUIRE(knock(party, {.name = "Ada"}) == "");
    CHECK(party[2].seat() == Seat{2});
    party.restart(1, "m0");
    party.play(2s);
    CHECK(party[1].seat() == Seat{1});
    party[1].issue(order::Alarm{false});
    party.play(1s);
    CHECK_FALSE(party[0].game().world.colony(kRed).alarm);
}

TEST_CASE("eight play and eight watch and no more") {
    Party party;
    party.open(paddock(), {.players = 8, .length = kSecond * 40});
    CHECK(says(knock(party, {}), "8 players"));
    party.kill(8);
    for (int i = 0; i < 8; ++i) REQUIRE(knock(party, {.spectates = true}) == "");
    CHECK(says(knock(party, {.spectates = true}), "8 spectators"));
    party.kill(17);
    CHECK_FALSE(party[9].ask(match_request::Pause{}));
    party[9].issue(order::Alarm{});
    party.play(3s);
    party.kill(0);
    party.expect_one_ending();
    CHECK_FALSE(party[1].game().world.colony(kRed).alarm);
}

TEST_CASE("the lobby waits for everybody to be ready and a kicked player stays out") {
    Party party;
    party.host(must(files::open_game({.source = "versus", .size = 64})), {.players = 0});
    REQUIRE(knock(party, {.name = "Ада"}) == "");
    REQUIRE(knock(party, {.name = "Pest"}) == "");
    CHECK(party[1].side() == kBlue);
    CHECK(says(party[0].ask(match_request::Start{}).error(), "Ада is not ready"));
    CHECK_FALSE(party[1].ask(match_request::Kick{Seat{2}}));
    REQUIRE(party[0].ask(match_request::Kick{Seat{2}}));
    REQUIRE(party[1].ask(match_request::TakeSide{Seat{1}, kRed}));
    REQUIRE(party[0].ask(match_request::AddBot{kBlue}));
    REQUIRE(party[1].ask(match_request::Ready{}));
    REQUIRE(party[1].ask(match_request::Say{"%s \x1b[2J γεια"}));
    party.play(2s);
    CHECK(says(party[2].failure(), "removed"));
    CHECK(says(knock(party, party.members[2].self), "removed"));
    CHECK(party[0].game().world.tick == 0_ticks);
    CHECK(party[1].latencies().at(1) == doctest::Approx(60).epsilon(0.4));
    const std::vector<ChatMessage> chat = party[0].play().take_chat();
    REQUIRE(chat.size() == 1);
    CHECK(chat[0].text == printable("%s \x1b[2J γεια"));
    REQUIRE(party[0].ask(match_request::Start{}));
    party.play(5s);
    CHECK(party[1].side() == kRed);
    CHECK((*party[1].game().world.plans.begin()).side == kBlue);
}

std::optional<Side> side_played(const net::Session& session) {
    const Player& own = *session.match().find(session.seat());
    return own.role == Role::player ? std::optional(own.side) : std::nullopt;
}

TEST_CASE("among rivals a latecomer gets only a side that nobody has held") {
    Party party;
    party.open(must(files::open_game({.source = "versus", .size = 64, .colonies = 3})), {.players = 2});
    REQUIRE(knock(party, {}) == "");
    CHECK(side_played(party[2]) == Side{3});
    party[2].leave();
    party.play(3s);
    REQUIRE(knock(party, {}) == "");
    CHECK_FALSE(side_played(party[3]).has_value());

    // The side stays spoken for when its seat is handed on, and in a save.
    REQUIRE(party[0].ask(match_request::HandOut{Seat{2}, Seat{1}}));
    persist::Restored save = must(persist::write_save(party[0].game(), party[0].match()).and_then(persist::read_save));
    Party later;
    later.host(std::move(save.game), {.players = 0, .saved = save.match}, party.members[0].self);
    REQUIRE(knock(later, {}) == "");
    CHECK_FALSE(side_played(later[1]).has_value());
    REQUIRE(knock(later, party.members[1].self) == "");
    CHECK_FALSE(later[2].ask(match_request::TakeSide{later[2].seat(), kRed}));
}

TEST_CASE("after a kick a newcomer watches until seated, and then keeps the seat through a dropped link") {
    Party party;
    party.open(paddock(), {.players = 2});
    REQUIRE(party[0].ask(match_request::Kick{Seat{1}}));
    REQUIRE(knock(party, {}) == "");
    CHECK_FALSE(side_played(party[2]).has_value());
    CHECK_FALSE(party[2].ask(match_request::GiveSeat{party[2].seat(), kRed}));
    REQUIRE(party[0].ask(match_request::GiveSeat{party[2].seat(), kRed}));
    party.strand(2, 1);
    party.play(12s);
    party.strand(2, 0);
    party[2].issue(order::Alarm{});
    party.play(15s);
    party[2].issue(order::Alarm{});
    party.play(1s);
    CHECK(party[0].game().world.colony(kRed).alarm);
}

TEST_CASE("asking to watch does not give up a seat") {
    Party party;
    party.open(paddock(), {.players = 2});
    net::Credentials self = party.members[1].self;
    party.kill(1);
    self.spectates = true;
    CHECK(says(knock(party, self), "you have a seat"));
    CHECK(party[0].match().roster[1].role == Role::player);
}
TEST_CASE("the slowest chosen speed wins and versus has a fixed one with few pauses") {
    Party friends;
    friends.open(paddock(), {.players = 2, .speed = 4});
    for (const auto& [wanted, speed] : {std::pair{2, 2}, {8, 4}}) {
        REQUIRE(friends[1].ask(match_request::SetSpeed{static_cast<std::uint8_t>(wanted)}));
        friends.play(1s);
        CHECK(friends[1].match().speed == speed);
    }

    Party rivals;
    rivals.open(must(files::open_game({.source = "versus", .size = 64})), {.players = 2});
    CHECK_FALSE(rivals[1].ask(match_request::SetSpeed{2}));
    for (int pause = 0; pause < kPausesEach; ++pause) {
        REQUIRE(rivals[1].ask(match_request::Pause{}));
        rivals.play(1s);
        CHECK_FALSE(rivals[0].ask(match_request::Pause{false}));
        rivals.play(30s);
        REQUIRE(rivals[0].ask(match_request::Pause{false}));
        rivals.play(1s);
    }
    CHECK_FALSE(rivals[1].ask(match_request::Pause{}));
}

TEST_CASE("a claimed colonist obeys his player alone until that player is dropped") {
    Party party;
    party.open(paddock(), {.players = 2});
    const Id<Unit> man{0, 1};
    const auto obeys_host = [&] {
        const bool drafted = party[0].game().world.units[man].drafted;
        party[0].issue(order::Draft{{man}, !drafted});
        party.play(1s);
        return party[0].game().world.units[man].drafted != drafted;
    };
    REQUIRE(party[0].ask(match_request::Assign{{man}, Seat{1}}));
    CHECK_FALSE(obeys_host());
    CHECK_FALSE(party[0].ask(match_request::Assign{{man}, Seat{0}}));
    party.strand(1, 1);
    party.play(12s);
    CHECK(obeys_host());
    party.strand(1, 0);
    party.play(8s);
    CHECK_FALSE(obeys_host());
    REQUIRE(party[1].ask(match_request::Assign{{man}, kNoSeat}));
    party.play(1s);
    CHECK(obeys_host());
}

TEST_CASE("a cursor reaches allies and not rivals") {
    Party party;
    party.open(must(files::open_game({.source = "versus", .size = 64})), {.players = 3});
    party[2].point({{}, 70, 90, {3}});
    party[0].point({{}, 1, 2, {}});
    party.play(1s);
    CHECK(party[0].pointers() == std::vector{Pointer{Seat{2}, 70, 90, {3}}});
    CHECK(party[2].pointers().size() == 1);
    CHECK(party[1].pointers().empty());
}

TEST_CASE("any player hosts the save another evening and hands out a vacant seat") {
    Party first;
    first.open(must(files::open_game({.source = "versus", .size = 64, .colonies = 3})), {.players = 3});
    first.play(2s);
    persist::Restored save = must(persist::read_save(must(persist::write_save(first[1].game(), first[1].match()))));
    CHECK(save.match.roster[0].addresses.empty());

    Party second;
    second.host(std::move(save.game), {.players = 0, .saved = save.match}, first.members[1].self);
    CHECK(second[0].side() == kBlue);
    REQUIRE(knock(second, {.name = "New"}) == "");
    REQUIRE(knock(second, first.members[0].self) == "");
    CHECK(second[2].seat() == Seat{0});
    REQUIRE(second[0].ask(match_request::HandOut{Seat{2}, second[1].seat()}));
    second.play(1s);
    CHECK(second[1].side() == Side{3});
}

TEST_CASE("another protocol or rules version is refused with both named") {
    Party party;
    party.open(paddock(), {});
    const auto transport = party.network.attach("old");
    const net::LinkId link = must(transport->dial({"m0"}));
    net::Channel channel(*transport, link, party.now);
    channel.send(message::Hello{77, 88});
    std::string reason;
    party.each_step = [&] {
        for (const net::TransportEvent& packet : transport->poll()) {
            for (const net::Message& heard : channel.receive(packet, party.now).value_or(std::vector<net::Message>())) {
                if (const auto* refusal = std::get_if<message::Refusal>(&heard)) reason = refusal->reason;
            }
        }
        channel.flush(party.now);
    };
    party.play(2s);
    CHECK(says(reason, fmt::format("protocol {} and rules {}, and you have protocol 77 and rules 88",
                                   net::kProtocolVersion, kRulesVersion)));
}

TEST_CASE("bad packets cost their sender the connection and nobody else anything") {
    using Mischief = std::function<void(Stranger&, net::Connection&)>;
    const std::vector<std::tuple<std::string, bool, Mischief>> cases{
        {"too short", false, [](Stranger&, net::Connection& host) { host.channel.send_packet("hi", false); }},
        {"packet is too large", false,
         [](Stranger&, net::Connection& host) { host.channel.send_packet(std::string(2000, 'x'), false); }},
        {"too many packets", false,
         [](Stranger&, net::Connection& host) {
             for (int i = 0; i < 5000; ++i) host.channel.send_packet(std::string(9, '\0'), false);
         }},
        {"unknown tag", false,
         [](Stranger&, net::Connection& host) { host.channel.send_packet(std::string(1, 99), true); }},
        {"bytes is too large", false,
         [](Stranger&, net::Connection& host) {
             host.channel.send(message::SubmitRequest{match_request::Say{std::string(1 << 20, 'x')}});
         }},
        {"command of", false,
         [](Stranger&, net::Connection& host) {
             host.channel.send(message::SubmitCommand{1, order::Retreat{Squad(13'000)}});
         }},
        {"too many commands", false,
         [](Stranger&, net::Connection& host) {
             for (std::uint32_t i = 1; i < 3000; ++i) host.channel.send(message::SubmitCommand{i, order::Alarm{false}});
         }},
        {"too many requests", false,
         [](Stranger&, net::Connection& host) {
             for (int i = 1; i < 100; ++i) host.channel.send(message::SubmitRequest{match_request::Say{"spam"}});
         }},
        {"too often", false,
         [](Stranger&, net::Connection& host) {
             for (int i = 1; i < 100; ++i) host.channel.send(message::Mismatch{});
         }},
        {"only a host", false, [](Stranger&, net::Connection& host) { host.channel.send(message::ClosedTurn{}); }},
        {"spectator cannot", true,
         [](Stranger&, net::Connection& host) { host.channel.send(message::SubmitCommand{1, order::Alarm{}}); }}};
    for (const auto& [cause, spectates, mischief] : cases) {
        Party party;
        party.open(paddock(), {.players = 2, .length = kSecond * 10});
        Stranger stranger(party.network, "stranger");
        party.each_step = [&] { stranger.update(party.now); };
        REQUIRE(stranger.mesh.dial("m0"));
        REQUIRE(party.play_until([&] { return stranger.connection() != nullptr; }));
        net::Connection& host = *stranger.connection();
        host.channel.send(message::Join{.name = "Stranger", .spectate = spectates});
        REQUIRE(party.play_until([&] { return stranger.last<message::Welcome>() != nullptr; }));
        mischief(stranger, host);
        const Tick before = party[1].game().world.tick;
        party.play(4s);
        CHECK(says(stranger.told, cause));
        CHECK(party[1].game().world.tick - before >= kSecond * 4 - 1_ticks);
        party.expect_one_ending(cause == "too often");
    }
}

TEST_CASE("whoever passes a player's proof on to the host can say nothing in that name") {
    Party party;
    party.open(paddock(), {.players = 2});
    const auto between = party.network.attach("between");
    const std::array links{must(between->dial({"m0"})), must(between->dial({"m1"}))};
    std::string last;
    party.each_step = [&] {
        for (const net::TransportEvent& packet : between->poll()) {
            if (packet.bytes.empty()) continue;
            between->send(links[packet.link == links[0] ? 1 : 0], packet.bytes,
                          packet.kind == net::TransportEvent::Kind::reliable);
            if (packet.link == links[1]) last = packet.bytes;
        }
    };
    party.play(2s);
    REQUIRE_FALSE(last.empty());
    net::Channel unsealed(*between, links[0], party.now);
    const net::Message theft = message::Join{.spectate = true};
    unsealed.send_reliably(theft);
    between->send(links[0], last.substr(0, 8) + persist::encode(theft), true);
    party.play(2s);
    CHECK(party[0].match().roster.size() == 2);
    CHECK(party[0].match().playing() == 2);
}

TEST_CASE("a seat that is handed out adds to its taker's claims and a claimed crew's vehicle is withheld") {
    Scene scene(rows(6, "........"), {.keys = "vehicle = [{ kind = \"wagon\", at = [4, 3] }]"});
    const Vehicle& wagon = *scene.world().vehicles.begin();
    const Id<Unit> walker = scene.post({0, 0});
    Match match;
    match.host = Seat{0};
    for (const auto* name : {"Here", "Gone", "Other"})
        match.roster[must(match_rules::add_seat(match, scene.world(), Role::player, name)).value].presence =
            Presence::present;
    match.roster[0].claims = {walker};
    match.roster[1].claims = {wagon.crew[0]};
    match.roster[1].presence = Presence::away;
    REQUIRE(match_rules::grant(match, scene.world(), Seat{0}, match_request::HandOut{Seat{1}, Seat{0}}));
    CHECK(match.roster[0].claims == Squad{walker, wagon.crew[0]});
    Command drive = order::Move{.to = {1, 3}, .vehicles = {wagon.id}};
    std::ignore = match_rules::respect_claims(match, scene.world(), Seat{2}, drive);
    CHECK(std::get<order::Move>(drive).vehicles.empty());
}

TEST_CASE("an allied bot leaves a player's own men and his alarm alone") {
    Party party;
    party.open(paddock(), {});
    const Id<Unit> own{0, 1};
    REQUIRE(party[0].ask(match_request::AddBot{kRed}));
    REQUIRE(party[0].ask(match_request::Assign{{own}, Seat{0}}));
    party[0].issue(order::Draft{{own, {1, 1}}});
    party.play(6s);
    CHECK(party[0].game().world.units[own].drafted);
    CHECK_FALSE(party[0].game().world.units[Id<Unit>{1, 1}].drafted);
    party[0].issue(order::Alarm{});
    party.play(6s);
    CHECK(party[0].game().world.colony(kRed).alarm);
}

TEST_CASE("a joiner survives a host that sends garbage") {
    World impossible = paddock().world;
    impossible.units.slots[0].at.x = -5000_mm;
    const std::string forged = persist::pack({base_rules().as_files(), impossible, {}}, paddock().caches.tiles.ground);
    const std::string garbled = persist::encode(persist::Transfer{"", "hello", ""});
    for (const auto& [cause, size, bytes] :
         {std::tuple<std::string, std::uint32_t, std::string>{"the limit is", 1U << 30U, ""},
          {"claims more than it holds", 5, "hello"},
          {"does not unpack", garbled.size(), garbled},
          {"not the size", 2, "hello"},
          {"impossible value", forged.size(), forged}}) {
        Party party;
        Stranger impostor(party.network, "impostor");
        party.each_step = [&] { impostor.update(party.now); };
        const net::Session& joiner = party.join({}, {}, "impostor");
        REQUIRE(party.play_until([&] { return impostor.last<message::Join>() != nullptr; }));
        impostor.connection()->channel.send(message::Welcome{});
        impostor.connection()->channel.send(message::SnapshotOffer{1, size});
        party.play(500ms);
        for (std::size_t at = 0; at < bytes.size(); at += 1000)
            impostor.connection()->channel.send_reliably(message::SnapshotChunk{1, bytes.substr(at, 1000)});
        REQUIRE(party.play_until([&] { return joiner.is_done(); }));
        CHECK(says(joiner.failure(), cause));
    }
}

}  // namespace
}  // namespace gabion::test
