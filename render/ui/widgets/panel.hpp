// A fixed ImGui window, open for as long as the object lives.
#pragma once

#include <imgui.h>

#include "render/ui/widgets/layout.hpp"

namespace gabion::render {

class Panel {
public:
    /// `anchor` is a share of both the screen and the panel. `inset` and `size` are in layout units; a size of 0 fits.
    Panel(const char* id, ImVec2 anchor, ImVec2 size, ImVec2 inset = {}, ImGuiWindowFlags flags = 0);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel() { ImGui::End(); }
};

}  // namespace gabion::render
