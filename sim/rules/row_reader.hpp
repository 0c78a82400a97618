// Turns the cells of one row into typed values.
//
// Each call names a column with its range and default, so the function that reads a definition is also its schema:
// run on no row, it lists the columns.
#pragma once

#include <map>
#include <span>
#include <string>

#include "sim/core/decimal.hpp"
#include "sim/rules/sheet.hpp"
#include "sim/rules/table.hpp"

namespace gabion {

using Sheets = std::map<std::string, Sheet, std::less<>>;

constexpr std::nullopt_t kNeeded = std::nullopt;
/// An empty list or reference.
constexpr std::string_view kNothing = "none";

struct Column {
    std::string_view name;
    /// What an empty cell means. With none, the cell must be filled.
    std::optional<std::string_view> fallback = std::nullopt;
    /// For the column reference.
    std::string_view help{};
};

/// A cell in its one plain spelling.
struct Value {
    enum class Kind : std::uint8_t { text, number, flag, colour, sprite, model, choice, row, list };
    Kind kind = Kind::text;
    std::string text;
    Origin origin;
};

/// What a column takes.
struct Schema {
    Value::Kind kind = Value::Kind::text;
    Decimal least{};
    Decimal most{};
    bool whole = false;
    std::span<const std::string_view> choices{};
    /// That it refers to.
    std::string_view table{};
    Column column{};
};

class RowReader {
public:
    /// `row` is null to list the columns.
    RowReader(const Sheets& sheets, const Sheet& sheet, const SheetRow* row, Problems& problems)
        : sheets_(sheets), sheet_(sheet), row_(row), problems_(problems) {}

    std::string text(Column column, Value::Kind kind = Value::Kind::text);
    /// The name of a sprite: it can never be a path.
    std::string sprite(Column column) { return art_name(column, Value::Kind::sprite, "sprite", ".png"); }
    /// The column that names a row's model, in the same way.
    std::string model() {
        return art_name({"model", "", "Its look in the world; if empty, the model named as its sprite is"},
                        Value::Kind::model, "model", ".toml");
    }
    bool flag(Column column);
    Colour colour(Column column);
    std::int32_t count(Column column, std::int32_t least, std::int32_t most);
    Health health(Column column, std::int32_t least);
    Millimetres metres(Column column, Millimetres least, Millimetres most);
    Speed speed(Column column, Speed least, Speed most);
    Watts kilowatts(Column column, Watts least, Watts most);
    Tick seconds(Column column, Tick least, Tick most);
    Fixed percent(Column column, std::int32_t least, std::int32_t most);

    template <class Enum>
    Enum choice(Column column) {
        return static_cast<Enum>(choose(column, kNamesOf<Enum>));
    }

    template <class Def>
    Ref<Def> ref(Column column) {
        return Ref<Def>::at(refer(column, Def::kTable));
    }

    /// A list such as `2 timber + earth`.
    template <class Def>
    std::vector<Amount<Def>> amounts(Column column) {
        std::vector<Amount<Def>> list;
        for (const auto& [row, number] : list_amounts(column, Def::kTable)) list.push_back({Ref<Def>::at(row), number});
        return list;
    }

    /// Reports a cell that does not agree with the others of its row.
    void require(bool holds, std::string_view column, std::string_view message);

    [[nodiscard]] std::vector<Value> take_values() { return std::move(values_); }
    [[nodiscard]] const std::vector<Schema>& schema() const { return schema_; }

private:
    struct ListEntry {
        std::string id;
        std::int32_t count = 0;
        const Cell* added_by = nullptr;
    };

    std::optional<std::string> take(Column column, Schema schema);
    /// Once for a row, naming all the columns that it lacks.
    void report_missing(std::string_view column);
    std::string art_name(Column column, Value::Kind kind, std::string_view noun, std::string_view extension);
    /// The cell and those that it covers, down to the first whose value does not depend on the rest.
    [[nodiscard]] std::vector<const Cell*> layers_of(Column column) const;
    /// Works up from the last plain number under the cell, through all that scale it or add to it.
    std::optional<Decimal> reckon(Column column, const Schema& range, std::string_view expected);
    Decimal number(Column column, Decimal least, Decimal most, bool whole);
    std::size_t choose(Column column, std::span<const std::string_view> names);

    std::size_t refer(Column column, std::string_view table);
    /// `place` is the cell that names it.
    std::size_t row_named(std::string_view column, std::string_view table, const std::string& id, const Cell* place);
    /// Of a cell such as `times 1.5`.
    std::optional<Decimal> factor_in(Column column, const Cell& layer);
    /// Adds the cell's entries, and takes out those after a `minus`. False if it is not a list.
    bool change_list(Column column, const Cell& layer, std::vector<ListEntry>& list);
    /// As `reckon`, for a list of rows of that sheet.
    std::vector<ListEntry> reckon_list(Column column, const Sheet& named);
    std::vector<std::pair<std::size_t, std::int32_t>> list_amounts(Column column, std::string_view table);
    [[nodiscard]] const SheetRow* row_holding(std::string_view column) const;
    [[nodiscard]] const Cell* cell(std::string_view column) const;
    void report(std::string_view column, const std::string& message, const Cell* place = nullptr);

    const Sheets& sheets_;
    const Sheet& sheet_;
    const SheetRow* row_;
    Problems& problems_;
    std::vector<Value> values_;
    std::vector<Schema> schema_;
    bool faulty_ = false;
    bool has_reported_missing_ = false;
};

}  // namespace gabion
