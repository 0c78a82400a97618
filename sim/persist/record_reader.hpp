// Reads a replay's records one at a time, so that memory does not grow with the replay.
#pragma once

#include <istream>
#include <memory>

#include "sim/persist/replay.hpp"

namespace gabion::persist {

enum class ReplayEnding : std::uint8_t { whole, truncated, corrupt };

struct RecordPosition {
    std::uint64_t offset = Header::kSize;
    /// How many records come before it, which seeds its checks.
    std::uint64_t number = 0;
};

class RecordReader {
public:
    /// Fails only if the header is unusable.
    [[nodiscard]] static Result<RecordReader> open(std::unique_ptr<std::istream> stream);

    /// The next intact record, or why there is none.
    [[nodiscard]] tl::expected<Record, ReplayEnding> next();
    void seek(RecordPosition position);

    [[nodiscard]] const Header& header() const { return header_; }
    /// Of the next record.
    [[nodiscard]] RecordPosition position() const { return position_; }
    [[nodiscard]] bool is_at_end() const { return position_.offset == size_; }

private:
    explicit RecordReader(std::unique_ptr<std::istream> stream) : stream_(std::move(stream)) {}
    /// Appends that many bytes, or as many as there are.
    void read(std::string& bytes, std::size_t count);

    std::unique_ptr<std::istream> stream_;
    Header header_;
    /// As it was on opening. A replay that is still being recorded is read that far.
    std::uint64_t size_ = 0;
    RecordPosition position_;
};

}  // namespace gabion::persist
