// Appends a game's recording to its file. Nothing on disk is touched until the first bytes come.
#pragma once

#include <optional>

#include "app/files/disk.hpp"

namespace gabion::runner {

class ReplayWriter {
public:
    /// With no path the replay gets a new file among the player's, named for `subject`.
    ReplayWriter(files::Path path, std::string subject) : path_(std::move(path)), subject_(std::move(subject)) {}

    [[nodiscard]] Status append(std::string_view bytes);
    /// Empty until the first bytes have come, unless one was given.
    [[nodiscard]] const files::Path& path() const { return path_; }

private:
    files::Path path_;
    std::string subject_;
    std::optional<files::AppendedFile> file_;
};

}  // namespace gabion::runner
