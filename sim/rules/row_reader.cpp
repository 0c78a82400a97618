#include "sim/rules/row_reader.hpp"

#include <algorithm>
#include <charconv>

namespace gabion {
namespace {

constexpr std::size_t kNoRow = Ref<void>::kNone;
constexpr std::string_view kNothing = "none";

Decimal thousandths(std::int32_t count) { return {std::int64_t{count} * (Decimal::kScale / 1000)}; }
Decimal whole_number(std::int32_t count) { return {count * Decimal::kScale}; }
Decimal in_seconds(Tick time) { return {time.value * Decimal::kScale / kSecond.value}; }

/// Whether a comma could as well be marking thousands, as in 1,500.
bool could_group_thousands(std::string_view text) {
    const std::size_t comma = text.find(',');
    return comma >= 1 && comma <= 3 && text.size() == comma + 4 && text.front() != '0';
}

}  // namespace

const Cell* RowReader::cell(std::string_view column) const {
    const auto found = row_->cells.find(column);
    return found == row_->cells.end() ? nullptr : &found->second;
}

void RowReader::report(std::string_view column, std::string message) {
    faulty_ = true;
    const Cell& place = cell(column) != nullptr ? *cell(column) : row_->id;
    Problem problem{place.file, place.line, std::string(column), std::move(message)};
    // Children inherit their parent's bad cell; once is enough.
    constexpr std::size_t kMostProblems = 1000;
    if (problems_.size() < kMostProblems && std::find(problems_.begin(), problems_.end(), problem) == problems_.end()) {
        problems_.push_back(std::move(problem));
    }
}

void RowReader::require(bool holds, std::string_view column, std::string_view message) {
    if (row_ != nullptr && !faulty_ && !holds) report(column, std::string(message));
}

std::optional<std::string> RowReader::take(Column column, Value::Kind kind) {
    values_.push_back({std::string(column.name), kind, ""});
    if (row_ == nullptr) return std::nullopt;
    if (const Cell* filled = cell(column.name)) return filled->text;
    if (column.fallback) return std::string(*column.fallback);
    report(column.name, cat(in_quotes(row_->id.text), " needs a value for ", column.name));
    return std::nullopt;
}

std::string RowReader::text(Column column) {
    std::string words = take(column, Value::Kind::text).value_or("");
    std::erase(words, '\r');
    std::replace(words.begin(), words.end(), '\n', ' ');
    return values_.back().text = printable(words);
}

std::string RowReader::sprite(Column column) {
    std::string name = lowered(text(column));
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos) {
        report(column.name, cat(in_quotes(name), " is not a sprite's name: expected letters, digits, _ or -"));
    }
    return values_.back().text = name;
}

bool RowReader::flag(Column column) {
    const std::string word = lowered(take(column, Value::Kind::flag).value_or("no"));
    const bool yes = word == "yes" || word == "true" || word == "1";
    if (!yes && word != "no" && word != "false" && word != "0")
        report(column.name, cat(in_quotes(word), " is neither yes nor no"));
    values_.back().text = yes ? "yes" : "no";
    return yes;
}

Colour RowReader::colour(Column column) {
    const std::string code = lowered(take(column, Value::Kind::text).value_or("#000000"));
    values_.back().text = code;
    Colour colour;
    const char* end = code.data() + code.size();
    if (code.size() != 7 || code[0] != '#' || std::from_chars(code.data() + 1, end, colour.rgb, 16).ptr != end) {
        report(column.name, cat(in_quotes(code), " is not a colour such as #6b5038"));
    }
    return colour;
}

Decimal RowReader::number(Column column, Decimal least, Decimal most, bool whole) {
    const std::optional<std::string> written = take(column, Value::Kind::number);
    if (!written) return least;
    std::string digits = *written;
    if (column.name.ends_with("_pct") && digits.ends_with('%'))
        digits = std::string(trimmed(digits.substr(0, digits.size() - 1)));
    if (could_group_thousands(digits) && !cell(column.name)->decimal_comma) {
        report(column.name, cat(in_quotes(digits), " is ambiguous: write it with a decimal point, or with no comma"));
        return least;
    }
    std::replace(digits.begin(), digits.end(), ',', '.');
    const std::optional<Decimal> value = Decimal::parse(digits);
    if (!value || *value < least || *value > most || (whole && !value->is_whole())) {
        report(column.name, cat("expected a ", whole ? "whole " : "", "number from ", least.text(), " to ", most.text(),
                                ", found ", in_quotes(*written)));
        return least;
    }
    values_.back().text = value->text();
    return *value;
}

