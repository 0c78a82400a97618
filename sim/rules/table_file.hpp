// One table's text, as it is read from a file or stored in a save.
#pragma once

#include <string>

#include "sim/core/fields.hpp"

namespace gabion {

struct TableFile {
    std::string table;
    /// What to call the file in messages.
    std::string file;
    /// UTF-8, with no byte-order mark.
    std::string text;
    GABION_FIELDS(table, file, text);
};

}  // namespace gabion
