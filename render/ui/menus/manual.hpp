// The manual, drawn from the tables in use, so that it is true of any mod.
#pragma once

#include "render/draw/icons.hpp"
#include "sim/rules/rules.hpp"

namespace gabion::render {

class Manual {
public:
    /// Draws into the panel that is open.
    void show(const Icons& icons, const Rules& rules);

private:
    void show_chapters();

    /// While it is not empty, the list is of the entries of every chapter that match it.
    std::string search_;
    std::string_view chapter_ = "basics";
    std::size_t row_ = 0;
};

}  // namespace gabion::render
