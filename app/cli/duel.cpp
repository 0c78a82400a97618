// duel: two line-ups on level ground, over many seeds.
#include <charconv>

#include "app/cli/subcommands.hpp"
#include "app/files/mods.hpp"
#include "app/platform/terminal.hpp"
#include "sim/commands/commands.hpp"
#include "sim/scenario/setup.hpp"

namespace gabion::cli {
namespace {

struct LineUp {
    std::vector<Ref<UnitDef>> units;
    std::vector<Ref<VehicleDef>> vehicles;

    [[nodiscard]] std::int32_t frontage() const {
        return static_cast<std::int32_t>(units.size() * 2 + vehicles.size() * 6);
    }
};

Result<LineUp> parse_line_up(const Rules& rules, std::string text) {
    constexpr std::int32_t kWidestFront = 1000;
    LineUp all;
    std::replace(text.begin(), text.end(), ',', '+');
    for (std::string_view part : split(text, '+')) {
        part = trimmed(part);
        std::int32_t count = 1;
        const char* rest = std::from_chars(part.data(), part.data() + part.size(), count).ptr;
        const std::string id = lowered(trimmed(part.substr(static_cast<std::size_t>(rest - part.data()))));
        if (count < 1 || count > kWidestFront)
            return fail("expected a line-up such as \"6 rifleman + landship\", found {}", in_quotes(text));
        if (const Ref<UnitDef> unit = rules.units.find(id))
            all.units.insert(all.units.end(), static_cast<std::size_t>(count), unit);
        else if (const Ref<VehicleDef> vehicle = rules.vehicles.find(id))
            all.vehicles.insert(all.vehicles.end(), static_cast<std::size_t>(count), vehicle);
        else
            return fail("neither units nor vehicles has a row {}{}", in_quotes(id),
                        did_you_mean(id, rules.units.ids()));
        if (all.frontage() > kWidestFront) return fail("a line-up is at most 500 strong, a vehicle counting as three");
    }
    return all;
}

void deploy(scenario::Setup& setup, const LineUp& line, Side side, std::int32_t x) {
    std::int32_t y = (setup.drawing.height - line.frontage()) / 2;
    for (const Ref<UnitDef> kind : line.units) {
        scenario::Placement& unit = setup.units.emplace_back();
        std::tie(unit.kind, unit.side, unit.at) = std::tuple(kind, side, Place{x, y + 1});
        y += 2;
    }
    for (const Ref<VehicleDef> kind : line.vehicles) {
        setup.vehicles.push_back({kind, side, {x, y + 3}, bearing(side == kFirstSide ? 1 : -1, 0)});
        y += 6;
    }
}

/// The outcome for the line-up on the west.
Result<Outcome> fight(const Rules& rules, const LineUp& west, const LineUp& east, std::int32_t gap,
                      std::uint64_t seed) {
    constexpr std::int32_t kMargin = 8;
    scenario::Setup setup;
    setup.seed = seed;
    setup.scenario.victory = Victory::last_standing;
    setup.scenario.time_limit = kSecond * 300;
    setup.legend.emplace_back();
    setup.drawing =
        Grid<std::uint16_t>::filled(gap + 2 * kMargin + 1, std::max(west.frontage(), east.frontage()) + 2 * kMargin);
    deploy(setup, west, kFirstSide, kMargin);
    deploy(setup, east, Side{2}, kMargin + gap);
    auto game = scenario::open_game(rules, setup);
    GABION_TRY(game);
    Simulation simulation(std::move(*game));
    const World& world = simulation.world();
    while (!world.over()) {
        // Whoever has nothing to do goes for the nearest enemy.
        for (const Unit& unit : world.units) {
            if (!is_due(world.tick, kSecond * 5) || !unit.orders.empty() || !unit.able() || unit.aim) continue;
            const auto enemy =
                simulation.game().caches.units.nearest(unit.tile(), kAnywhere, [&](const ChunkIndex::Entry& each) {
                    return each.side != unit.side && world.units.slots[each.slot].able();
                });
            if (enemy) simulation.execute({{}, unit.side, 0, order::Move{{unit.id}, on_top(enemy->tile), true}});
        }
        simulation.step();
        simulation.take_events();
    }
    return world.colony(kFirstSide).outcome;
}

}  // namespace

Result<Report> duel(const Arguments& arguments) {
    constexpr std::int32_t kBar = 20;
    const auto rules = files::find_content(arguments.opening.mods).and_then(files::read_rules);
    GABION_TRY(rules);
    const auto a = parse_line_up(*rules, arguments.opening.source);
    GABION_TRY(a);
    const auto b = parse_line_up(*rules, arguments.second);
    GABION_TRY(b);
    std::array<std::int32_t, 3> tally{};
    const bool redraws = platform::is_error_stream_terminal();
    for (std::int32_t seed = 1; seed <= arguments.seeds; ++seed) {
        // They change ends each time.
        const bool swapped = seed % 2 == 0;
        const auto outcome =
            fight(*rules, swapped ? *b : *a, swapped ? *a : *b, arguments.distance, static_cast<std::uint64_t>(seed));
        GABION_TRY(outcome);
        ++tally[*outcome == Outcome::drawn ? 2 : (*outcome == Outcome::won) == swapped ? 1 : 0];
        if (redraws || seed * 4 / arguments.seeds > (seed - 1) * 4 / arguments.seeds)
            fmt::print(stderr, "[{:<20}] {} of {}{}",
                       std::string(static_cast<std::size_t>(seed * kBar / arguments.seeds), '#'), seed, arguments.seeds,
                       redraws && seed < arguments.seeds ? '\r' : '\n');
    }
    const auto rate = [&](std::size_t which) { return static_cast<double>(tally[which]) / arguments.seeds; };
    return Report{
        {{"seeds", arguments.seeds},
         {"wins", {tally[0], tally[1]}},
         {"draws", tally[2]},
         {"win_rates", {rate(0), rate(1)}}},
        fmt::format("{:4.0f}%  {}\n{:4.0f}%  {}\n{:4.0f}%  drawn\n", 100 * rate(0), printable(arguments.opening.source),
                    100 * rate(1), printable(arguments.second), 100 * rate(2))};
}

}  // namespace gabion::cli
