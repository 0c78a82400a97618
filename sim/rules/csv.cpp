#include "sim/rules/csv.hpp"

#include <array>

namespace gabion {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return static_cast<char32_t>(big_endian ? first * 256 + second : second * 256 + first);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t letter = unit(at);
        if ((letter & 0xfc00U) == 0xd800 && at + 3 < bytes.size() && (unit(at + 2) & 0xfc00U) == 0xdc00) {
            at += 2;
            letter = 0x10000 + ((letter & 0x3ffU) << 10U) + (unit(at) & 0x3ffU);
        }
        append_utf8(text, (letter & ~0x7ffU) == 0xd800 ? U'\ufffd' : letter);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u32string_view kFrom128 = U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        append_utf8(text, code >= 128 && code < 160 ? kFrom128[code - 128] : code);
    }
    return text;
}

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

std::string decode_text(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe")) return from_utf16(bytes.substr(2), false);
    if (bytes.starts_with("\xfe\xff")) return from_utf16(bytes.substr(2), true);
    // With no mark, UTF-16 still shows in its first letter.
    if (bytes.size() >= 4 && (bytes[0] == '\0') != (bytes[1] == '\0')) return from_utf16(bytes, bytes[0] == '\0');
    if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
    return is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

tl::expected<std::vector<CsvRecord>, Problem> parse_csv(std::string_view text, char separator) {
    std::vector<CsvRecord> records;
    CsvCursor cursor(text, separator);
    while (!cursor.done()) {
        CsvRecord& record = records.emplace_back(CsvRecord{cursor.line(), {}});
        do {
            const std::int32_t line = cursor.line();
            if (!cursor.read_cell(record.cells.emplace_back())) {
                return tl::unexpected(Problem{"", line, "", "a quotation mark opens a cell here and never closes"});
            }
        } while (cursor.next_cell());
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
