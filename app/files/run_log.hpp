// The log of one run of the window, and what is done at the next start if that run did not end in good order.
//
// Beside each log is a marker, which is locked while its program runs and removed when it ends. So a marker that can
// be locked was left by a crash, a kill or a power cut. It lists the replays that were being written.
#pragma once

#include <optional>

#include "app/files/disk.hpp"

namespace gabion::files {

class RunLog {
public:
    /// With nowhere to keep it there is no log, and nothing else changes. The ten latest are kept.
    explicit RunLog(std::string_view first_line);
    RunLog(const RunLog&) = delete;
    RunLog& operator=(const RunLog&) = delete;
    ~RunLog();

    void note_replay(const std::string& path);
    /// The log of an earlier run that broke off, if there was one. Its replays have been given their ends.
    [[nodiscard]] const std::optional<Path>& broken_run() const { return broken_run_; }

private:
    Path marker_path_;
    platform::FileHandle marker_;
    std::string replay_;
    std::optional<Path> broken_run_;
};

}  // namespace gabion::files
