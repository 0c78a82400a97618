#include "sim/rules/row_reader.hpp"

#include <algorithm>
#include <charconv>
#include <ranges>

#include <fmt/ranges.h>

#include "sim/rules/tuning.hpp"

namespace gabion {
namespace {

Decimal thousandths(std::int32_t count) { return {std::int64_t{count} * (Decimal::kScale / 1000)}; }
Decimal whole_number(std::int32_t count) { return {count * Decimal::kScale}; }
Decimal in_seconds(Tick time) { return {time.value * Decimal::kScale / kSecond.value}; }

/// Whether a number such as 1.500 could mean either 1500 or one and a half, in that file and that column.
/// `is_too_large` says that the column could not take the first.
bool is_ambiguous(char mark, DecimalMark of_file, bool wants_whole, bool is_too_large) {
    switch (of_file) {
        case DecimalMark::point: return mark != '.';
        case DecimalMark::comma: return mark != ',';
        case DecimalMark::likely_point: return mark != '.' || wants_whole;
        case DecimalMark::likely_comma: return mark != ',' || wants_whole || !is_too_large;
        case DecimalMark::unknown: break;
    }
    return true;
}

/// For a cell such as +20 or -20%, the spellings that it may have been meant as.
std::string unsigned_spellings(std::string_view number, Decimal size) {
    const bool adds = number.starts_with('+');
    const std::string change = fmt::format("\"{}{}\"", adds ? "plus " : "minus ", size.text());
    if (!number.ends_with('%'))
        return adds ? fmt::format("\"{}\" to set it, or {} to add to it", size.text(), change) : change;
    const Decimal factor{Decimal::kScale + (adds ? size.millionths : -size.millionths) / 100};
    return fmt::format("\"times {}\" to scale it, or {} to change it by that much", factor.text(), change);
}

/// Takes either decimal mark, and a typographic minus.
std::optional<Decimal> parse_number(std::string_view number) {
    constexpr std::string_view kMinus = "−";
    std::string digits(number);
    std::replace(digits.begin(), digits.end(), ',', '.');
    if (digits.starts_with(kMinus)) digits.replace(0, kMinus.size(), "-");
    return Decimal::parse(digits);
}

std::string_view without_percent(std::string_view number) {
    return number.ends_with('%') ? trimmed(number.substr(0, number.size() - 1)) : number;
}
/// For a number such as 1 500, what to say of the mark in it. Otherwise nothing.
std::string grouping_in(std::string_view number) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kSeparators{{{" ", "a space"},
                                                                                        {"\u00a0", "a no-break space"},
                                                                                        {"\u202f", "a narrow space"},
                                                                                        {"\u2009", "a thin space"},
                                                                                        {"'", "an apostrophe"},
                                                                                        {"\u2019", "an apostrophe"},
                                                                                        {"_", "an underscore"}}};
    for (const auto& [mark, name] : kSeparators) {
        std::string plain(number);
        for (std::size_t at = plain.find(mark); at != std::string::npos; at = plain.find(mark))
            plain.erase(at, mark.size());
        if (plain != number && parse_number(plain))
            return fmt::format(", which has {} as a thousands separator; write {}", name, plain);
    }
    return {};
}

Decimal changed(Decimal value, Change change, Decimal by) {
    // Far beyond any column's range, and far within 64 bits.
    constexpr std::int64_t kVast = 2'000'000'000 * Decimal::kScale;
    if (change == Change::replace) return by;
    if (change != Change::times)
        return {
            std::clamp(value.millionths + (change == Change::plus ? by.millionths : -by.millionths), -kVast, kVast)};
    const std::int64_t factor = std::clamp(by.millionths, -1000 * Decimal::kScale, 1000 * Decimal::kScale);
    return {std::clamp(
        value.millionths / Decimal::kScale * factor + value.millionths % Decimal::kScale * factor / Decimal::kScale,
        -kVast, kVast)};
}

/// Why a plain number's sign cannot stand: a plus is ambiguous, and a minus is where nothing may be below zero.
std::optional<std::string> fault_of_sign(std::string_view cell, std::string_view number, const Schema& range,
                                         std::string_view expected) {
    const bool has_plus = number.starts_with('+');
    if (!has_plus && (!number.starts_with('-') || range.least < Decimal{})) return std::nullopt;
    const std::optional<Decimal> size = parse_number(without_percent(number.substr(1)));
    if (!size || *size <= Decimal{}) return std::nullopt;
    return fmt::format("{}{}. Write {}", in_quotes(cell),
                       has_plus ? " is ambiguous" : fmt::format(" is out of range: {}", expected),
                       unsigned_spellings(number, *size));
}

}  // namespace

