#include "app/files/scene_file.hpp"

#include <map>

#include <utf8cpp/utf8.h>

#include "app/files/scene_orders.hpp"
#include "app/files/toml_reader.hpp"

namespace gabion::files {
namespace {

/// Splits UTF-8 text into its letters.
std::vector<std::string_view> letters_of(std::string_view text) {
    std::vector<std::string_view> letters;
    for (const auto* next = text.begin(); next != text.end();) {
        const auto* const start = next;
        utf8::next(next, text.end());
        letters.emplace_back(start, next);
    }
    return letters;
}

Tick seconds_of(const TomlValue& value) { return value.number(0, kLatestTick / kSecond.value).as_seconds(); }

class SceneReader {
public:
    explicit SceneReader(const Rules& rules) : rules_(rules) {}

    scenario::Setup read(const toml::table& file) {
        TomlReader top({file, "scenario"});
        read_story(top);
        read_sides(top);
        read_sky(top);
        read_map(top);
        read_each(top, "reinforcements", &SceneReader::read_reinforcements);
        read_each(top, "unit", &SceneReader::read_unit);
        read_each(top, "vehicle", &SceneReader::read_vehicle);
        read_each(top, "garrison", &SceneReader::read_garrison);
        read_each(top, "item", &SceneReader::read_item);
        read_each(top, "wave", &SceneReader::read_wave);
        read_each(top, "outpost", &SceneReader::read_outpost);
        read_each(top, "army", &SceneReader::read_army);
        read_each(top, "order", &SceneReader::read_order);
        read_each(top, "lesson", &SceneReader::read_lesson);
        top.refuse_other_keys();
        if (setup_.drawing.cells.empty() && !setup_.map)
            throw TomlFault(file, R"(a scenario needs a drawn "map" or a "terrain" to generate)");
        return std::move(setup_);
    }

private:
    void read_each(TomlReader& top, const std::string& key, void (SceneReader::*read_one)(TomlReader&)) {
        for (const TomlValue& value : top.each(key)) {
            TomlReader table(value);
            (this->*read_one)(table);
            table.refuse_other_keys();
        }
    }

    void read_story(TomlReader& top) {
        Scenario& scenario = setup_.scenario;
        if (const auto name = top.find("name")) scenario.name = printable(name->text(kLongestTitle));
        if (const auto briefing = top.find("briefing")) scenario.briefing = printable(briefing->text());
        if (const auto victory = top.find("victory")) scenario.victory = victory->choice<Victory>();
        if (const auto sandbox = top.find("sandbox")) scenario.sandbox = sandbox->flag();
        if (const auto truce = top.find("truce_s")) scenario.truce = seconds_of(*truce);
        if (const auto limit = top.find("time_limit_s")) scenario.time_limit = seconds_of(*limit);
        if (const auto issue = top.find("ammunition_pct")) scenario.issue = issue->number(0, 100).as_percent();
        if (const auto tickets = top.find("tickets"))
            setup_.tickets = static_cast<std::int32_t>(tickets->integer(1, 1'000'000));
        if (const auto colonies = top.find("colonies"))
            setup_.colonies = static_cast<std::int32_t>(colonies->integer(1, kLastSide.value));
        if (const auto seed = top.find("seed")) setup_.seed = static_cast<std::uint64_t>(seed->integer(0, INT64_MAX));
    }

