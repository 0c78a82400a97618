#include "app/files/scene_file.hpp"

#include "app/files/event_file.hpp"
#include "app/files/scene_map.hpp"
#include "app/files/scene_orders.hpp"
#include "app/files/scene_script.hpp"
#include "render/settings.hpp"

namespace gabion::files {
namespace {

std::vector<TableFile> read_own_tables(TomlReader& top) {
    std::vector<TableFile> files;
    const auto tables = top.find("tables");
    for (const TomlValue& entry : tables ? tables->entries() : std::vector<TomlValue>()) {
        const std::string table = printable(lowered(entry.key));
        files.push_back({table, "the scenario's " + table, entry.text(kLargestTableFile)});
    }
    return files;
}

/// Null if it has no tables of its own. A problem in one is given the line of the scenario's file.
std::shared_ptr<const Rules> load_own_rules(TomlReader& top, const std::string& name, const Rules& rules,
                                            Problems& problems) {
    const std::vector<TableFile> files = read_own_tables(top);
    if (files.empty()) return nullptr;
    auto loaded = with_tables(rules, files);
    const std::vector<TomlValue> entries = top.need("tables").entries();
    for (Problem problem : loaded ? loaded->warnings : loaded.error()) {
        const auto file = std::ranges::find(files, problem.file, &TableFile::file);
        if (file == files.end() && problem.severity == Severity::warning) continue;
        if (file != files.end()) {
            // The first line break of a string may be dropped, so the lines are counted back from its end.
            const toml::source_region& place = entries[static_cast<std::size_t>(file - files.begin())].node.source();
            const auto last = static_cast<std::int32_t>(place.end.line - std::ranges::count(file->text, '\n'));
            problem.line = std::max(static_cast<std::int32_t>(place.begin.line), last + problem.line - 1);
            problem.file = name;
        }
        note(problems, std::move(problem));
    }
    return loaded ? std::make_shared<const Rules>(std::move(*loaded)) : nullptr;
}

class SceneReader {
public:
    explicit SceneReader(SceneContext& context) : context_(context), rules_(context.rules), setup_(context.setup) {}

    /// A fault in one entry does not hide those in the others. One in the map ends the reading, since all else is on
    /// it.
    void read(TomlReader& top, const FilesById& events) {
        const bool has_story = context_.attempt([&] {
            read_story(top);
            read_sides(top);
            read_sky(top);
            read_features(top);
        });
        if (!context_.attempt([&] { read_map(top, context_); })) return;
        read_areas_and_objectives(top, context_);
        read_each(top, "reinforcements", &SceneReader::read_reinforcements);
        read_each(top, "unit", &SceneReader::read_unit);
        read_each(top, "vehicle", &SceneReader::read_vehicle);
        read_each(top, "garrison", &SceneReader::read_garrison);
        read_each(top, "item", &SceneReader::read_item);
        read_each(top, "wave", &SceneReader::read_wave);
        read_each(top, "outpost", &SceneReader::read_outpost);
        read_each(top, "army", &SceneReader::read_army);
        read_each(top, "lesson", &SceneReader::read_lesson);
        read_triggers(top, context_);
        read_each(top, "order", &SceneReader::read_order);
        if (has_story) context_.report_other_keys(top);
        if (setup_.settlement.director.temperament) read_events(events, context_);
        context_.check_names();
        if (setup_.drawing.cells.empty() && !setup_.map && !has_errors(context_.problems()))
            context_.report(TomlFault(top.node(), R"(a scenario needs a drawn "map" or a "terrain" to generate)"));
    }

private:
    void read_each(TomlReader& top, const std::string& key, void (SceneReader::*read_one)(TomlReader&)) {
        for (const TomlValue& value : top.each(key))
            context_.read_table(value, [&](TomlReader& table) { (this->*read_one)(table); });
    }

