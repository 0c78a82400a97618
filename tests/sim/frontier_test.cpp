// The frontier as a whole: its events, its replay, and years of it played by the bot.
#include <chrono>

#include "sim/core/lists.hpp"
#include "sim/persist/snapshot.hpp"
#include "tests/support/frontier_year.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

Scene frontier(std::uint64_t seed, const Words& mods = {}) {
    return Scene(must(files::open_game({.source = "frontier", .mods = mods, .seed = seed})));
}

/// A mod with one event, which is all that the director will draw.
std::string mod_with_event(const Scratch& scratch, const std::string& event) {
    std::filesystem::create_directories(scratch / "mod/events");
    scratch.write("mod/mod.toml", "name = 'Test'\n");
    scratch.write("mod/temperaments.csv", "id,attack_s,caravan_s,newcomer_s,fortune_s,trouble_s\nmeasured,0,0,0,5,0\n");
    scratch.write("mod/events/test.toml",
                  "title = 'A test'\ntext = 'Well?'\nkind = 'fortune'\nevery_seed = true\nweight = 1000\n" + event);
    return scratch / "mod";
}

TEST_CASE("the frontier has sixty events, half of them with a choice that costs, and thirty projects") {
    Scene scene = frontier(1);
    const std::vector<Incident>& events = scene.world().settlement.director.incidents;
    const auto costs = [](const IncidentOption& option) { return !option.costs.empty(); };
    CHECK(events.size() >= 60);
    CHECK(2 * count_where(events, [&](const Incident& each) { return std::ranges::any_of(each.options, costs); }) >=
          std::ssize(events));
    CHECK(scene.game().rules.research.rows.size() >= 30);
    CHECK(scene.refusal(order::Make{scene.row<RecipeDef>("machine_gun")}) != "");
}

TEST_CASE("a choice left alone takes its default, and two answers at once get one result") {
    const Scratch scratch;
    const std::string mod = mod_with_event(scratch, R"(
        [[option]]
        text = "No"
        then = [{ do = "give", goods = { beer = 1 } }]
        [[option]]
        text = "Yes"
        costs = { coin = 10 }
        then = [{ do = "give", goods = { flax = 1 } }])");
    for (const bool answers : {false, true}) {
        Scene scene = frontier(1, {mod});
        REQUIRE(scene.run_until(10, [&] { return !scene.world().script.questions.empty(); }));
        const std::uint16_t question = scene.world().script.questions.front().number;
        for (const std::uint8_t option : answers ? std::vector<std::uint8_t>{2, 2, 1} : std::vector<std::uint8_t>{})
            scene.simulation.execute({{}, kRed, 0, order::Answer{question, option}});
        scene.run(answers ? 2 : 92);
        CHECK(scene.count_items("beer") == (answers ? 0 : 1));
        CHECK(scene.count_items("flax") == (answers ? 1 : 0));
        if (answers) CHECK(scene.count_items("coin") == 50);
    }
}

TEST_CASE("check names an event that can never fire") {
    for (const char* when :
         {"{ season = 'spring' }, { season = 'winter' }", "{ researched = 'masonry' }, { researched = 'mining' }",
          "{ event = 'test' }", "{ event = 'rats', option = 3 }", "{ day = 2, at_most = 3 }, { season = 'autumn' }"}) {
        const Scratch scratch;
        const Ended checked = cli({"check", mod_with_event(scratch, fmt::format("when = [{}]", when))});
        const std::string told = checked.out + checked.err;
        INFO(when << told);
        CHECK(told.find("test.toml") != std::string::npos);
        CHECK(told.find("can never fire") != std::string::npos);
    }
}

TEST_CASE("the camp can be moved as the game opens, and not later") {
    Scene scene = frontier(2);
    const TilePos first = scene.world().colony(kRed).home;
    const int timber = scene.count_items("timber");
    TilePos site = first + TilePos{-40, 20};
    while (!scene.refusal(order::Settle{site}).empty() && site.x < 250) ++site.x;
    scene.order(order::Settle{site});
    for (const Unit& unit : scene.world().units) CHECK(steps_between(unit.tile(), site) <= 6);
    CHECK(scene.count_items("timber") == timber);
    scene.run(61);
    CHECK(scene.refusal(order::Settle{first}) != "");
    CHECK(scene.audit() == "");
}

TEST_CASE("a frontier that is saved and loaded goes on the same, in one replay") {
    const Scratch scratch;
    const Words bot{"--bot", "steady", "--record", scratch / "game.replay"};
    const Json straight = cli_json({"run", "frontier", "--size", "128", "--bot", "steady", "--ticks", "12000"});
    cli_json(Words{"run", "frontier", "--size", "128", "--ticks", "6000", "--save", scratch / "half.save"} + bot);
    const Json resumed = cli_json(Words{"run", scratch / "half.save", "--ticks", "6000"} + bot);
    CHECK(resumed["checksum"] == straight["checksum"]);
    CHECK(resumed["day"] == 2);
    CHECK(resumed["season"] == "spring");
    CHECK(resumed["research"].size() >= 1);
    CHECK(resumed["chronicle"][0]["event"] == "season");
    const Json verified = cli_json({"verify", scratch / "game.replay"});
    CHECK(verified["ok"] == true);
    CHECK(verified["gaps"] == 0);
    CHECK(verified["checksums"] >= 12000 / 20);
}