std::int32_t RowReader::count(Column column, std::int32_t least, std::int32_t most) {
    return static_cast<std::int32_t>(number(column, whole_number(least), whole_number(most), true).scaled(1));
}

Health RowReader::health(Column column, std::int32_t least) { return {count(column, least, 100'000)}; }

Millimetres RowReader::metres(Column column, Millimetres least, Millimetres most) {
    return number(column, thousandths(least.value), thousandths(most.value), false).as_metres();
}

Speed RowReader::speed(Column column, Speed least, Speed most) {
    return {metres(column, {least.value}, {most.value}).value};
}

Watts RowReader::kilowatts(Column column, Watts least, Watts most) {
    return {metres(column, {least.value}, {most.value}).value};
}

Tick RowReader::seconds(Column column, Tick least, Tick most) {
    return number(column, in_seconds(least), in_seconds(most), false).as_seconds();
}

Fixed RowReader::percent(Column column, std::int32_t least, std::int32_t most) {
    return number(column, whole_number(least), whole_number(most), false).as_percent();
}

std::size_t RowReader::choose(Column column, std::span<const std::string_view> names) {
    const std::string word = lowered(take(column, Value::Kind::text).value_or(std::string(names.front())));
    values_.back().text = word;
    const auto found = std::find(names.begin(), names.end(), word);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    report(column.name, cat("expected one of ", joined(names, ", "), ", found ", in_quotes(word)));
    return 0;
}

std::size_t RowReader::row_named(std::string_view column, std::string_view table, const std::string& id) {
    const Sheet& sheet = sheets_.find(table)->second;
    if (const auto found = sheet.row_of.find(id); found != sheet.row_of.end()) return found->second;
    std::vector<std::string_view> ids;
    ids.reserve(sheet.rows.size());
    for (const SheetRow& row : sheet.rows) ids.push_back(row.id.text);
    report(column, cat(table, " has no row ", in_quotes(id), did_you_mean(id, ids)));
    return kNoRow;
}

std::size_t RowReader::refer(Column column, std::string_view table) {
    const std::optional<std::string> written = take(column, Value::Kind::text);
    const std::string id = lowered(written.value_or(""));
    values_.back().text = kNothing;
    if (!written || (column.fallback && (id.empty() || id == kNothing))) return kNoRow;
    values_.back().text = id;
    return row_named(column.name, table, id);
}

std::vector<std::pair<std::size_t, std::int32_t>> RowReader::list_amounts(Column column, std::string_view table) {
    constexpr std::size_t kLongestList = 8;
    constexpr std::int32_t kLargestCount = 1000;
    const std::string written = lowered(take(column, Value::Kind::text).value_or(""));
    std::vector<std::pair<std::size_t, std::int32_t>> list;
    if (written.empty() || written == kNothing) {
        // Spelt out, or a stored child would inherit its parent's list when it is read back.
        values_.back().text = kNothing;
        return list;
    }
    for (std::string_view part : split(written, '+')) {
        part = trimmed(part);
        std::int32_t number = 1;
        const char* rest = std::from_chars(part.data(), part.data() + part.size(), number).ptr;
        const std::string id(trimmed(part.substr(static_cast<std::size_t>(rest - part.data()))));
        const std::size_t row = row_named(column.name, table, id);
        const bool repeated =
            std::any_of(list.begin(), list.end(), [&](const auto& entry) { return entry.first == row; });
        if (number < 1 || number > kLargestCount || repeated || list.size() == kLongestList) {
            report(column.name, cat("expected up to ", kLongestList, " different things, 1 to ", kLargestCount,
                                    " of each, found ", in_quotes(written)));
            break;
        }
        values_.back().text += cat(list.empty() ? "" : " + ", number == 1 ? "" : cat(number, ' '), id);
        list.emplace_back(row, number);
    }
    return list;
}

}  // namespace gabion
