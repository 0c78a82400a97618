#include "sim/rules/rules.hpp"

#include <algorithm>

#include "sim/core/hash.hpp"
#include "sim/rules/research_tree.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion {
namespace {

/// A voxel has nine bits for its material, and each gait costs a route map.
constexpr std::size_t kMostMaterials = 500;
constexpr std::size_t kMostGaits = 8;
constexpr std::size_t kMostProjects = 1000;

/// Among stored tables, the list of mods. No file's name can give a table this name.
constexpr std::string_view kModList = "/mods";

/// A line for each, with a tab between its id and its version.
LoadedMods read_mod_list(std::string_view text) {
    constexpr std::size_t kMostMods = 1000;
    constexpr std::size_t kLongestWord = 255;
    LoadedMods mods;
    for (const std::string_view line : split(text.substr(0, 2 * kMostMods * kLongestWord), '\n')) {
        const std::vector<std::string_view> words = split(line, '\t');
        if (words.size() == 2 && mods.size() < kMostMods)
            mods.push_back({player_text(words[0], kLongestWord), player_text(words[1], kLongestWord)});
    }
    return mods;
}

template <class Def>
void read_definition(Def& def, RowReader& row, std::string_view id) {
    def.id = row.text({"id", id, "What other tables and scenes call it"});
    row.text({"parent", "", "The row whose cells fill its empty ones"});
    def.name = row.text({"name", "", "What the player calls it; its id if empty"});
    if (def.name.empty()) def.name = def.id;
    def.read(row);
}

std::string stored_row(const std::vector<Value>& row, bool inherits) {
    std::string text;
    for (const Value& value : row) {
        if (value.text.empty())
            text += inherits ? kClear : "";
        else if (value.kind == Value::Kind::number)
            text += value.text;
        else
            text += csv_cell(looks_like_formula(value.text) ? '\'' + value.text : value.text);
        text += &value == &row.back() ? '\n' : ',';
    }
    return text;
}
class Loader {
public:
    explicit Loader(RuleSources sources) {
        rules_.sources = std::make_shared<const RuleSources>(std::move(sources));
        files_ = rules_.sources->files;
    }

    tl::expected<Rules, Problems> load() {
        std::apply([&](auto&... table) { (gather(table), ...); }, rules_.tables());
        gather_sheet(Tuning::kTable, {{.column = {"id"}}, {.kind = Value::Kind::number, .column = {"value"}}});
        check_table_names();
        for (bool has_dropped = true; has_dropped;) has_dropped = drop_optional_rows();
        std::apply([&](auto&... table) { (read(table), ...); }, rules_.tables());
        read_tuning();
        check_size(MaterialDef::kTable, kMostMaterials);
        check_size(GaitDef::kTable, kMostGaits);
        check_size(ResearchDef::kTable, kMostProjects);
        if (!has_errors(problems_)) check_research();
        if (!has_errors(problems_)) assign_stances();
        if (!has_errors(problems_)) check_structure_roles();
        if (has_errors(problems_)) return tl::unexpected(std::move(problems_));
        for (const ResolvedTable& table : rules_.resolved)
            rules_.fingerprint = hash_bytes(table.as_csv(table.rows), rules_.fingerprint);
        rules_.warnings = std::move(problems_);
        return std::move(rules_);
    }

private:
    void gather_sheet(std::string_view table, std::vector<Schema> schema) {
        Sheet& sheet = sheets_[std::string(table)];
        sheet.name = table;
        for (const Schema& each : schema) {
            if (each.kind == Value::Kind::number) sheet.number_columns.push_back(sheet.columns.size());
            if (!each.column.fallback) sheet.needed_columns.push_back(each.column.name);
            sheet.columns.emplace_back(each.column.name);
        }
        for (const TableFile& file : files_) {
            if (file.table == table) sheet.lay_over(file, rules_.mods(), problems_);
        }
        sheet.inherit(problems_);
        rules_.resolved.push_back({sheet.name, sheet.columns, std::move(schema), sheet.files, {}});
    }

    template <class Def>
    void gather(const Table<Def>& /*table*/) {
        Def def;
        const Sheet none;
        RowReader lister(sheets_, none, nullptr, problems_);
        read_definition(def, lister, "");
        gather_sheet(Def::kTable, lister.schema());
    }

    /// The removed row that an optional one cannot do without, if there is one.
    [[nodiscard]] std::pair<const Sheet*, const SheetRow*> missed_by(const ResolvedTable& table,
                                                                     const SheetRow& row) const {
        for (std::size_t column = 0; row.optional_in && column < table.schema.size(); ++column) {
            const Schema& schema = table.schema[column];
            const Cell* cell = sheet(table.name).at(row.cells[column]);
            if (schema.kind != Value::Kind::row || schema.column.fallback || cell == nullptr || !row.gives_way(*cell))
                continue;
            const Sheet& named = sheet(schema.table);
            if (const auto gone = named.removed.find(lowered(cell->text)); gone != named.removed.end())
                return {&named, &gone->second};
        }
        return {};
    }

