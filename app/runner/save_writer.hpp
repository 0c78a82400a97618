// Writes one game's saves in the background, and keeps its last three automatic ones.
#pragma once

#include <deque>
#include <future>

#include "app/files/disk.hpp"
#include "sim/persist/snapshot.hpp"

namespace gabion::runner {

struct SaveRequest {
    /// With none the save gets a new file among the player's, named for `subject`.
    files::Path path{};
    std::string subject{};
    bool is_automatic = false;
};

[[nodiscard]] Result<files::Path> write_save_now(const SaveRequest& request, const persist::Snapshot& snapshot);

class SaveWriter {
public:
    struct SaveResult {
        Result<files::Path> path;
        bool is_automatic = false;
    };

    /// Waits for the save before it, so that the later of two to one file is the one that stays.
    void start(SaveRequest request, persist::Snapshot snapshot);
    /// Of the saves that have ended since the last call.
    [[nodiscard]] std::vector<SaveResult> take_results();
    void wait();
    [[nodiscard]] bool is_busy() const { return writing_.valid(); }

private:
    std::future<SaveResult> writing_;
    std::vector<SaveResult> results_;
    /// The oldest first. Only files that this writer made are ever removed, so no game replaces another's.
    std::deque<files::Path> automatic_;
};

}  // namespace gabion::runner
