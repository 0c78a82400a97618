// Saves and replays. The first byte chooses how deep the input goes in, since random bytes never pass a file's checks.
#include "net/session/session.hpp"
#include "sim/persist/codec.hpp"
#include "sim/persist/formats.hpp"
#include "sim/persist/playback.hpp"
#include "sim/persist/transfer.hpp"
#include "sim/persist/validate.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/replays.hpp"

namespace gabion::fuzz {
namespace {

/// The input is a recipe without its tables, and then a grid of fog, sent with an honest snapshot.
void join_with(std::string_view input, const Match& match) {
    const std::size_t recipe_size = persist::encode(persist::MapRecipe{}).size();
    auto recipe = persist::decode<persist::MapRecipe>(input.substr(0, recipe_size));
    if (!recipe || recipe->size > 80) return;
    recipe->tables = sample().rules.as_files();
    std::ignore = persist::unpack(
        persist::encode(persist::Transfer{persist::compress(persist::encode(*recipe)),
                                          persist::compress(persist::encode(persist::copy_to_save(sample(), match))),
                                          persist::compress(input.substr(recipe_size))}));
}

void play_through(const std::string& replay) {
    auto playback = test::open_replay(replay);
    if (!playback) return;
    for (int tick = 0; tick < 60 && playback->advance(); ++tick) playback->simulation().take_events();
    playback->seek(playback->index().segments.back().start);
    playback->seek(playback->index().segments.front().start);
}

}  // namespace

Target saves() {
    const Match match{.roster = {{.role = Role::player, .name = "Ada"}}};
    return {{'f' + persist::write_save(sample(), match).value(),
             's' + persist::encode(persist::copy_to_save(sample(), match)), 'w' + persist::encode(sample().world),
             'j' + persist::encode(persist::MapRecipe{{}, 1, 64, Ref<MapDef>::at(0), {1, -1_mm}}) +
                 std::string(2 * sample().world.land.fog.cells.size(), '\0')},
            [match](std::string_view input) {
                const std::string_view bytes = input.substr(1);
                if (input[0] == 'j') {
                    join_with(bytes, match);
                } else if (input[0] == 'f' || input[0] == 's') {
                    auto restored = input[0] == 'f' ? persist::read_save(bytes)
                                                    : persist::restore_snapshot(bytes, persist::current_format());
                    if (restored) exercise(net::Session(std::move(restored->game), {.saved = restored->match}).game());
                } else if (auto world = persist::decode<World>(bytes);
                           world && persist::validate(*world, sample().rules)) {
                    exercise({sample().rules, std::move(*world)});
                }
            }};
}

Target replays() {
    net::Session session(lean_sample(), {.speed = 7, .length = 30_ticks});
    session.play().start_recording();
    std::ignore = session.ask(match_request::Say{"hello"});
    for_each_command_kind([&](const auto& kind) { session.issue(kind); });
    session.issue(order::Move{{{0, 1}}, {5, 5}});
    while (!session.is_done()) session.close_turn();
    const std::string file = session.play().take_recording();
    const test::ReplayRecords honest(file);

    // After the honest opening: a byte for a record's kind, two for its length, and its payload.
    std::string records = "r";
    for (const persist::Record& record : std::span(honest.records).subspan(2)) {
        records += static_cast<char>(record.kind);
        persist::put_integer(records, static_cast<std::uint16_t>(record.payload.size()));
        records += record.payload;
    }
    return {
        {'f' + file, records}, [honest](std::string_view input) {
            if (input[0] == 'f') return play_through(std::string(input.substr(1)));
            test::ReplayRecords replay = honest;
            replay.records.resize(2);
            for (input.remove_prefix(1); input.size() >= 3;
                 input.remove_prefix(3 + replay.records.back().payload.size()))
                replay.records.push_back({static_cast<persist::RecordKind>(input[0] & 7),
                                          std::string(input.substr(3, persist::get_integer<std::uint16_t>(input, 1)))});
            play_through(replay.bytes());
        }};
}

}  // namespace gabion::fuzz
