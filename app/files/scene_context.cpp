#include "app/files/scene_context.hpp"

#include "sim/scenario/lessons.hpp"

namespace gabion::files {
namespace {

std::string name_in(const TomlValue& value) {
    std::string name = printable(trimmed(value.text(kLongestTitle)));
    if (name.empty()) value.refuse("a name");
    return name;
}

void check_room(const toml::node& where, std::size_t count) {
    if (count >= kLongestScriptList)
        throw TomlFault(where, fmt::format("a scenario has at most {} each of areas, tags, counters and objectives",
                                           kLongestScriptList));
}

}  // namespace

Side side_from(const TomlValue& value) { return {static_cast<Side::Stored>(value.integer(0, kLastSide.value))}; }

Side side_of(TomlReader& table, Side usual) {
    const auto side = table.find("side");
    return side ? side_from(*side) : usual;
}

Storey storey_of(TomlReader& table) {
    const auto under = table.find("under");
    return under && under->flag() ? Storey::under : Storey::top;
}

Tick seconds_of(const TomlValue& value) { return value.number(0, kLatestTick / kSecond.value).as_seconds(); }

bool SceneContext::attempt(const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const TomlFault& fault) {
        report(fault);
        return false;
    }
}

void SceneContext::read_table(const TomlValue& value, const std::function<void(TomlReader&)>& read) {
    attempt([&] {
        TomlReader table(value);
        read(table);
        report_other_keys(table);
    });
}

void SceneContext::report(const TomlFault& fault, Severity severity) {
    note(problems_, {file_, static_cast<std::int32_t>(fault.line), "", fault.what(), severity});
}

void SceneContext::report_other_keys(const TomlReader& table) {
    for (const TomlFault& fault : table.other_keys()) report(fault);
}

void SceneContext::report_unknown(std::string_view what, const Mention& mention, const Names& known) {
    const std::string message =
        fmt::format("{} {}{}", what, in_quotes(mention.name), nearest_row(known, mention.name, problems_));
    report({mention.where.file, mention.where.line, "", message, mention.severity});
}

Problem SceneContext::place_of(const TomlValue& value) const {
    return {file_, static_cast<std::int32_t>(value.node.source().begin.line), "", ""};
}

bool SceneContext::read_other_file(const Path& path, const std::string& what,
                                   const std::function<void(TomlReader&)>& read) {
    const std::size_t known = problems_.size();
    const std::string own_name = std::exchange(file_, shown(path));
    const auto read_whole = [&](const toml::table& file) {
        read_table({file, what}, read);
        return true;
    };
    if (const auto text = read_file(path); !text)
        report({file_, 0, "", text.error()});
    else if (const auto parsed = read_toml(*text, file_, read_whole); !parsed)
        report(parsed.error());
    file_ = own_name;
    return problems_.size() == known;
}

Index<Counter> SceneContext::counter_of_event(const std::string& id) {
    changed_counters_[id] = 0;
    const auto [known, is_new] = counters_.try_emplace(id, setup.script.counters.size());
    if (is_new) setup.script.counters.push_back({id});
    return Index<Counter>::at(known->second);
}

TilePos SceneContext::tile(const TomlValue& value) {
    if (value.node.is_string()) {
        const Area* named = area_named(value);
        return named != nullptr ? named->middle() : TilePos{};
    }
    const TileRect bounds =
        setup.drawing.cells.empty() ? TileRect{{0, 0}, {kLargestMap - 1, kLargestMap - 1}} : setup.drawing.bounds();
    if (!bounds.contains(value.tile()))
        value.refuse(fmt::format("a tile on the map, from [0, 0] to [{}, {}]", bounds.high.x, bounds.high.y));
    return value.tile();
}

Storey SceneContext::storey(TomlReader& table, const std::string& key) {
    const auto name = table.find(key);
    if (table.find("under") || !name || !name->node.is_string()) return storey_of(table);
    const auto found = areas_.find(name_in(*name));
    return found != areas_.end() ? setup.script.areas[found->second].storey : Storey::top;
}

Place SceneContext::place(TomlReader& table, const std::string& key) {
    return on_storey(tile(table.need(key)), storey(table, key));
}

Ref<FactionDef> SceneContext::faction(TomlReader& table) const {
    const auto named = table.find("faction");
    return named ? named->row_of(rules.factions) : Ref<FactionDef>{};
}