    void read_story(TomlReader& top) {
        Scenario& scenario = setup_.scenario;
        if (const auto name = top.find("name")) scenario.name = printable(name->text(kLongestTitle));
        if (const auto briefing = top.find("briefing")) scenario.briefing = printable_lines(briefing->text());
        if (const auto victory = top.find("victory")) scenario.victory = victory->choice<Victory>();
        if (const auto sandbox = top.find("sandbox")) scenario.sandbox = sandbox->flag();
        if (const auto needs = top.find("needs")) scenario.has_needs = needs->flag();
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

    /// A generated map's size may yet be overridden, so its tiles are checked when the game opens or the order runs.
    void read_features(TomlReader& top) {
        Settlement& settlement = setup_.settlement;
        for (const auto& [key, is_on] : {std::pair{"seasons", &settlement.has_seasons},
                                         {"spoilage", &settlement.has_spoilage},
                                         {"research", &settlement.has_research},
                                         {"lives", &settlement.has_lives}}) {
            if (const auto found = top.find(key)) *is_on = found->flag();
        }
        if (const auto director = top.find("director"))
            settlement.director.temperament = director->row_of(rules_.temperaments);
        if (settlement.has_seasons && !setup_.scenario.clock_runs)
            throw TomlFault(top.need("seasons").node, "no season will pass without clock = true");
        if (settlement.has_seasons && !setup_.scenario.weather.empty())
            throw TomlFault(top.need("weather").node, "with seasons = true, the weather is each season's own");
    }

    void read_unit(TomlReader& table) {
        scenario::Placement& unit = setup_.units.emplace_back();
        unit.tags = context_.give_tags(table, Tagged::unit);
        unit.faction = context_.faction(table);
        const TomlValue kind = table.need("kind");
        if (setup_.units.size() > kMostUnits)
            throw TomlFault(kind.node, fmt::format("a scenario has at most {} units", kMostUnits));
        unit.kind = kind.row_of(rules_.units);
        unit.side = side_of(table, kFirstSide);
        unit.at = context_.place(table, "at");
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
        vehicle.tags = context_.give_tags(table, Tagged::vehicle);
        vehicle.faction = context_.faction(table);
        const TomlValue kind = table.need("kind");
        if (setup_.vehicles.size() > kMostVehicles)
            throw TomlFault(kind.node, fmt::format("a scenario has at most {} vehicles", kMostVehicles));
        vehicle.kind = kind.row_of(rules_.vehicles);
        vehicle.side = side_of(table, kFirstSide);
        vehicle.at = on_top(context_.tile(table.need("at")));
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
        const Index<Tag> tag = context_.give_tag(table, Tagged::unit);
        setup_.garrisons.push_back(
            {side_of(table, kFirstSide), table.need("units").amounts_of(rules_.units, 10'000), tag});
    }

    void read_item(TomlReader& table) {
        Pile& pile = setup_.piles.emplace_back();
        pile.goods.kind = table.need("kind").row_of(rules_.items);
        pile.place = context_.place(table, "at");
        const auto count = table.find("count");
        pile.goods.count = count ? static_cast<std::int32_t>(count->integer(1, kLargestPile)) : 1;
    }

    void read_wave(TomlReader& table) {
        Wave& wave = setup_.scenario.waves.emplace_back(read_attackers(table, context_, 10'000));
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
        if (const auto engaged = table.find("engaged")) setup_.scenario.armies.back().is_engaged = engaged->flag();
    }

    /// A word in braces is replaced by the key that is bound to that action.
    void check_key_names(const TomlValue& value, std::string_view text) {
        const std::span<const std::string_view> actions = kNamesOf<render::Action>;
        const std::vector<std::string_view> pieces = split(text, '{');
        for (const std::string_view piece : std::span(pieces).subspan(1)) {
            const std::string_view word = piece.substr(0, piece.find('}'));
            if (word.size() < piece.size() && std::ranges::count(actions, word) == 0)
                context_.report(
                    {value.node, fmt::format("there is no key called {}, so the braces are shown as written{}",
                                             in_quotes(word), did_you_mean(word, actions))},
                    Severity::warning);
        }
    }

    void read_lesson(TomlReader& table) {
        constexpr std::size_t kMostLessons = 1000;
        if (setup_.scenario.lessons.size() == kMostLessons)
            throw TomlFault(table.node(), fmt::format("a scenario has at most {} lessons", kMostLessons));
        Lesson& lesson = setup_.scenario.lessons.emplace_back();
        lesson.text = printable_lines(table.need("text").text());
        check_key_names(table.need("text"), lesson.text);
        if (const auto goal = table.find("goal")) lesson.goal = goal->choice<Goal>();
        if (const auto count = table.find("count")) lesson.count = static_cast<std::int32_t>(count->integer(1, 10'000));
        for (const TomlValue& corner : table.each("mark")) lesson.mark.push_back(context_.tile(corner));
    }

    /// One that names a tag cannot know its units until its time comes, so it is a trigger.
    void read_order(TomlReader& table) {
        const std::string_view verb = table.variant("do", order_names(), "order");
        const auto written = table.find("tick");
        const Tick tick{written ? static_cast<std::int32_t>(written->integer(0, kLatestTick)) : 0};
        action::GiveOrder order = files::read_order(table, context_, verb);
        if (order.tag || order.object)
            setup_.script.triggers.push_back({{{.measure = Measure::time, .least = tick.value}}, {std::move(order)}});
        else
            setup_.scenario.orders.push_back({tick, order.side, std::move(order.command)});
    }

    SceneContext& context_;
    const Rules& rules_;
    scenario::Setup& setup_;
};

}  // namespace

void read_scene_keys(TomlReader& top, SceneContext& context, const FilesById& events) {
    // The context's rules have them already.
    context.setup.scenario.tables = read_own_tables(top);
    SceneReader(context).read(top, events);
}

SceneReading read_scene(std::string_view text, const std::string& name, const Rules& rules, const FilesById& events) {
    auto reading = read_toml(text, name, [&](const toml::table& file) {
        TomlReader top({file, "scenario"});
        Problems problems;
        const std::shared_ptr<const Rules> own_rules = load_own_rules(top, name, rules, problems);
        if (has_errors(problems)) return SceneReading{{}, std::move(problems)};
        SceneContext context(own_rules ? *own_rules : rules, name);
        context.setup.own_rules = own_rules;
        read_scene_keys(top, context, events);
        problems.insert(problems.end(), context.problems().begin(), context.problems().end());
        return SceneReading{std::move(context.setup), std::move(problems)};
    });
    if (!reading) return {{}, {reading.error()}};
    Problems& problems = reading->problems;
    std::stable_sort(problems.begin(), problems.end(),
                     [](const Problem& a, const Problem& b) { return a.line < b.line; });
    if (has_errors(problems)) reading->setup.reset();
    return std::move(*reading);
}

Result<scenario::Setup> parse_scene(std::string_view text, const std::string& name, const Rules& rules,
                                    const FilesById& events) {
    constexpr std::size_t kMostTold = 10;
    SceneReading reading = read_scene(text, name, rules, events);
    if (reading.setup) return std::move(*reading.setup);
    std::erase_if(reading.problems, [](const Problem& each) { return each.severity != Severity::error; });
    reading.problems.resize(std::min(reading.problems.size(), kMostTold));
    return fail(describe_problems(reading.problems));
}

}  // namespace gabion::files
