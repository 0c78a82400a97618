// The log of one run of the window, and what is done at the next start if that run did not end in good order.
//
// Beside each log is a marker, which is locked while its program runs and removed when it ends. So a marker that can
// be locked was left by a crash, a kill or a power cut. It lists the replays that were being written.
#pragma once

#include <optional>

#include "app/files/disk.hpp"

namespace gabion::files {

struct BrokenRun {
    Path log;
    /// Of its last game, which has been given its end. Empty if it had none.
    Path replay{};
    /// Whether the player's newest save was written since that game began.
    bool has_save = false;
};

class RunLog {
public:
    /// With nowhere to keep it there is no log, and nothing else changes. The ten latest are kept.
    explicit RunLog(std::string_view first_line);
    RunLog(const RunLog&) = delete;
    RunLog& operator=(const RunLog&) = delete;
    ~RunLog();

    void note_replay(const std::string& path);
    /// The latest earlier run that broke off, if any did.
    [[nodiscard]] const std::optional<BrokenRun>& broken_run() const { return broken_run_; }

private:
    Path marker_path_;
    platform::FileHandle marker_;
    std::string replay_;
    std::optional<BrokenRun> broken_run_;
};

}  // namespace gabion::files