    /// Returns whether it dropped any, which others may have needed in turn.
    bool drop_optional_rows() {
        bool has_dropped = false;
        for (const ResolvedTable& table : rules_.resolved) {
            Sheet& own = sheets_.at(table.name);
            for (SheetRow& row : own.rows) {
                const auto [named, missed] = missed_by(table, row);
                if (missed == nullptr) continue;
                // The removal was written in another table's file.
                own.files.push_back(named->files[missed->removal.file]);
                row.removal = {static_cast<std::uint32_t>(own.files.size() - 1), missed->removal.line};
                Problem problem = own.problem(row.removal, "remove",
                                              fmt::format("the optional row {} of {} needs {}, and goes with it",
                                                          in_quotes(row.id), own.name, in_quotes(missed->id)));
                problem.severity = Severity::warning;
                note(problems_, std::move(problem));
                own.row_of.erase(row.id);
                has_dropped = true;
            }
            own.drop_removed();
        }
        return has_dropped;
    }

    ResolvedTable& resolved(std::string_view table) {
        return *std::find_if(rules_.resolved.begin(), rules_.resolved.end(),
                             [&](const ResolvedTable& each) { return each.name == table; });
    }
    [[nodiscard]] const Sheet& sheet(std::string_view table) const { return sheets_.find(table)->second; }

    template <class Def>
    void read(Table<Def>& table) {
        std::vector<std::vector<Value>>& rows = resolved(Def::kTable).rows;
        for (const SheetRow& row : sheet(Def::kTable).rows) {
            RowReader reader(sheets_, sheet(Def::kTable), &row, problems_);
            read_definition(table.rows.emplace_back(), reader, row.id);
            std::vector<Value>& values = rows.emplace_back(reader.take_values());
            values[0].origin = row.origin;
            const std::string parent = lowered(values[1].text);
            values[1].text = sheet(Def::kTable).row_of.contains(parent) ? parent : "";
            if (!count_stored_size(Def::kTable, row, values)) return;
        }
    }

    /// False once the tables are too large for a save to hold them and be read back.
    bool count_stored_size(std::string_view table, const SheetRow& row, const std::vector<Value>& values) {
        constexpr std::size_t kRoomForHeaders = std::size_t{64} << 10U;
        const auto fits = [&] {
            return stored_cells_ + kRoomForHeaders <= kMostCells &&
                   stored_bytes_ + kRoomForHeaders <= kLargestStoredTables;
        };
        if (!fits()) return false;
        stored_cells_ += values.size();
        stored_bytes_ += stored_row(values, !values[1].text.empty()).size();
        if (fits()) return true;
        note(problems_,
             sheet(table).problem(
                 row.origin, "id",
                 fmt::format(
                     "with every inherited cell written out, the tables pass their limit of {} MB or {} cells here",
                     kLargestStoredTables >> 20U, kMostCells)));
        return false;
    }
    void read_tuning() {
        const Sheet& tuning = sheet(Tuning::kTable);
        RowReader lister(sheets_, tuning, nullptr, problems_);
        Tuning{}.read(lister);
        rules_.tuning_schema = lister.schema();
        std::vector<std::string_view> known;
        known.reserve(rules_.tuning_schema.size());
        for (const Schema& each : rules_.tuning_schema) known.push_back(each.column.name);
        for (const SheetRow& row : tuning.rows) {
            if (std::find(known.begin(), known.end(), row.id) == known.end())
                note(problems_, tuning.problem(row.origin, "id",
                                               fmt::format("there is no tuning number {}{}", in_quotes(row.id),
                                                           did_you_mean(row.id, known))));
        }
        const SheetRow whole{"tuning", {}, {}};
        RowReader reader(sheets_, tuning, &whole, problems_);
        auto numbers = std::make_shared<Tuning>();
        numbers->read(reader);
        rules_.tuning = std::move(numbers);
        for (std::size_t place = 0; const Value& value : reader.take_values())
            resolved(Tuning::kTable)
                .rows.push_back({{Value::Kind::text, std::string(known[place++]), value.origin}, value});
    }

    void check_table_names() {
        std::vector<std::string_view> names;
        for (const auto& entry : sheets_) names.push_back(entry.first);
        for (const TableFile& file : files_) {
            if (!sheets_.contains(file.table))
                note(problems_,
                     {file.file, 0, "",
                      fmt::format("there is no table {}{}", in_quotes(file.table), did_you_mean(file.table, names))});
        }
    }

