// Seeded games under loss, partitions, sleep and kills. None may end split, stalled or lost.
#include "app/files/scene_file.hpp"
#include "sim/world/checksum.hpp"
#include "tests/support/lean_tables.hpp"
#include "tests/support/party.hpp"

namespace gabion::test {
namespace {

constexpr std::string_view kField = R"(
map = '''
{}'''
unit = [{{ kind = "colonist", at = [2, 2] }}, {{ kind = "colonist", at = [2, 4] }}, {{ kind = "colonist", at = [2, 6] }},
        {{ kind = "colonist", at = [2, 8] }}]
)";

Result<Game> open_field(const Rules& rules) {
    return files::parse_scene(fmt::format(kField, rows(12, std::string(24, '.'))), "field", rules)
        .and_then([&](const scenario::Setup& setup) { return scenario::open_game(rules, setup); });
}

const Game& bare_field() {
    static const Game kGame =
        must(open_field(lean_rules(base_rules(), [](const Rules& rules) { return open_field(rules).has_value(); })));
    return kGame;
}

bool is_same_game(const Game& a, const Game& b) {
    return a.rules.fingerprint == b.rules.fingerprint && world_checksum(a.world) == world_checksum(b.world);
}

/// As gabion-cli does with no patience at all.
void go_on_until_found(const Party& party) {
    for (const Party::Member& member : party.members) {
        if (member.session && !member.is_frozen) member.session->go_on_until_found();
    }
}

/// One short game in which anything may happen that leaves a majority standing.
void play_in_chaos(const Game& game, std::uint64_t seed) {
    INFO("seed " << seed);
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
    party.open(game, {.players = 2 + below(4)});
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
                if (party.members[victim].session) party.crash_and_rejoin(victim, Time(below(20'000)));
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
        REQUIRE(is_same_game(session->game(), living[0]->game()));
        REQUIRE_FALSE(session->figures().first_mismatch.has_value());
        REQUIRE_FALSE(session->has_commands_in_flight());
    }
    const auto survivor = std::find_if(party.members.rbegin(), party.members.rend(),
                                       [](const Party::Member& each) { return each.session != nullptr; });
    const persist::Playback playback = played(survivor->replay);
    REQUIRE_FALSE(playback.first_mismatch().has_value());
    REQUIRE(is_same_game(playback.game(), living[0]->game()));
}

TEST_CASE("all survivors agree under loss and partitions and joins and kills") {
    for (std::uint64_t seed = 1; seed <= 200; ++seed) play_in_chaos(paddock(), seed);
}

/// `--rand-seed=N` plays the Nth thousand. `./run chaos` plays them side by side, in an optimised build.
TEST_CASE("all survivors agree in a thousand games" * doctest::test_suite("chaos") * doctest::skip()) {
    const std::uint64_t first = doctest::getContextOptions()->rand_seed * std::uint64_t{1000};
    for (std::uint64_t seed = first; seed < first + 1000; ++seed) {
        SUBCASE(std::to_string(seed).c_str()) { play_in_chaos(bare_field(), seed); }
    }
}

}  // namespace
}  // namespace gabion::test
