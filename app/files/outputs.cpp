#include "app/files/outputs.hpp"

#include "app/files/picture.hpp"
#include "sim/persist/container.hpp"

namespace gabion::files {
namespace {

bool is_of_kind(std::string_view start, OutputKind kind) {
    switch (kind) {
        case OutputKind::save: return persist::kind_of(start) == persist::FileKind::save;
        case OutputKind::replay: return persist::kind_of(start) == persist::FileKind::replay;
        case OutputKind::picture: return start.starts_with(kPngSignature);
        case OutputKind::invite: return start.starts_with("gabion-invite-") || start.starts_with("gabion-reply-");
        case OutputKind::zip: return start.starts_with("PK");
    }
    return false;
}

std::string_view noun_for(OutputKind kind) {
    switch (kind) {
        case OutputKind::save: return "a save";
        case OutputKind::replay: return "a replay";
        case OutputKind::picture: return "a PNG";
        case OutputKind::invite: return "an invite or a reply";
        case OutputKind::zip: return "a zip";
    }
    return {};
}

}  // namespace

Status check_output(const Path& path, OutputKind kind) {
    if (path.empty()) return {};
    GABION_TRY(check_writable(path));
    std::error_code error;
    const bool is_empty = !std::filesystem::exists(path, error) || std::filesystem::file_size(path, error) == 0;
    if (is_empty || is_of_kind(first_bytes(path, persist::Header::kSize), kind)) return {};
    return fail("writing {} would replace a file that is not {}; choose another name, or remove that file", shown(path),
                noun_for(kind));
}

Status write_output(const Path& path, OutputKind kind, std::string_view bytes) {
    GABION_TRY(check_output(path, kind));
    return write_file(path, bytes);
}

}  // namespace gabion::files
