#include "sim/rules/rules.hpp"

#include <algorithm>

#include "sim/core/hash.hpp"
#include "sim/rules/csv.hpp"

namespace gabion {
namespace {

/// A voxel has nine bits for its material, and each gait costs a route map.
constexpr std::size_t kMostMaterials = 500;
constexpr std::size_t kMostGaits = 8;

template <class Def>
void read_definition(Def& def, RowReader& row) {
    row.text({"parent", ""});
    def.name = row.text({"name", ""});
    def.read(row);
}

std::vector<std::string> columns_read(const RowReader& reader) {
    std::vector<std::string> columns;
    columns.reserve(reader.values().size());
    for (const Value& value : reader.values()) columns.push_back(value.column);
    return columns;
}

std::vector<std::string_view> views_of(const std::vector<std::string>& words) { return {words.begin(), words.end()}; }

class Loader {
public:
    explicit Loader(std::span<const TableFile> files) : files_(files) {}

    tl::expected<Rules, Problems> load() {
        std::apply([&](auto&... table) { (gather(table), ...); }, rules_.tables());
        gather_sheet(Tuning::kTable, {"id", "value"});
        check_table_names();
        std::apply([&](auto&... table) { (read(table), ...); }, rules_.tables());
        read_tuning();
        check_size(MaterialDef::kTable, kMostMaterials);
        check_size(GaitDef::kTable, kMostGaits);
        if (problems_.empty()) assign_stances();
        if (problems_.empty()) check_map_structures();
        if (!problems_.empty()) return tl::unexpected(std::move(problems_));
        for (const TableFile& file : rules_.as_files()) rules_.fingerprint = hash_bytes(file.text, rules_.fingerprint);
        return std::move(rules_);
    }

private:
    void gather_sheet(std::string_view table, std::vector<std::string> columns) {
        Sheet& sheet = sheets_[std::string(table)];
        for (const TableFile& file : files_) {
            if (file.table == table) sheet.lay_over(file, views_of(columns), problems_);
        }
        sheet.inherit(problems_);
        rules_.resolved.push_back({std::string(table), std::move(columns), {}});
    }

    template <class Def>
    void gather(const Table<Def>& /*table*/) {
        Def def;
        RowReader lister(sheets_, nullptr, problems_);
        lister.text({"id"});
        read_definition(def, lister);
        gather_sheet(Def::kTable, columns_read(lister));
    }

    ResolvedTable& resolved(std::string_view table) {
        return *std::find_if(rules_.resolved.begin(), rules_.resolved.end(),
                             [&](const ResolvedTable& each) { return each.name == table; });
    }

    [[nodiscard]] const Sheet& sheet(std::string_view table) const { return sheets_.find(table)->second; }

    template <class Def>
    void read(Table<Def>& table) {
        for (const SheetRow& row : sheet(Def::kTable).rows) {
            Def& def = table.rows.emplace_back();
            RowReader reader(sheets_, &row, problems_);
            def.id = reader.text({"id", row.id.text});
            read_definition(def, reader);
            if (def.name.empty()) def.name = def.id;
            resolved(Def::kTable).rows.push_back(reader.values());
        }
    }

    /// Tuning has a row for each number, so it is read as one row turned on its side.
    void read_tuning() {
        RowReader lister(sheets_, nullptr, problems_);
        Tuning{}.read(lister);
        const std::vector<std::string> known = columns_read(lister);
        SheetRow turned{{"tuning", "tuning.csv", 0, false}, {}};
        for (const SheetRow& row : sheet(Tuning::kTable).rows) {
            if (std::find(known.begin(), known.end(), row.id.text) == known.end()) {
                problems_.push_back({row.id.file, row.id.line, "id",
                                     cat("there is no tuning number ", in_quotes(row.id.text),
                                         did_you_mean(row.id.text, views_of(known)))});
            } else if (row.cells.contains("value")) {
                turned.cells[row.id.text] = row.cells.at("value");
            }
        }
        Problems found;
        RowReader reader(sheets_, &turned, found);
        rules_.tuning.read(reader);
        for (const Problem& problem : found)
            problems_.push_back({problem.file, problem.line, "value", cat(problem.column, ": ", problem.message)});
        for (const Value& value : reader.values()) {
            resolved(Tuning::kTable)
                .rows.push_back({{"id", Value::Kind::text, value.column}, {"value", value.kind, value.text}});
        }
    }

    void check_table_names() {
        std::vector<std::string_view> names;
        for (const auto& entry : sheets_) names.push_back(entry.first);
        for (const TableFile& file : files_) {
            if (sheets_.contains(file.table)) continue;
            problems_.push_back(
                {file.file, 0, "", cat("there is no table ", in_quotes(file.table), did_you_mean(file.table, names))});
        }
    }

    void report(std::string_view table, std::size_t row, const std::string& column, std::string message) {
        const SheetRow& found = sheet(table).rows[row];
        const Cell& cell = found.cells.contains(column) ? found.cells.at(column) : found.id;
        problems_.push_back({cell.file, cell.line, column, std::move(message)});
    }

    void check_size(std::string_view table, std::size_t most) {
        if (sheet(table).rows.size() > most) report(table, most, "id", cat(table, " may have at most ", most, " rows"));
    }

    void assign_stances() {
        for (const StanceDef& def : rules_.stances.rows) {
            Ref<StanceDef>& row = rules_.stance_rows[static_cast<std::size_t>(def.stance)];
            if (row)
                report(StanceDef::kTable, rules_.stances.ref(def).value, "stance",
                       cat("another row is already ", name_of(def.stance)));
            row = rules_.stances.ref(def);
        }
        for (const Stance stance : kStances) {
            if (!rules_.stance_rows[static_cast<std::size_t>(stance)]) {
                problems_.push_back({"stances.csv", 0, "stance", cat("no row is ", name_of(stance))});
            }
        }
    }

    void check_map_structures() {
        for (const MapDef& map : rules_.maps.rows) {
            for (const auto& [column, kind] :
                 {std::pair{"tree", map.tree}, {"thicket", map.thicket}, {"ruin", map.ruin}}) {
                if (rules_[kind].slot == Slot::structure) continue;
                report(MapDef::kTable, rules_.maps.ref(map).value, column,
                       cat(in_quotes(rules_[kind].id), " does not use the structure slot"));
            }
        }
    }

    std::span<const TableFile> files_;
    Sheets sheets_;
    Problems problems_;
    Rules rules_;
};

}  // namespace

std::vector<TableFile> Rules::as_files() const {
    std::vector<TableFile> files;
    for (const ResolvedTable& table : resolved) {
        std::string text = joined(views_of(table.columns), ",") + '\n';
        for (const std::vector<Value>& row : table.rows) {
            for (const Value& value : row) text += csv_cell(value.text) + (&value == &row.back() ? '\n' : ',');
        }
        files.push_back({table.name, table.name + ".csv", std::move(text)});
    }
    return files;
}

tl::expected<Rules, Problems> load_rules(std::span<const TableFile> files) { return Loader(files).load(); }

std::string describe(const Problems& problems) {
    std::string text;
    for (const Problem& problem : problems) text += cat(text.empty() ? "" : "\n", problem.text());
    return text;
}

}  // namespace gabion
