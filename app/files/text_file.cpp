#include "app/files/text_file.hpp"

#include <utf8cpp/utf8.h>
#include <utf8proc.h>

namespace gabion::files {

std::string composed(std::string_view text) {
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
    return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

tl::expected<std::string, Problem> decode_text(std::string_view bytes, const std::string& name) {
    if (utf8::starts_with_bom(bytes.begin(), bytes.end())) bytes.remove_prefix(sizeof utf8::bom);
    // UTF-16 with no mark can pass for UTF-8, but for its zero bytes.
    const std::string_view before_zero = bytes.substr(0, bytes.find('\0'));
    const auto* const fault = utf8::find_invalid(before_zero.begin(), before_zero.end());
    if (fault == bytes.end()) return composed(bytes);
    const auto line = static_cast<std::int32_t>(1 + std::count(bytes.begin(), fault, '\n'));
    return tl::unexpected(
        Problem{name, line, "",
                "this is not UTF-8 text. In a spreadsheet, save it as \"CSV UTF-8\" (in LibreOffice, as "
                "Text CSV with the character set UTF-8); in a text editor, choose the encoding UTF-8"});
}

Result<std::string> read_text(const Path& path, std::size_t largest) {
    const auto bytes = read_file(path, largest);
    GABION_TRY(bytes);
    return decode_text(*bytes, shown(path)).map_error(&Problem::text);
}

Result<std::string> read_password(const Path& path) {
    if (path.empty()) return std::string();
    const auto text = read_text(path, kLargestSmallFile);
    GABION_TRY(text);
    std::string line = text->substr(0, text->find_first_of("\r\n"));
    if (line.empty()) return fail("the first line of {} is empty, and should be the password", shown(path));
    if (line.size() > kLongestPassword)
        return fail("the password in {} is longer than the limit of {} bytes", shown(path), kLongestPassword);
    return line;
}

}  // namespace gabion::files
