#include "sim/rules/csv.hpp"

#include <array>

namespace gabion {
namespace {

class CsvCursor {
public:
    CsvCursor(std::string_view text, char separator) : text_(text), ends_{separator, '\r', '\n'} {}

    [[nodiscard]] bool done() const { return text_.empty(); }
    [[nodiscard]] std::int32_t line() const { return line_; }

    /// Reads one cell; false if its quotation mark is never closed.
    bool read_cell(std::string& cell) {
        const std::size_t first = text_.find_first_not_of(' ');
        if (first != std::string_view::npos && text_[first] == '"') {
            text_.remove_prefix(first + 1);
            if (!read_quoted(cell)) return false;
        }
        const std::string_view rest = text_.substr(0, text_.find_first_of({ends_.data(), ends_.size()}));
        cell += rest;
        text_.remove_prefix(rest.size());
        return true;
    }

    /// Steps over what ended a cell; true if the record has another.
    bool next_cell() {
        if (done()) return false;
        if (text_.starts_with("\r\n")) text_.remove_prefix(1);
        return take() == ends_[0];
    }

private:
    char take() {
        const char letter = text_.front();
        text_.remove_prefix(1);
        if (letter == '\n' || (letter == '\r' && !text_.starts_with('\n'))) ++line_;
        return letter;
    }

    bool read_quoted(std::string& cell) {
        while (!done()) {
            const char letter = take();
            if (letter == '"' && !text_.starts_with('"')) return true;
            cell += letter == '"' ? take() : letter;
        }
        return false;
    }

    std::string_view text_;
    std::array<char, 3> ends_;
    std::int32_t line_ = 1;
};

}  // namespace

tl::expected<std::vector<CsvRecord>, Problem> parse_csv(std::string_view text, char separator) {
    std::vector<CsvRecord> records;
    CsvCursor cursor(text, separator);
    std::size_t cells_kept = 0;
    while (!cursor.done()) {
        CsvRecord record{cursor.line(), {}};
        std::size_t column = 0;
        do {
            const std::int32_t line = cursor.line();
            std::string cell;
            if (!cursor.read_cell(cell))
                return tl::unexpected(Problem{"", line, "", "a quotation mark opens a cell here and never closes"});
            ++column;
            if (trimmed(cell).empty()) continue;
            if (cells_kept + column > kMostCells)
                return tl::unexpected(
                    Problem{"", line, "", fmt::format("the table has more than {} cells", kMostCells)});
            record.cells.resize(column - 1);
            record.cells.push_back(std::move(cell));
        } while (cursor.next_cell());
        cells_kept += record.cells.size();
        if (!record.cells.empty()) records.push_back(std::move(record));
    }
    return records;
}

std::string csv_cell(std::string_view text) {
    if (text.find_first_of(",;|\t\"\r\n") == std::string_view::npos) return std::string(text);
    std::string cell = "\"";
    for (const char letter : text) cell += letter == '"' ? std::string_view("\"\"") : std::string_view(&letter, 1);
    return cell + '"';
}

bool looks_like_formula(std::string_view text) {
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos;
}

}  // namespace gabion
