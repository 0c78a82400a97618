// What the parts of a scene's reader share: the setup so far, its problems, and the names that it gives and uses.
#pragma once

#include <functional>
#include <map>

#include "app/files/disk.hpp"
#include "app/files/toml_reader.hpp"
#include "sim/scenario/setup.hpp"

namespace gabion::files {

constexpr std::int64_t kLatestTick = 100'000'000;

[[nodiscard]] Side side_from(const TomlValue& value);
[[nodiscard]] Side side_of(TomlReader& table, Side usual);
/// By the table's key "under".
[[nodiscard]] Storey storey_of(TomlReader& table);
[[nodiscard]] Tick seconds_of(const TomlValue& value);

/// What a tag is given to. Each can do all that the one before it can: a vehicle's crew take orders.
enum class Tagged : std::uint8_t { structure, unit, vehicle };

class SceneContext {
public:
    SceneContext(const Rules& tables, std::string file) : rules(tables), file_(std::move(file)) {}

    /// Notes the fault, and returns false, if reading meets one.
    bool attempt(const std::function<void()>& read);
    /// The same for one table, whose unknown keys are noted too.
    void read_table(const TomlValue& value, const std::function<void(TomlReader&)>& read);
    void report(const TomlFault& fault, Severity severity = Severity::error);
    void report(Problem problem) { note(problems_, std::move(problem)); }
    /// Reads another file into the same setup, with its problems under its own name. False if it has any.
    bool read_other_file(const Path& path, const std::string& what, const std::function<void(TomlReader&)>& read);
    void report_other_keys(const TomlReader& table);
    [[nodiscard]] const Problems& problems() const { return problems_; }

    /// A tile on the map, or the name of an area, which stands for its middle.
    [[nodiscard]] TilePos tile(const TomlValue& value);
    /// By the table's key "under", or else that of the area which its `key` names.
    [[nodiscard]] Storey storey(TomlReader& table, const std::string& key);
    [[nodiscard]] Place place(TomlReader& table, const std::string& key);
    /// By the table's key "faction".
    [[nodiscard]] Ref<FactionDef> faction(TomlReader& table) const;

    // A name that is unknown is noted, and reading goes on. A tag or a counter may be used before it is given.

    void add_area(const toml::node& where, Area area);
    [[nodiscard]] Index<Area> area(const TomlValue& name);
    [[nodiscard]] const Area* area_named(const TomlValue& name);
    void add_objective(const TomlValue& id, Objective objective);
    [[nodiscard]] Index<Objective> objective(const TomlValue& name);
    void note_completed(Index<Objective> objective);
    /// These give the tag, or the list of them, that the table's key "tag" names.
    [[nodiscard]] Index<Tag> give_tag(TomlReader& table, Tagged holder);
    [[nodiscard]] std::vector<Index<Tag>> give_tags(TomlReader& table, Tagged holder);
    [[nodiscard]] Index<Tag> tag(const TomlValue& name, Tagged needed = Tagged::structure,
                                 Severity if_unknown = Severity::error);
    [[nodiscard]] Index<Counter> changed_counter(const TomlValue& name);
    [[nodiscard]] Index<Counter> counter(const TomlValue& name);
    /// The one that holds the option last taken, which has the event's id.
    [[nodiscard]] Index<Counter> counter_of_event(const std::string& id);
    /// Call last: reports the tags and counters that nothing gives, and the objectives that nothing completes.
    void check_names();

    const Rules& rules;
    scenario::Setup setup;

private:
    using Names = std::map<std::string, std::size_t, std::less<>>;
    struct Mention {
        std::string name;
        /// Its file and line.
        Problem where;
        Severity severity;
        Tagged needed = Tagged::structure;
    };

    template <class Entry>
    Index<Entry> entry_for(const TomlValue& name, Names& names, std::vector<Entry>& entries);
    [[nodiscard]] Problem place_of(const TomlValue& value) const;
    void report_unknown(std::string_view what, const Mention& mention, const Names& known);

    std::string file_;
    Problems problems_;
    Names areas_;
    Names objectives_;
    Names tags_;
    Names counters_;
    /// With the most able `Tagged` that has each.
    Names given_tags_;
    Names changed_counters_;
    std::vector<Mention> tag_uses_;
    std::vector<Mention> counter_uses_;
    /// By an objective's position, where it is written.
    std::map<std::size_t, const toml::node*> uncompleted_;
};

}  // namespace gabion::files
