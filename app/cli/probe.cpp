// shot and route: questions put to a scene.
#include <charconv>
#include <map>

#include "app/cli/subcommands.hpp"
#include "app/files/text_file.hpp"
#include "sim/combat/firing.hpp"
#include "sim/combat/shot.hpp"
#include "sim/describe/events.hpp"
#include "sim/describe/shots.hpp"
#include "sim/game/edit.hpp"
#include "sim/map/line.hpp"
#include "sim/path/route_finder.hpp"
#include "sim/people/spawn.hpp"

namespace gabion::cli {
namespace {

/// The tiles in a list of integers with spaces or commas between them.
Result<std::vector<TilePos>> parse_tiles(const Game& game, std::string_view written, std::size_t count) {
    std::string text(written);
    std::replace_if(text.begin(), text.end(), [](char letter) { return letter == ',' || letter == '\t'; }, ' ');
    std::vector<std::int32_t> numbers;
    bool readable = true;
    for (const std::string_view word : split(trimmed(text), ' ')) {
        if (word.empty()) continue;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back());
        readable = readable && error == std::errc() && end == word.data() + word.size();
    }
    if (!readable || numbers.size() != 2 * count)
        return fail("expected {}, found {}", count == 1 ? "X,Y" : "x1 y1 x2 y2", in_quotes(written));
    std::vector<TilePos> tiles;
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        tiles.push_back({numbers[i], numbers[i + 1]});
        if (game.on_map(tiles.back())) continue;
        return fail("{},{} is off the map, which is {} by {}", numbers[i], numbers[i + 1], game.world.bounds().width(),
                    game.world.bounds().height());
    }
    return tiles;
}

Result<Ref<UnitDef>> rifleman(const Rules& rules) {
    if (const Ref<UnitDef> kind = rules.units.find("rifleman")) return kind;
    return fail("units has no row \"rifleman\"");
}

Result<Id<Unit>> post(Game& game, const std::string& where, Side side, const std::string& stance) {
    const auto tiles = parse_tiles(game, where, 1);
    GABION_TRY(tiles);
    const auto kind = rifleman(game.rules);
    GABION_TRY(kind);
    if (!game.standable(on_top(tiles->front())))
        return fail("nobody can stand at {}: a structure is there", printable(where));
    Unit& unit = people::spawn_unit(game, *kind, side, on_top(tiles->front()));
    unit.stance = named<Stance>(stance).value_or(Stance::standing);
    return unit.id;
}

Json json_of(const auto& tiles) {
    Json list = Json::array();
    for (const TilePos tile : tiles) list.push_back(cli::json_of(tile));
    return list;
}

}  // namespace

Result<Report> shot(const Arguments& arguments) {
    auto game = files::open_game(arguments.opening);
    GABION_TRY(game);
    const auto shooter_id = post(*game, arguments.from, kFirstSide, arguments.stance);
    GABION_TRY(shooter_id);
    const auto target_id = post(*game, arguments.to, kRaiders, arguments.target_stance);
    GABION_TRY(target_id);
    const Unit& shooter = game->world.units[*shooter_id];
    const Unit& target = game->world.units[*target_id];
    if (shooter.tile() == target.tile()) return fail("--from and --to are the same tile");
    const Ref<WeaponDef> weapon = arguments.weapon.empty() ? combat::weapon_in_hand(*game, shooter)
                                                           : game->rules.weapons.find(lowered(arguments.weapon));
    if (!weapon)
        return fail("weapons has no row {}{}", in_quotes(arguments.weapon),
                    did_you_mean(arguments.weapon, game->rules.weapons.ids()));

    combat::Shot shot = combat::shot_at(*game, shooter, shooter.stance, weapon, target, target.stance);
    if (arguments.exact) shot.spread = {};
    const combat::ShotTrace seen = combat::trace_shot(*game, shot);
    std::int32_t hits = 0;
    std::map<std::string, std::int32_t> fates;
    for (std::int32_t trial = 0; trial < arguments.trials && seen.can_fire; ++trial) {
        hits += combat::lands(*game, shot, seen, trial) ? 1 : 0;
        ++fates[describe::impacts(game->rules,
                                  combat::impacts_of(game->world, combat::fly_bullet(*game, shot, seen, trial)))];
    }
    const std::vector<std::string> causes = describe::shot_odds(*game, shot, seen);
    std::string text = fmt::format("Chance to hit: {}\n", describe::percent(seen.chance));
    for (const std::string& cause : causes) text += fmt::format("  {}\n", cause);
    for (const auto& [fate, count] : fates) text += fmt::format("{} {}\n", count, fate);
    return Report{{{"tiles", json_of(tiles_along(shooter.tile(), target.tile()))},
                   {"sees", seen.sees},
                   {"can_fire", seen.can_fire},
                   {"chance", static_cast<double>(seen.chance.value) / Fixed::kScale},
                   {"trials", arguments.trials},
                   {"hits", hits},
                   {"causes", causes},
                   {"fates", fates}},
                  fmt::format("{}{} of {} shots hit.\n", text, hits, arguments.trials)};
}

Result<Report> route(const Arguments& arguments) {
    const auto game = files::open_game(arguments.opening);
    GABION_TRY(game);
    const auto kind = rifleman(game->rules);
    GABION_TRY(kind);
    const auto pairs = files::read_text(arguments.pairs, files::kLargestPairsFile);
    GABION_TRY(pairs);
    path::RouteFinder finder;
    std::chrono::duration<double> searching{};
    Report report{{{"routes", Json::array()}}, {}};
    std::int32_t line_number = 0;
    for (const std::string_view line : split(*pairs, '\n')) {
        ++line_number;
        if (trimmed(line).empty()) continue;
        const auto ends = parse_tiles(*game, line, 2);
        if (!ends) return fail("{}:{}: {}", files::shown(arguments.pairs), line_number, ends.error());
        const auto start = std::chrono::steady_clock::now();
        auto tiles =
            finder.find(*game, path::on_foot(*game, game->rules[*kind]), on_top(ends->front()), on_top(ends->back()));
        searching += std::chrono::steady_clock::now() - start;
        if (tiles) std::reverse(tiles->begin(), tiles->end());
        report.json["routes"].push_back(tiles ? json_of(*tiles) : Json());
        report.text +=
            fmt::format("{}: {}\n", trimmed(line), tiles ? fmt::format("{} steps", tiles->size() - 1) : "no way");
    }
    report.json["seconds"] = searching.count();
    return report;
}

}  // namespace gabion::cli
