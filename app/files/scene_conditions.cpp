// A trigger's conditions. Each is known by one of its keys.
#include "app/files/scene_script.hpp"

namespace gabion::files {
namespace {

class ConditionReader {
public:
    ConditionReader(TomlReader& table, SceneContext& context) : table_(table), context_(context) {}

    /// Returns the conditions that are its parts.
    std::vector<TomlValue> read(Condition& condition) {
        if (const auto held = table_.find("for_s")) condition.held_for = seconds_of(*held);
        if (std::optional<std::vector<TomlValue>> parts = read_group(condition)) return *parts;
        if (read_time(condition) || read_fate(condition) || read_side(condition) || read_history(condition)) return {};
        if (read_tally(condition) || read_figure(condition) || read_things(condition) || read_ground(condition)) {
            read_bounds(condition);
        } else if (table_.other_keys().empty()) {
            throw TomlFault(table_.node(),
                            "this condition asks nothing: it needs a key such as after_s, tag, gone or counter");
        }
        return {};
    }

private:
    std::optional<std::vector<TomlValue>> read_group(Condition& condition) {
        for (const std::string_view key : {"not", "any", "all"}) {
            const auto found = table_.find(std::string(key));
            if (!found) continue;
            std::vector<TomlValue> parts = found->items();
            if (parts.empty() || parts.size() >= kMostConditions)
                found->refuse(fmt::format("from 1 to {} conditions", kMostConditions - 1));
            condition.measure = Measure::parts_met;
            condition.parts = static_cast<std::uint8_t>(parts.size());
            if (key == "all") condition.least = condition.parts;
            if (key == "not") std::tie(condition.least, condition.most) = std::pair(0, condition.parts - 1);
            return parts;
        }
        return std::nullopt;
    }