    void read_sides(TomlReader& top) {
        std::array<std::uint8_t, kSideCount>& teams = setup_.scenario.teams;
        const auto enrol = [&](const TomlValue& side, std::uint8_t team) {
            std::uint8_t& own = teams[side.integer(1, kLastSide.value)];
            if (own != kNoTeam) side.refuse("each side at most once in teams and neutral");
            own = team;
        };
        for (std::uint8_t number = 0; const TomlValue& team : top.each("teams")) {
            if (team.items().empty()) team.refuse("a list of sides, such as [1, 2]");
            ++number;
            for (const TomlValue& side : team.items()) enrol(side, number);
        }
        for (const TomlValue& side : top.each("neutral")) enrol(side, kNeutralTeam);
        if (const auto muster = top.find("muster")) setup_.scenario.muster = muster->amounts_of(rules_.units, 10'000);
    }

    void read_sky(TomlReader& top) {
        Scenario& scenario = setup_.scenario;
        if (const auto hour = top.find("hour"))
            scenario.opening_hour = {hour->number(0, 24).scaled(Fixed::kScale, 24) % Fixed::kScale};
        if (const auto clock = top.find("clock")) scenario.clock_runs = clock->flag();
        for (const TomlValue& weather : top.each("weather")) scenario.weather.push_back(weather.row_of(rules_.weather));
        if (const auto from = top.find("wind_from")) {
            const TilePos edge = kSides[static_cast<std::size_t>(from->choice<Edge>())];
            setup_.wind = bearing(-edge.x, -edge.y);
        }
    }

    [[nodiscard]] scenario::Patch read_patch(const TomlValue& entry) const {
        TomlReader table({entry.node, "legend entry"});
        scenario::Patch patch;
        if (const auto height = table.find("height_m")) patch.height = height->number(-4, 8).as_metres();
        if (const auto debris = table.find("debris_m"))
            patch.debris = debris->number(0, kDeepestDebris / 1000).as_metres();
        if (const auto fog = table.find("fog_m")) patch.fog = fog->number(0, kDeepestFog / 1000).as_metres();
        if (const auto grass = table.find("grass"))
            patch.grass = static_cast<std::uint8_t>(grass->integer(0, kFullGrown));
        if (const auto vines = table.find("vines"))
            patch.vines = static_cast<std::uint8_t>(vines->integer(0, kFullGrown));
        if (const auto material = table.find("material")) patch.material = material->row_of(rules_.materials);
        if (const auto facing = table.find("facing")) patch.facing = static_cast<std::uint8_t>(facing->integer(0, 7));
        for (const TomlValue& structure : table.each("structure"))
            patch.structures.push_back(structure.row_of(rules_.structures));
        patch.side = side_of(table, kFirstSide);
        if (const auto stockpile = table.find("stockpile")) patch.stockpile = stockpile->flag();
        table.refuse_other_keys();
        return patch;
    }

    void read_map(TomlReader& top) {
        const auto drawing = top.find("map");
        const auto legend = top.find("legend");
        if (const auto terrain = top.find("terrain")) {
            if (drawing) throw TomlFault(terrain->node, R"(a scenario has a drawn "map" or a "terrain", not both)");
            setup_.map = terrain->row_of(rules_.maps);
            if (const auto size = top.find("size"))
                setup_.size = static_cast<std::int32_t>(size->integer(64, kLargestMap));
        }
        std::map<std::string, std::uint16_t, std::less<>> letters{{".", 0}};
        setup_.legend.emplace_back();
        for (const TomlValue& entry : legend ? legend->entries() : std::vector<TomlValue>()) {
            if (letters_of(entry.key).size() != 1 || setup_.legend.size() > UINT16_MAX) {
                throw TomlFault(entry.node,
                                fmt::format("the legend's key {} is not a single letter", in_quotes(entry.key)));
            }
            letters[entry.key] = static_cast<std::uint16_t>(setup_.legend.size());
            setup_.legend.push_back(read_patch(entry));
        }
        if (drawing) setup_.drawing = read_drawing(*drawing, letters, kLargestMap);
        for (const TomlValue& point : top.each("points"))
            setup_.scenario.points.push_back({on_top(tile_on_map(setup_, point)), kNobody});
        if (drawing) return;
        constexpr std::int32_t kLargestCamp = 15;
        if (!setup_.scenario.points.empty())
            throw TomlFault(top.need("points").node, R"("points" are for a drawn map; a mirrored one has its own)");
        if (const auto camp = top.find("camp")) setup_.camp = read_drawing(*camp, letters, kLargestCamp);
        if (const auto relief = top.find("relief_m"))
            setup_.relief = relief->number(0, scenario::kGreatestRelief / kTileSide).as_metres();
        if (const auto rugged = top.find("rugged")) setup_.rugged = rugged->flag();
        if (const auto draws = top.find("draw_home")) setup_.draws_home = draws->flag();
        if (const auto mirrored = top.find("mirrored")) setup_.mirrored = mirrored->flag();
        if (const auto supplies = top.find("supplies")) setup_.supplies = supplies->amounts_of(rules_.items, 10'000);
        if (const auto scattered = top.find("scattered"))
            setup_.scattered = scattered->amounts_of(rules_.items, 10'000);
    }

    static Grid<std::uint16_t> read_drawing(const TomlValue& drawing,
                                            const std::map<std::string, std::uint16_t, std::less<>>& legend,
                                            std::int32_t largest) {
        const std::string text = drawing.text(kLargestScenarioFile);
        Grid<std::uint16_t> grid;
        for (const std::string_view line : split(trimmed(text), '\n')) {
            const std::vector<std::string_view> letters = letters_of(trimmed(line));
            if (grid.height == 0) grid.width = static_cast<std::int32_t>(letters.size());
            if (std::ssize(letters) != grid.width) {
                throw TomlFault(drawing.node, fmt::format("row {} of the map is {} tiles wide, and row 0 is {}",
                                                          grid.height, letters.size(), grid.width));
            }
            for (std::int32_t x = 0; const std::string_view letter : letters) {
                const auto patch = legend.find(letter);
                if (patch == legend.end())
                    throw TomlFault(drawing.node, fmt::format("{} at {}, {} of the map is not in the legend",
                                                              in_quotes(letter), x, grid.height));
                grid.cells.push_back(patch->second);
                ++x;
            }
            ++grid.height;
        }
        if (grid.cells.empty() || std::max(grid.width, grid.height) > largest) {
            throw TomlFault(drawing.node,
                            fmt::format("a drawn {} is from 1 to {} tiles a side, and this one is {} by {}",
                                        drawing.key, largest, grid.width, grid.height));
        }
        return grid;
    }

    /// A generated map's size may yet be overridden, so its tiles are checked when the game opens or the order runs.
    void read_unit(TomlReader& table) {
        scenario::Placement& unit = setup_.units.emplace_back();
        const TomlValue kind = table.need("kind");
        if (setup_.units.size() > kMostUnits)
            throw TomlFault(kind.node, fmt::format("a scenario has at most {} units", kMostUnits));
        unit.kind = kind.row_of(rules_.units);
        unit.side = side_of(table, kFirstSide);
        unit.at = on_top(tile_on_map(setup_, table.need("at")));
        if (const auto stance = table.find("stance")) unit.stance = stance->choice<StanceOrder>();
        if (const auto drafted = table.find("drafted")) unit.drafted = drafted->flag();
        if (const auto raiding = table.find("raiding")) unit.raiding = raiding->flag();
        if (const auto health = table.find("health"))
            unit.health = Health{static_cast<std::int32_t>(health->integer(1, 100'000))};
        for (const std::string_view skill : kNamesOf<Skill>) {
            if (const auto level = table.find(std::string(skill)))
                unit.levels.emplace_back(*named<Skill>(skill), level->integer(0, kTopLevel));
        }
        if (const auto traits = table.find("traits")) {
            if (traits->items().size() > kMostTraits) traits->refuse(fmt::format("at most {} traits", kMostTraits));
            unit.traits.emplace();
            for (const TomlValue& trait : traits->items()) unit.traits->push_back(trait.row_of(rules_.traits));
        }
    }

    void read_vehicle(TomlReader& table) {
        scenario::Parking& vehicle = setup_.vehicles.emplace_back();
        const TomlValue kind = table.need("kind");
        if (setup_.vehicles.size() > kMostVehicles)
            throw TomlFault(kind.node, fmt::format("a scenario has at most {} vehicles", kMostVehicles));
        vehicle.kind = kind.row_of(rules_.vehicles);
        vehicle.side = side_of(table, kFirstSide);
        vehicle.at = on_top(tile_on_map(setup_, table.need("at")));
        if (const auto facing = table.find("facing"))
            vehicle.heading = angle_of(static_cast<std::uint8_t>(facing->integer(0, 7)));
        if (const auto empty = table.find("empty")) vehicle.empty = empty->flag();
        if (const auto raiding = table.find("raiding")) vehicle.raiding = raiding->flag();
    }

    void read_reinforcements(TomlReader& table) {
        Reinforcements& drafts = setup_.scenario.reinforcements;
        const TomlValue every = table.need("every_s");
        if (setup_.scenario.victory != Victory::tickets)
            throw TomlFault(every.node, R"(reinforcements come only with victory = "tickets")");
        if (drafts.period > 0_ticks) throw TomlFault(every.node, "a scenario has one table of reinforcements");
        drafts.period = every.number(1, 3600).as_seconds();
        if (const auto units = table.find("units")) {
            drafts.units = units->amounts_of(rules_.units, 100);
            drafts.most = static_cast<std::int32_t>(table.need("most").integer(1, 1000));
        }
        if (const auto supplies = table.find("supplies")) drafts.supplies = supplies->amounts_of(rules_.items, 1000);
        for (const auto& [key, share] : {std::pair{"point_pct", &drafts.per_point},
                                         {"comeback_pct", &drafts.comeback},
                                         {"home_guard_pct", &drafts.home_guard}}) {
            if (const auto found = table.find(key)) *share = found->number(0, 2000).as_percent();
        }
        if (const auto reach = table.find("home_m")) drafts.home_reach = reach->number(0, 100).as_metres();
    }

    void read_garrison(TomlReader& table) {
        setup_.garrisons.push_back({side_of(table, kFirstSide), table.need("units").amounts_of(rules_.units, 10'000)});
    }

    void read_item(TomlReader& table) {
        Pile& pile = setup_.piles.emplace_back();
        pile.goods.kind = table.need("kind").row_of(rules_.items);
        pile.place = on_top(tile_on_map(setup_, table.need("at")));
        const auto count = table.find("count");
        pile.goods.count = count ? static_cast<std::int32_t>(count->integer(1, kLargestPile)) : 1;
    }

    void read_wave(TomlReader& table) {
        Wave& wave = setup_.scenario.waves.emplace_back();
        if (const auto night = table.find("night")) {
            if (!setup_.scenario.clock_runs) throw TomlFault(night->node, "no night will fall without clock = true");
            wave.night = static_cast<std::int32_t>(night->integer(1, 100));
        }
        if (const auto at = wave.night > 0 ? table.find("at_s") : table.need("at_s")) wave.at = seconds_of(*at);
        scenario::WaveChance& chance = setup_.wave_chances.emplace_back();
        for (const TomlValue& weather : table.each("weather"))
            chance.weathers.push_back(weather.row_of(rules_.weather));
        if (const auto pool = table.find("one_of")) chance.one_of = pool->text(kLongestTitle);
        if (const auto extra = table.find("extra_pct")) chance.extra = extra->number(0, 1000).as_percent();
        // The edges come first, and then the ways to draw one.
        constexpr auto kWays =
            std::to_array<std::string_view>({"east", "south", "west", "north", "any", "same", "beside", "opposite"});
        const std::size_t way = table.need("from").one_of(kWays);
        if (way < kSides.size())
            wave.from = static_cast<Edge>(way);
        else
            chance.approach = static_cast<scenario::Approach>(way - kSides.size() + 1);
        if (const auto vehicles = table.find("vehicles")) wave.vehicles = vehicles->amounts_of(rules_.vehicles, 100);
        if (const auto raiders = wave.vehicles.empty() ? table.need("raiders") : table.find("raiders"))
            wave.raiders = raiders->amounts_of(rules_.units, 10'000);
        const auto title = table.find("title");
        wave.title = title ? printable(title->text(kLongestTitle)) : "Raiders";
    }

    void read_outpost(TomlReader& table) {
        Outpost& outpost = setup_.scenario.outposts.emplace_back();
        const TomlValue day = table.need("day");
        if (!setup_.scenario.clock_runs) throw TomlFault(day.node, "no day will pass without clock = true");
        setup_.outpost_days.push_back(static_cast<std::int32_t>(day.integer(1, 100)));
        outpost.title = printable(table.need("title").text(kLongestTitle));
        outpost.guards = table.need("guards").amounts_of(rules_.units, 10'000);
        if (const auto loot = table.find("loot")) outpost.loot = loot->amounts_of(rules_.items, 10'000);
        if (const auto digs = table.find("digs_in")) outpost.digs_in = digs->flag();
    }

    void read_army(TomlReader& table) {
        const TomlValue mix = table.need("mix");
        if (mix.entries().empty()) mix.refuse("some units, such as { rifleman = 1 }");
        setup_.scenario.armies.push_back({side_of(table, kFirstSide), table.need("from").choice<Edge>(),
                                          static_cast<std::int32_t>(table.need("strength").integer(1, kMostUnits / 2)),
                                          mix.amounts_of(rules_.units, 10'000)});
    }

    void read_lesson(TomlReader& table) {
        Lesson& lesson = setup_.scenario.lessons.emplace_back();
        lesson.text = printable(table.need("text").text());
        if (const auto goal = table.find("goal")) lesson.goal = goal->choice<Goal>();
        if (const auto count = table.find("count")) lesson.count = static_cast<std::int32_t>(count->integer(1, 10'000));
        for (const TomlValue& corner : table.each("mark")) lesson.mark.push_back(tile_on_map(setup_, corner));
    }

    void read_order(TomlReader& table) { setup_.scenario.orders.push_back(read_scripted_order(table, setup_, rules_)); }

    const Rules& rules_;
    scenario::Setup setup_;
};

}  // namespace

tl::expected<scenario::Setup, Problem> read_scene(std::string_view text, const std::string& name, const Rules& rules) {
    return read_toml(text, name, [&](const toml::table& file) { return SceneReader(rules).read(file); });
}

Result<scenario::Setup> parse_scene(std::string_view text, const std::string& name, const Rules& rules) {
    return read_scene(text, name, rules).map_error([](const Problem& problem) { return problem.text(); });
}

}  // namespace gabion::files