const SheetRow* RowReader::row_holding(std::string_view column) const {
    if (row_ == nullptr || sheet_.name != "tuning") return row_;
    // Tuning has a row for each number, and is read as one row turned on its side.
    const auto found = sheet_.row_of.find(column);
    return found == sheet_.row_of.end() ? nullptr : &sheet_.rows[found->second];
}

const Cell* RowReader::cell(std::string_view column) const {
    const SheetRow* row = row_holding(column);
    return row == nullptr ? nullptr : sheet_.find(*row, row == row_ ? column : "value");
}

void RowReader::report_missing(std::string_view column) {
    if (sheet_.name == "tuning") return report(column, "this number needs a value");
    faulty_ = true;
    if (row_->is_orphan || std::exchange(has_reported_missing_, true)) return;
    std::vector<std::string_view> missing = sheet_.needed_columns;
    std::erase_if(missing,
                  [&](std::string_view each) { return cell(each) != nullptr && lowered(cell(each)->text) != kClear; });
    std::vector<std::string_view> earlier;
    for (const SheetRow& other : sheet_.rows) {
        if (other.origin.file >= row_->origin.file || problems_.size() > 100) break;
        earlier.push_back(other.id);
    }
    const std::string hint = row_->removal.line > 0
                                 ? fmt::format(", since {} removed the earlier row", sheet_.place_of(row_->removal))
                             : cell("parent") == nullptr ? did_you_mean(row_->id, earlier)
                                                         : "";
    report(column, fmt::format("{} needs a value for {}{}", in_quotes(row_->id), fmt::join(missing, ", "), hint));
}

void RowReader::report(std::string_view column, const std::string& message, const Cell* place) {
    if (row_ == nullptr) return;
    faulty_ = true;
    if (place == nullptr) place = cell(column);
    const Origin origin = place != nullptr ? place->origin : row_->origin;
    note(problems_, sheet_.name == "tuning" ? sheet_.problem(origin, "value", fmt::format("{}: {}", column, message))
                                            : sheet_.problem(origin, column, message));
}

void RowReader::require(bool holds, std::string_view column, std::string_view message) {
    if (!faulty_ && !holds) report(column, std::string(message));
}

std::optional<std::string> RowReader::take(Column column, Schema schema) {
    const Cell* filled = cell(column.name);
    values_.push_back({schema.kind, "", filled != nullptr ? filled->origin : Origin{}});
    if (row_ == nullptr) {
        schema.column = column;
        schema_.push_back(schema);
        return std::nullopt;
    }
    if (filled != nullptr && lowered(filled->text) != kClear) return filled->text;
    if (column.fallback) return std::string(*column.fallback);
    report_missing(column.name);
    return std::nullopt;
}

std::string RowReader::text(Column column, Value::Kind kind) {
    constexpr std::size_t kLongestText = 2000;
    std::string words = take(column, {kind}).value_or("");
    // An export puts an apostrophe before whatever a spreadsheet would take for a formula.
    if (words.starts_with('\'') && looks_like_formula(words)) words.erase(0, 1);
    std::erase(words, '\r');
    std::replace(words.begin(), words.end(), '\n', ' ');
    if (words.size() > kLongestText)
        report(column.name, fmt::format("expected at most {} bytes of text, found {}", kLongestText, words.size()));
    return values_.back().text = trimmed(printable(shortened(words, kLongestText)));
}

std::string RowReader::art_name(Column column, Value::Kind kind, std::string_view noun, std::string_view extension) {
    const std::string name = lowered(text(column, kind));
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos)
        report(column.name, fmt::format("{} is not a {}'s name: expected letters, digits, _ or -, with no {}",
                                        in_quotes(name), noun, extension));
    return values_.back().text = name;
}

bool RowReader::flag(Column column) {
    const std::string word = take(column, {Value::Kind::flag}).value_or("no");
    const std::optional<bool> yes = yes_or_no(word);
    if (!yes) report(column.name, fmt::format("expected yes or no, found {}", in_quotes(word)));
    values_.back().text = yes == true ? "yes" : "no";
    return yes == true;
}

Colour RowReader::colour(Column column) {
    const std::string code = lowered(take(column, {Value::Kind::colour}).value_or("#000000"));
    values_.back().text = code;
    Colour colour;
    const char* end = code.data() + code.size();
    if (code.size() != 7 || code[0] != '#' || std::from_chars(code.data() + 1, end, colour.rgb, 16).ptr != end)
        report(column.name, fmt::format("expected a colour such as #6b5038, found {}", in_quotes(code)));
    return colour;
}

