// Appends a game's recording to its file. Nothing on disk is touched until the first bytes come.
#pragma once

#include <optional>

#include "app/files/continued_replay.hpp"
#include "app/files/disk.hpp"

namespace gabion::runner {

class ReplayWriter {
public:
    /// With no path the replay gets a new file among the player's, named for `subject`.
    ReplayWriter(files::Path path, std::string subject) : path_(std::move(path)), subject_(std::move(subject)) {}

    /// The bytes to come begin with that replay, up to that position. They take its place if nothing was played after.
    void continue_from(files::Path earlier, persist::RecordPosition position) {
        earlier_ = std::move(earlier);
        continues_at_ = position;
    }
    [[nodiscard]] Status append(std::string_view bytes);
    /// Empty until the first bytes have come, unless one was given.
    [[nodiscard]] const files::Path& path() const { return path_; }

    /// The file that holds the most of the game just now, if any does.
    [[nodiscard]] const files::Path& so_far() const { return file_ ? path_ : earlier_; }

private:
    files::Path earlier_;
    persist::RecordPosition continues_at_;
    files::Path path_;
    std::string subject_;
    std::optional<files::AppendedFile> file_;
};

}  // namespace gabion::runner
