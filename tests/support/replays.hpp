// A replay held whole in memory, for tests to look into or to alter.
#pragma once

#include <sstream>

#include "sim/persist/playback.hpp"

namespace gabion::test {

inline Result<persist::Playback> open_replay(const std::string& bytes) {
    return persist::Playback::open(std::make_unique<std::istringstream>(bytes));
}

struct ReplayRecords {
    explicit ReplayRecords(const std::string& bytes) {
        auto reader = persist::RecordReader::open(std::make_unique<std::istringstream>(bytes)).value();
        header = reader.header();
        while (auto record = reader.next()) records.push_back(std::move(*record));
    }

    [[nodiscard]] std::string bytes() const {
        std::string written = persist::write_header(header);
        for (std::size_t number = 0; number < records.size(); ++number)
            written += persist::write_record(records[number], number);
        return written;
    }

    persist::Header header;
    std::vector<persist::Record> records;
};

}  // namespace gabion::test