    bool read_time(Condition& condition) {
        if (const auto after = table_.find("after_s")) {
            condition.least = seconds_of(*after).value;
            return true;
        }
        if (const auto night = table_.find("night")) {
            if (!context_.setup.scenario.clock_runs)
                throw TomlFault(night->node, "no night will fall without clock = true");
            condition.measure = Measure::nights;
            condition.least = static_cast<std::int32_t>(night->integer(1, 10'000));
            return true;
        }
        for (const Measure measure : {Measure::dark, Measure::time_up, Measure::nights_over}) {
            const auto wanted = table_.find(std::string(name_of(measure)));
            if (!wanted) continue;
            condition.measure = measure;
            condition.least = condition.most = wanted->flag() ? 1 : 0;
            return true;
        }
        return false;
    }

    bool read_fate(Condition& condition) {
        for (const Measure measure : {Measure::gone, Measure::beaten}) {
            const auto tag = table_.find(std::string(name_of(measure)));
            if (!tag) continue;
            condition.measure = measure;
            condition.tag = context_.tag(*tag);
            return true;
        }
        const auto objective = table_.find("objective");
        if (!objective) return false;
        const auto state = table_.find("state");
        condition.measure = Measure::objective;
        condition.objective = context_.objective(*objective);
        condition.least = condition.most =
            static_cast<std::int32_t>(state ? state->choice<ObjectiveState>() : ObjectiveState::done);
        return true;
    }

    bool read_side(Condition& condition) {
        for (const Measure measure : {Measure::standing, Measure::opposed, Measure::lit}) {
            const auto side = table_.find(std::string(name_of(measure)));
            if (!side) continue;
            condition.measure = measure;
            condition.side = side_from(*side);
            return true;
        }
        return false;
    }

    bool read_history(Condition& condition) {
        if (const auto season = table_.find("season")) {
            condition.measure = Measure::season;
            condition.season = season->row_of(context_.rules.seasons);
        } else if (const auto project = table_.find("researched")) {
            condition.measure = Measure::researched;
            condition.project = project->row_of(context_.rules.research);
        } else if (const auto event = table_.find("event")) {
            condition.measure = Measure::counter;
            condition.counter = context_.counter(*event);
            if (const auto option = table_.find("option"))
                condition.least = condition.most = static_cast<std::int32_t>(option->integer(1, kMostOptions));
        } else {
            return false;
        }
        return true;
    }

    /// The key's own number is the least, as in `{ day = 3 }`, and `at_most` may close the range.
    bool read_figure(Condition& condition) {
        if (const auto faction = table_.find("goodwill")) {
            condition.measure = Measure::goodwill;
            condition.faction = faction->row_of(context_.rules.factions);
            return true;
        }
        for (const auto& [key, measure] : {std::pair{"day", Measure::day},
                                           {"people", Measure::present},
                                           {"prisoners", Measure::captives},
                                           {"outposts", Measure::outposts},
                                           {"mood_pct", Measure::mood},
                                           {"road_pct", Measure::road}}) {
            const auto least = table_.find(key);
            if (!least) continue;
            condition.measure = measure;
            least_ = static_cast<std::int32_t>(least->integer(0, kLargestCount));
            return true;
        }
        return false;
    }

    bool read_tally(Condition& condition) {
        const auto counter = table_.find("counter");
        if (!counter) return false;
        condition.measure = Measure::counter;
        condition.counter = context_.counter(*counter);
        return true;
    }

    bool read_things(Condition& condition) {
        if (const auto area = table_.find("in")) condition.area = context_.area(*area);
        if (const auto item = table_.find("stock")) {
            condition.measure = Measure::stock;
            condition.item = item->row_of(context_.rules.items);
        } else if (const auto structure = table_.find("structure")) {
            condition.measure = Measure::structures;
            condition.structure = structure->row_of(context_.rules.structures);
        } else if (const auto seen = table_.find("seen")) {
            read_seen(condition, *seen);
            return true;
        } else if (const auto tag = table_.find("tag")) {
            condition.measure = Measure::present;
            condition.tag = context_.tag(*tag);
            return true;
        } else if (table_.find("side")) {
            condition.measure = Measure::present;
        } else {
            return false;
        }
        condition.side = side_of(table_, kFirstSide);
        return true;
    }

    void read_seen(Condition& condition, const TomlValue& seen) {
        condition.measure = Measure::seen;
        if (seen.node.is_string())
            condition.tag = context_.tag(seen, Tagged::unit);
        else
            condition.side = side_from(seen);
        condition.watcher = side_from(table_.need("by"));
    }

    bool read_ground(Condition& condition) {
        if (const auto material = table_.find("material")) {
            condition.measure = Measure::material;
            condition.material = material->row_of(context_.rules.materials);
            return true;
        }
        for (const Measure measure : {Measure::dug, Measure::water}) {
            const auto depth = table_.find(fmt::format("{}_m", name_of(measure)));
            if (!depth) continue;
            condition.measure = measure;
            condition.depth = std::max(1_mm, depth->number(0, 16).as_metres());
            return true;
        }
        return false;
    }

    void read_bounds(Condition& condition) {
        const auto bound = [](const TomlValue& value) {
            return static_cast<std::int32_t>(value.integer(-kLargestCount, kLargestCount));
        };
        const auto most = table_.find("at_most");
        if (most) std::tie(condition.least, condition.most) = std::pair(-kLargestCount, bound(*most));
        if (least_)
            condition.least = *least_;
        else if (const auto least = table_.find("at_least"))
            condition.least = bound(*least);
        if (most && condition.least > condition.most) most->refuse("a number that is not below at_least");
    }

    TomlReader& table_;
    SceneContext& context_;
    std::optional<std::int32_t> least_;
};

}  // namespace

void read_condition(const TomlValue& value, SceneContext& context, std::vector<Condition>& conditions) {
    Condition condition;
    std::vector<TomlValue> parts;
    context.read_table(value.called("condition"), [&](TomlReader& table) {
        for (const TomlValue& part : ConditionReader(table, context).read(condition)) parts.push_back(part);
    });
    conditions.push_back(condition);
    for (const TomlValue& part : parts) read_condition(part, context, conditions);
}

}  // namespace gabion::files
