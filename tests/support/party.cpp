#include "tests/support/party.hpp"

#include <random>

#include <sodium.h>

#include "sim/world/checksum.hpp"

namespace gabion::test {
namespace {

void seed_secrets(std::uint64_t seed) {
    static std::mt19937_64 engine;
    static randombytes_implementation seeded{[] { return "seeded"; },
                                             [] { return static_cast<std::uint32_t>(engine()); },
                                             nullptr,
                                             nullptr,
                                             [](void* bytes, std::size_t count) {
                                                 std::generate_n(static_cast<std::uint8_t*>(bytes), count,
                                                                 [] { return static_cast<std::uint8_t>(engine()); });
                                             },
                                             nullptr};
    randombytes_set_implementation(&seeded);
    REQUIRE(sodium_init() >= 0);
    engine.seed(seed);
}

}  // namespace

Party::Party(net::LinkConditions conditions, std::uint64_t seed) : network(seed, conditions) { seed_secrets(seed); }

std::string Party::standings() const {
    std::string text;
    for (const Member& member : members) {
        if (!member.session || !member.session->has_game()) continue;
        const Match& match = member.session->match();
        text += fmt::format("\n{}{}, phase {}, epoch {}, turn {}, host {}, seats", member.name,
                            member.session->is_host() ? " hosts" : " follows",
                            static_cast<int>(member.session->phase()), match.epoch, match.turn, match.host.value);
        for (const Player& player : match.roster) text += fmt::format(" {}", name_of(player.presence));
        text += ' ' + member.session->failure();
    }
    return text;
}

Game paddock() {
    Scene scene(rows(12, "........................"));
    for (int i = 0; i < 4; ++i) scene.worker({2, 2 + 2 * i});
    scene.world().colony(kRed).present = true;
    return std::move(scene.game());
}

net::Session& Party::host(Game game, const net::HostTerms& terms, const net::Credentials& self) {
    const std::string name = fmt::format("m{}", members.size());
    members.push_back(
        {name, self, {}, std::make_unique<net::Session>(std::move(game), terms, network.attach(name), self)});
    members.back().session->play().start_recording();
    return *members.back().session;
}

void Party::open(Game game, const net::HostTerms& terms, net::AccessLine clients) {
    host(std::move(game), terms);
    // One at a time, so that members and seats have the same numbers.
    while (members.size() < terms.players) {
        const net::Session& client = join({}, clients);
        REQUIRE_MESSAGE(play_until([&] { return client.has_game() || client.has_stopped(); }), client.failure());
        REQUIRE(client.failure() == "");
    }
    REQUIRE(play_until([&] {
        return std::all_of(members.begin(), members.end(),
                           [](const Member& each) { return each.session->match().started; });
    }));
}

net::Session& Party::join(net::Credentials self, net::AccessLine line, const std::string& through) {
    members.push_back({fmt::format("m{}", members.size()), std::move(self), line, nullptr});
    restart(members.size() - 1, through);
    return *members.back().session;
}

void Party::restart(std::size_t member, const std::string& through) {
    Member& who = members[member];
    who.session = std::make_unique<net::Session>(std::vector{through}, network.attach(who.name, who.line), who.self);
    who.session->play().start_recording();
    who.replay.clear();
}

void Party::crash_and_rejoin(std::size_t member, Time downtime) {
    kill(member);
    play(downtime);
    restart(member, std::ranges::find_if(members, [](const Member& each) { return each.session != nullptr; })->name);
}

std::vector<net::Session*> Party::living() {
    std::vector<net::Session*> sessions;
    for (Member& member : members) {
        if (member.session) sessions.push_back(member.session.get());
    }
    return sessions;
}

bool Party::play_until(const std::function<bool()>& done, Time longest) {
    for (const Time end = now + longest; now < end && !done(); now += step) {
        network.set_time(now);
        each_step();
        for (Member& member : members) {
            if (!member.session || member.is_frozen) continue;
            member.session->update(now);
            member.bot.play_seat(*member.session);
            if (member.session->play().take_last_recording()) member.replay.clear();
            member.replay += member.session->play().take_recording();
        }
    }
    return done();
}

void Party::play(Time length) {
    play_until([] { return false; }, length);
}

std::string knock(Party& party, const net::Credentials& self) {
    const net::Session& caller = party.join(self);
    party.play_until([&] { return caller.has_game() || caller.has_stopped(); });
    party.play(500ms);
    return caller.failure();
}

bool says(const std::string& text, std::string_view words) {
    if (text.find(words) == std::string::npos) MESSAGE(text);
    return text.find(words) != std::string::npos;
}

persist::Playback played(const std::string& replay) {
    persist::Playback playback = must(open_replay(replay));
    while (playback.advance()) playback.simulation().take_events();
    return playback;
}

void Party::expect_one_ending(bool desync_was_made) {
    const std::vector<net::Session*> sessions = living();
    REQUIRE(play_until(
        [&] {
            return std::all_of(sessions.begin(), sessions.end(),
                               [](const net::Session* each) { return each->is_done(); });
        },
        15min));
    for (const Member& member : members) {
        if (!member.session) continue;
        INFO(member.name);
        REQUIRE(member.session->failure() == "");
        CHECK(member.session->match().over);
        CHECK(
            (desync_was_made || (!member.session->figures().first_mismatch && member.session->figures().resyncs == 0)));
        const std::uint64_t checksum = world_checksum(sessions.front()->game().world);
        CHECK(world_checksum(member.session->game().world) == checksum);
        const persist::Playback playback = played(member.replay);
        CHECK_FALSE(playback.first_mismatch().has_value());
        CHECK(playback.ending() == persist::ReplayEnding::whole);
        CHECK(world_checksum(playback.game().world) == checksum);
    }
}

}  // namespace gabion::test