std::vector<const Cell*> RowReader::layers_of(Column column) const {
    std::vector<const Cell*> layers;
    for (const Cell* each = cell(column.name); each != nullptr && lowered(each->text) != kClear;
         each = sheet_.at(each->covers)) {
        layers.push_back(each);
        if (each->reckoned || change_in(each->text).first == Change::replace) break;
    }
    return layers;
}

std::optional<Decimal> RowReader::reckon(Column column, const Schema& range, std::string_view expected) {
    const std::vector<const Cell*> layers = layers_of(column);
    std::optional<Decimal> value = Decimal::parse(column.fallback.value_or(""));
    for (const Cell* each : std::views::reverse(layers)) {
        const Cell& layer = *each;
        if (layer.reckoned) {
            value = layer.reckoned;
            continue;
        }
        auto [change, number] = change_in(layer.text);
        if (change == Change::replace) {
            if (const auto fault = fault_of_sign(layer.text, number, range, expected)) {
                report(column.name, *fault, &layer);
                return std::nullopt;
            }
        }
        const bool in_percent = number.ends_with('%') && (change == Change::times || column.name.ends_with("_pct"));
        if (in_percent) number = without_percent(number);
        std::optional<Decimal> by = parse_number(number);
        for (const char mark : {',', '.'}) {
            if (!by || !could_group_thousands(number, mark)) continue;
            const Decimal as_thousands = changed(value.value_or(Decimal{}), change, {by->millionths * 1000});
            const bool is_too_large = as_thousands > range.most || as_thousands < range.least;
            if (!is_ambiguous(mark, layer.mark, range.whole && change != Change::times, is_too_large)) continue;
            report(column.name,
                   fmt::format("{} is ambiguous: the {} could mark thousands or decimals. Write thousands with no "
                               "mark, and a fraction with more or fewer than three places",
                               in_quotes(layer.text), mark == ',' ? "comma" : "point"),
                   &layer);
            return std::nullopt;
        }
        if (!by || (change != Change::replace && !value)) {
            report(
                column.name,
                by ? fmt::format("{} has no inherited value to change", in_quotes(layer.text))
                   : fmt::format("{}, found {}{}", expected, in_quotes(layer.text), grouping_in(shortened(number, 40))),
                &layer);
            return std::nullopt;
        }
        if (in_percent && change == Change::times) by->millionths /= 100;
        value = layer.reckoned = changed(value.value_or(Decimal{}), change, *by);
    }
    return value;
}

Decimal RowReader::number(Column column, Decimal least, Decimal most, bool whole) {
    const Schema range{Value::Kind::number, least, most, whole};
    const std::optional<std::string> written = take(column, range);
    if (!written) return least;
    const auto in_range = [&](Decimal value) {
        return value >= least && value <= most && (!whole || value.is_whole());
    };
    std::optional<Decimal> value = Decimal::parse(*written);
    if (!value || !in_range(*value) || could_group_thousands(*written, '.') || written->starts_with('+')) {
        const std::string expected =
            fmt::format("expected a {}number from {} to {}", whole ? "whole " : "", least.text(), most.text());
        const bool is_relative = change_in(*written).first != Change::replace;
        value = reckon(column, range, expected);
        if (value && whole && is_relative) value = Decimal{value->scaled(1) * Decimal::kScale};
        if (value && !in_range(*value))
            report(column.name, fmt::format("{}, found {}{}", expected, in_quotes(*written),
                                            is_relative ? ", which makes " + value->text() : ""));
        if (!value || !in_range(*value)) return least;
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
    const std::string word =
        lowered(take(column, {.kind = Value::Kind::choice, .choices = names}).value_or(std::string(names.front())));
    values_.back().text = word;
    const auto found = std::find(names.begin(), names.end(), word);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    report(column.name, fmt::format("expected one of {}, found {}{}", joined(names, ", "), in_quotes(word),
                                    did_you_mean(word, names)));
    return 0;
}

std::optional<Decimal> RowReader::factor_in(Column column, const Cell& layer) {
    const std::string_view number = change_in(layer.text).second;
    std::optional<Decimal> factor = parse_number(without_percent(number));
    if (factor && number.ends_with('%')) factor->millionths /= 100;
    if (factor && *factor >= Decimal{} && *factor <= whole_number(1000)) return factor;
    report(column.name, fmt::format("expected times and a number from 0 to 1000, found {}", in_quotes(layer.text)),
           &layer);
    return std::nullopt;
}

}  // namespace gabion