    void report(std::string_view table, std::size_t row, std::string_view column, std::string message) {
        const SheetRow& found = sheet(table).rows[row];
        const Cell* cell = sheet(table).find(found, column);
        note(problems_,
             sheet(table).problem(cell != nullptr ? cell->origin : found.origin, column, std::move(message)));
    }

    void check_size(std::string_view table, std::size_t most) {
        if (sheet(table).rows.size() > most)
            report(table, most, "id", fmt::format("{} may have at most {} rows", table, most));
    }

    void check_research() {
        for (std::size_t row = 0; row < rules_.research.rows.size(); ++row) {
            if (std::string why = why_out_of_reach(rules_.research, Ref<ResearchDef>::at(row)); !why.empty())
                report(ResearchDef::kTable, row, "needs", std::move(why));
        }
    }

    void assign_stances() {
        for (const StanceDef& def : rules_.stances.rows) {
            Ref<StanceDef>& row = rules_.stance_rows[static_cast<std::size_t>(def.stance)];
            if (row)
                report(StanceDef::kTable, rules_.stances.ref(def).value, "stance",
                       fmt::format("another row is already {}", name_of(def.stance)));
            row = rules_.stances.ref(def);
        }
        for (const Stance stance : kStances) {
            if (!rules_.stance_rows[static_cast<std::size_t>(stance)])
                note(problems_, {"stances.csv", 0, "stance", fmt::format("no row is {}", name_of(stance))});
        }
    }

    /// What the game puts down by itself has to stand on the ground, in the slot that it is looked for in.
    void check_structure_roles() {
        const auto check = [&](std::string_view table, std::size_t row, std::string_view column,
                               Ref<StructureDef> kind) {
            if (kind && rules_[kind].slot != Slot::structure)
                report(table, row, column,
                       fmt::format("{} does not use the structure slot", in_quotes(rules_[kind].id)));
        };
        for (const MapDef& map : rules_.maps.rows) {
            for (const auto& [column, kind] :
                 {std::pair{"tree", map.tree}, {"thicket", map.thicket}, {"ruin", map.ruin}})
                check(MapDef::kTable, rules_.maps.ref(map).value, column, kind);
        }
        for (const VehicleDef& vehicle : rules_.vehicles.rows)
            check(VehicleDef::kTable, rules_.vehicles.ref(vehicle).value, "wreck", vehicle.wreck);
    }

    std::span<const TableFile> files_;
    Sheets sheets_;
    Problems problems_;
    Rules rules_;
    std::size_t stored_cells_ = 0;
    std::size_t stored_bytes_ = 0;
};

}  // namespace

std::string ResolvedTable::as_csv(std::span<const std::vector<Value>> chosen) const {
    std::string text = joined(std::vector<std::string_view>(columns.begin(), columns.end()), ",") + '\n';
    for (const std::vector<Value>& row : chosen)
        text += stored_row(row, columns[1] == "parent" && !row[1].text.empty());
    return text;
}

std::vector<TableFile> Rules::as_files() const {
    std::vector<TableFile> files;
    files.reserve(resolved.size());
    for (const ResolvedTable& table : resolved)
        files.push_back({table.name, table.name + ".csv", table.as_csv(table.rows)});
    std::string list;
    for (const LoadedMod& mod : mods()) list += fmt::format("{}\t{}\n", mod.id, mod.version);
    if (!list.empty()) files.push_back({std::string(kModList), "", std::move(list)});
    return files;
}

tl::expected<Rules, Problems> load_rules(std::span<const TableFile> files, LoadedMods mods) {
    RuleSources sources{{}, std::move(mods)};
    for (const TableFile& file : files) {
        if (file.table == kModList)
            sources.mods = read_mod_list(file.text);
        else
            sources.files.push_back(file);
    }
    return Loader(std::move(sources)).load();
}

tl::expected<Rules, Problems> with_tables(const Rules& rules, std::span<const TableFile> more) {
    if (more.empty()) return rules;
    RuleSources sources = *rules.sources;
    sources.files.insert(sources.files.end(), more.begin(), more.end());
    return Loader(std::move(sources)).load();
}

std::string describe_mods(const LoadedMods& mods) {
    std::string text;
    for (const LoadedMod& mod : mods)
        text += fmt::format("{}{}{}{}", text.empty() ? "" : ", ", mod.id, mod.version.empty() ? "" : " ", mod.version);
    return text.empty() ? "no mods" : text;
}

std::vector<std::string_view> table_names() {
    const auto names = []<class... Defs>(const Table<Defs>&... /*tables*/) {
        return std::vector<std::string_view>{Defs::kTable..., Tuning::kTable};
    };
    return std::apply(names, Rules().tables());
}
std::string describe_problems(const Problems& problems) {
    std::string text;
    for (const Problem& problem : problems) text += fmt::format("{}{}", text.empty() ? "" : "\n", problem.text());
    return text;
}

}  // namespace gabion
