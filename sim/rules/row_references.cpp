// The cells of a row that name other rows: one, or a list with counts.
#include <algorithm>
#include <charconv>
#include <ranges>

#include "sim/core/text.hpp"
#include "sim/rules/row_reader.hpp"

namespace gabion {
namespace {

constexpr std::size_t kNoSuchRow = Ref<void>::kNone;
constexpr std::size_t kLongestList = 8;
constexpr std::int32_t kMostOfAnEntry = 1000;

/// Such as `2 timber`. The count is empty if none is written, and 0 if it is out of range.
std::pair<std::optional<std::int32_t>, std::string> count_and_id(std::string_view part) {
    std::int32_t count = 0;
    const auto [rest, error] = std::from_chars(part.data(), part.data() + part.size(), count);
    std::string id(trimmed(part.substr(static_cast<std::size_t>(rest - part.data()))));
    if (rest == part.data()) return {std::nullopt, std::move(id)};
    return {error == std::errc() && count > 0 && count <= kMostOfAnEntry ? count : 0, std::move(id)};
}

}  // namespace

std::size_t RowReader::row_named(std::string_view column, std::string_view table, const std::string& id,
                                 const Cell* place) {
    const Sheet& sheet = sheets_.find(table)->second;
    if (const auto found = sheet.row_of.find(id); found != sheet.row_of.end()) return found->second;
    const SheetRow* holder = row_holding(column);
    if (place == nullptr || holder == nullptr || !holder->gives_way(*place) || !sheet.removed.contains(id))
        report(column, fmt::format("{} has no row {}{}", table, in_quotes(id), sheet.why_missing(id, problems_)),
               place);
    return kNoSuchRow;
}

std::size_t RowReader::refer(Column column, std::string_view table) {
    const std::optional<std::string> written = take(column, {.kind = Value::Kind::row, .table = table});
    const std::string id = lowered(written.value_or(""));
    values_.back().text = kNothing;
    if (!written || (column.fallback && (id.empty() || id == kNothing))) return kNoSuchRow;
    const std::size_t row = row_named(column.name, table, id, cell(column.name));
    if (row != kNoSuchRow) values_.back().text = id;
    return row;
}

bool RowReader::change_list(Column column, const Cell& layer, std::vector<ListEntry>& list) {
    const std::string text = lowered(layer.text);
    Change change = Change::replace;
    for (const std::string_view part : text == kNothing ? std::vector<std::string_view>() : split(text, '+')) {
        const auto [word, rest] = change_in(trimmed(part));
        const bool has_word = word == Change::plus || word == Change::minus;
        if (has_word) change = word;
        const auto [count, id] = count_and_id(has_word ? rest : trimmed(part));
        const auto entry = std::ranges::find(list, id, &ListEntry::id);
        if (count == 0 || (entry != list.end() && change == Change::replace) || list.size() > 2 * kLongestList)
            return false;
        if (change != Change::minus && entry == list.end()) {
            list.push_back({id, count.value_or(1), &layer});
        } else if (change != Change::minus) {
            entry->count += count.value_or(1);
        } else if (entry != list.end()) {
            entry->count -= count.value_or(entry->count);
        } else if (!layer.is_for_family) {
            std::vector<std::string_view> ids;
            ids.reserve(list.size());
            for (const ListEntry& each : list) ids.push_back(each.id);
            Problem problem = sheet_.problem(
                layer.origin, column.name,
                fmt::format("there is no {} in this list to take out{}", in_quotes(id), did_you_mean(id, ids)));
            problem.severity = Severity::warning;
            note(problems_, std::move(problem));
        }
        std::erase_if(list, [](const ListEntry& each) { return each.count <= 0; });
    }
    return true;
}

std::vector<RowReader::ListEntry> RowReader::reckon_list(Column column, const Sheet& named) {
    const auto change_of = [&](const Cell& layer) {
        return named.row_of.contains(lowered(layer.text)) ? Change::replace : change_in(layer.text).first;
    };
    std::vector<ListEntry> list;
    const std::vector<const Cell*> layers = layers_of(column);
    for (const Cell* layer : std::views::reverse(layers)) {
        if (change_of(*layer) == Change::replace) list.clear();
        if (change_of(*layer) == Change::times) {
            const Decimal factor = factor_in(column, *layer).value_or(Decimal{Decimal::kScale});
            for (ListEntry& entry : list)
                entry.count = std::max<std::int32_t>(1, static_cast<std::int32_t>(factor.scaled(entry.count)));
            if (factor == Decimal{}) list.clear();
        }
        const bool is_sound = change_of(*layer) == Change::times || change_list(column, *layer, list);
        if (is_sound && list.size() <= kLongestList &&
            std::ranges::all_of(list, [](const ListEntry& each) { return each.count <= kMostOfAnEntry; }))
            continue;
        report(column.name,
               fmt::format("expected up to {} different things, 1 to {} of each, found {}", kLongestList,
                           kMostOfAnEntry, in_quotes(layer->text)),
               layer);
        return {};
    }
    return list;
}

std::vector<std::pair<std::size_t, std::int32_t>> RowReader::list_amounts(Column column, std::string_view table) {
    std::vector<std::pair<std::size_t, std::int32_t>> list;
    std::string text;
    if (take(column, {.kind = Value::Kind::list, .table = table})) {
        for (const ListEntry& entry : reckon_list(column, sheets_.find(table)->second)) {
            const std::size_t row = row_named(column.name, table, entry.id, entry.added_by);
            if (row == kNoSuchRow) continue;
            list.emplace_back(row, entry.count);
            text += fmt::format("{}{}{}", text.empty() ? "" : " + ",
                                entry.count == 1 ? "" : fmt::format("{} ", entry.count), entry.id);
        }
    }
    // An empty list is spelt out, or a stored child would inherit its parent's when it is read back.
    values_.back().text = text.empty() ? kNothing : text;
    return list;
}

}  // namespace gabion