void SceneContext::add_area(const toml::node& where, Area area) {
    check_room(where, areas_.size());
    areas_[area.id] = setup.script.areas.size();
    setup.script.areas.push_back(std::move(area));
}

Index<Area> SceneContext::area(const TomlValue& name) {
    if (const auto found = areas_.find(name_in(name)); found != areas_.end()) return Index<Area>::at(found->second);
    report_unknown("there is no area", {name_in(name), place_of(name), Severity::error}, areas_);
    return {};
}

const Area* SceneContext::area_named(const TomlValue& name) {
    const Index<Area> index = area(name);
    return index ? &setup.script.areas[index.value] : nullptr;
}

void SceneContext::add_objective(const TomlValue& id, Objective objective) {
    check_room(id.node, objectives_.size());
    objective.id = name_in(id);
    if (!objectives_.emplace(objective.id, objectives_.size()).second) id.refuse("an id that no other objective has");
    uncompleted_[setup.script.objectives.size()] = &id.node;
    setup.script.objectives.push_back(std::move(objective));
}

Index<Objective> SceneContext::objective(const TomlValue& name) {
    if (const auto found = objectives_.find(name_in(name)); found != objectives_.end())
        return Index<Objective>::at(found->second);
    report_unknown("there is no objective", {name_in(name), place_of(name), Severity::error}, objectives_);
    return {};
}

void SceneContext::note_completed(Index<Objective> objective) { uncompleted_.erase(objective.value); }

template <class Entry>
Index<Entry> SceneContext::entry_for(const TomlValue& name, Names& names, std::vector<Entry>& entries) {
    if (!names.contains(name_in(name))) check_room(name.node, names.size());
    const auto [known, is_new] = names.try_emplace(name_in(name), entries.size());
    if (is_new) entries.push_back({known->first});
    return Index<Entry>::at(known->second);
}

Index<Tag> SceneContext::give_tag(TomlReader& table, Tagged holder) {
    const std::vector<Index<Tag>> tags = give_tags(table, holder);
    if (tags.size() > 1) table.need("tag").refuse("one tag");
    return tags.empty() ? Index<Tag>{} : tags.front();
}

std::vector<Index<Tag>> SceneContext::give_tags(TomlReader& table, Tagged holder) {
    std::vector<Index<Tag>> tags;
    for (const TomlValue& name : table.each("tag")) {
        const Index<Tag> tag = entry_for(name, tags_, setup.script.tags);
        std::size_t& ablest = given_tags_[name_in(name)];
        ablest = std::max(ablest, static_cast<std::size_t>(holder));
        if (std::find(tags.begin(), tags.end(), tag) == tags.end()) tags.push_back(tag);
    }
    return tags;
}

Index<Tag> SceneContext::tag(const TomlValue& name, Tagged needed, Severity if_unknown) {
    tag_uses_.push_back({name_in(name), place_of(name), if_unknown, needed});
    return entry_for(name, tags_, setup.script.tags);
}

Index<Counter> SceneContext::changed_counter(const TomlValue& name) {
    changed_counters_[name_in(name)] = 0;
    return entry_for(name, counters_, setup.script.counters);
}

Index<Counter> SceneContext::counter(const TomlValue& name) {
    counter_uses_.push_back({name_in(name), place_of(name), Severity::warning});
    return entry_for(name, counters_, setup.script.counters);
}

void SceneContext::check_names() {
    if (!setup.scenario.lessons.empty()) changed_counters_[std::string(scenario::kLessonCounter)] = 0;
    for (const Mention& use : tag_uses_) {
        const auto given = given_tags_.find(use.name);
        if (given == given_tags_.end())
            report_unknown("nothing has the tag", use, given_tags_);
        else if (given->second < static_cast<std::size_t>(use.needed))
            report_unknown(use.needed == Tagged::unit ? "no unit or vehicle has the tag" : "no vehicle has the tag",
                           use, {});
    }
    for (const Mention& use : counter_uses_) {
        if (!changed_counters_.contains(use.name))
            report_unknown("nothing changes the counter", use, changed_counters_);
    }
    for (const auto& [position, where] : uncompleted_)
        report({*where,
                fmt::format("nothing completes the objective {}", in_quotes(setup.script.objectives[position].id))},
               Severity::warning);
}

}  // namespace gabion::files
