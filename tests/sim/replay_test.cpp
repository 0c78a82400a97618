#include "app/files/games.hpp"
#include "sim/persist/codec.hpp"
#include "sim/world/checksum.hpp"
#include "tests/support/party.hpp"

namespace gabion::test {
namespace {

/// A skirmish at a speed that does not divide the checksums' period, and the checksum at the end of each turn.
struct Recorded {
    std::string bytes;
    std::map<Tick, std::uint64_t> checksums;

    Recorded() {
        net::Session session(must(files::open_game({.source = "skirmish", .size = 64})),
                             {.speed = 77, .length = kSecond * 200});
        bot::Bot bot(bot::Style::steady);
        session.play().start_recording();
        REQUIRE(session.ask(match_request::Say{"Good luck"}));
        while (!session.is_done()) {
            bot.play_seat(session);
            session.close_turn();
            checksums[session.game().world.tick] = world_checksum(session.game().world);
        }
        bytes = session.play().take_recording();
    }
};

std::string rewritten(const std::string& bytes, const std::function<void(ReplayRecords&)>& change) {
    ReplayRecords replay(bytes);
    change(replay);
    return replay.bytes();
}

TEST_CASE("a seek either way finds the world as it was") {
    const Recorded game;
    persist::Playback playback = must(open_replay(game.bytes));
    for (const int turn : {40, 3, 4, 51, 8, 23, 1}) {
        playback.seek(Tick{77 * turn});
        CHECK(world_checksum(playback.game().world) == game.checksums.at(Tick{77 * turn}));
    }
    CHECK_FALSE(playback.first_mismatch().has_value());
    CHECK(playback.index().segments.size() == 8);
    REQUIRE_FALSE(playback.index().battles.empty());
    CHECK(playback.index().battles.front() > kSecond * 30);
    CHECK(played(game.bytes).take_chat().at(0).text == "Good luck");
}

TEST_CASE("a keyframe that is not the re-simulated state is found out") {
    const std::string forged = rewritten(Recorded().bytes, [](ReplayRecords& replay) {
        for (persist::Record& record : replay.records) {
            auto keyframe = persist::decode<persist::Keyframe>(record.payload);
            if (record.kind != persist::RecordKind::keyframe || keyframe->tick != kSecond * 60) continue;
            World world = must(persist::decode<World>(must(persist::decompress(keyframe->world))));
            ++world.land.dread[{1, 1}];
            keyframe->world = persist::compress(persist::encode(world));
            record.payload = persist::encode(*keyframe);
        }
    });
    CHECK(played(forged).first_mismatch() == kSecond * 60);
}

TEST_CASE("a replay from older rules plays from keyframe to keyframe as approximate") {
    const Recorded game;
    // Losing the orders stands for rules that would give another result.
    const persist::Playback playback = played(rewritten(game.bytes, [](ReplayRecords& replay) {
        replay.header.rules = kRulesVersion - 1;
        for (persist::Record& record : replay.records) {
            if (record.kind == persist::RecordKind::turn)
                record.payload = persist::encode(Turn{{}, must(persist::decode<Turn>(record.payload)).ticks});
        }
    }));
    CHECK(playback.is_approximate());
    CHECK_FALSE(playback.first_mismatch().has_value());
    CHECK(world_checksum(playback.game().world) == game.checksums.rbegin()->second);
}

}  // namespace
}  // namespace gabion::test