TEST_SUITE("soak" * doctest::skip()) {
    std::vector<Year> play_twenty_years(std::optional<bot::Denial> steady) {
        std::vector<Year> years;
        std::string endings;
        // Seeds 1 to 40 and 101 to 108 informed the tuning.
        for (std::uint64_t seed = first_seed() + 40; seed < first_seed() + 60; ++seed) {
            Scene scene = frontier(seed);
            const Year& year = years.emplace_back(play_frontier(scene.simulation, steady));
            CHECK_MESSAGE(year.audit.empty(), "seed " << seed);
            endings += year.saw_railway ? fmt::format(" {}", year.people) : " -";
        }
        MESSAGE("people who met the railway:" << endings);
        return years;
    }

    int count_railways(std::optional<bot::Denial> steady) {
        return count_where(play_twenty_years(steady), [](const Year& year) { return year.saw_railway; });
    }

    /// Of the events of the year that had fewer.
    int largest_share_in_common_pct(const std::vector<Year>& years) {
        int largest = 0;
        for (const Year& one : years) {
            for (const Year& other : years) {
                const int shared =
                    count_where(one.events, [&](const std::string& id) { return other.events.contains(id); });
                if (&one != &other) largest = std::max(largest, 100 * shared / static_cast<int>(one.events.size()));
            }
        }
        return largest;
    }

    TEST_CASE("on the frontier, doing nothing ends the colony") { CHECK(count_railways(std::nullopt) <= 4); }
    TEST_CASE("on the frontier, steady needs earthworks") { CHECK(count_railways(bot::Denial::trenches) <= 4); }
    TEST_CASE("on the frontier, steady needs research") { CHECK(count_railways(bot::Denial::research) <= 4); }
    TEST_CASE("on the frontier, steady needs warmth") { CHECK(count_railways(bot::Denial::warmth) <= 4); }

    TEST_CASE("on the frontier, steady sees the railway in some years, and each has its own story") {
        const std::vector<Year> years = play_twenty_years(bot::Denial::none);
        CHECK(count_where(years, [](const Year& year) { return year.saw_railway && year.people >= 15; }) >= 8);
        CHECK(count_where(years, [](const Year& year) { return year.saw_railway; }) <= 16);
        int idlest = 0;
        for (const Year& year : years) {
            for (const auto& [season, counts] : year.idleness)
                idlest = std::max(idlest, 100 * counts.second / counts.first);
            CHECK(year.shortest_repeat_s > 4 * 480);
            CHECK(year.longest_without_choice_s <= 240);
            CHECK_MESSAGE(year.longest_neglect_s < 120, year.neglect);
        }
        CHECK(idlest < 20);
        CHECK(largest_share_in_common_pct(years) < 66);
        std::string told;
        for (const char* happening : {"caravan", "won_over", "friendship", "grief", "outpost", "siege"}) {
            const int games = count_where(years, [&](const Year& year) { return year.happenings.contains(happening); });
            CHECK_MESSAGE(games > 10, happening);
            told += fmt::format(", {} {}", happening, games);
        }
        MESSAGE("idlest season " << idlest << "%, most in common " << largest_share_in_common_pct(years) << "%"
                                 << told);
    }

    TEST_CASE("five years on the frontier leave the audit clean and the save no larger") {
        Scene scene = frontier(first_seed());
        scene.order(order::Temper{scene.row<TemperamentDef>("peaceful")});
        std::vector<std::size_t> sizes;
        for (int year = 1; year <= 5; ++year) {
            const auto begun = std::chrono::steady_clock::now();
            CHECK(play_frontier(scene.simulation, bot::Denial::none, year == 1 ? 9700 : 9600).audit.empty());
            const auto spent =
                std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - begun);
            if (year == 1) {
                scene.order(order::PlayOn{});
                scene.order(order::Temper{scene.row<TemperamentDef>("measured")});
            }
            REQUIRE_FALSE(scene.world().over());
            sizes.push_back(must(persist::write_save(scene.game(), {})).size());
            MESSAGE("year " << year << ": " << scene.game().caches.headcount[kRed.value] << " people, "
                            << sizes.back() / 1024 << " KB, " << spent.count() / (9600 * kSecond.value)
                            << " µs a tick");
        }
        CHECK(sizes.back() < sizes[1] * 5 / 4);
    }
}

}  // namespace
}  // namespace gabion::test
