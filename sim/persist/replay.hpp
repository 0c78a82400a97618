// A replay: a header, then records that are appended during play, each with its own check.
#pragma once

#include "sim/persist/container.hpp"
#include "sim/space/context.hpp"

namespace gabion::persist {

constexpr Tick kKeyframePeriod = kSecond * 30;

/// Stored by number. Append only.
enum class RecordKind : std::uint8_t { rules, keyframe, turn, checksum, end };

struct Record {
    RecordKind kind = RecordKind::end;
    std::string payload;
};

/// The record as it is stored. Its check takes in its place in the file, so none can be dropped or moved unnoticed.
[[nodiscard]] std::string write_record(const Record& record, std::uint64_t place);

/// Turns a game as it is played into the bytes to append to its replay.
class Recorder {
public:
    [[nodiscard]] std::string begin(const Context& game);
    /// After the turn has run. `checksums` are the host's; `agreed` is whether this world has always matched them.
    [[nodiscard]] std::string add_turn(const Turn& turn, std::span<const Checksum> checksums, const World& world,
                                       bool agreed);
    [[nodiscard]] std::string finish(const World& world, bool agreed);

private:
    std::string next(RecordKind kind, std::string payload);

    std::uint64_t written_ = 0;
    Tick next_keyframe_;
};

struct Replay {
    enum class Ending : std::uint8_t { whole, truncated, corrupt };

    Header header;
    /// The intact ones.
    std::vector<Record> records;
    Ending ending = Ending::truncated;
};

/// Fails only if the header is unusable.
[[nodiscard]] Result<Replay> read_replay(std::string_view bytes);

}  // namespace gabion::persist
