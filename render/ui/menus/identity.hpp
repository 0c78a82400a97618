// The name and the password under which the player hosts or joins.
#pragma once

#include <string>

namespace gabion::render {

struct Identity {
    std::string name;
    std::string password;
};

/// Draws a row with both fields into the panel that is open.
void show_identity(Identity& identity);

}  // namespace gabion::render
