#include "render/ui/widgets/panel.hpp"

#include "render/ui/widgets/theme.hpp"

namespace gabion::render {

Panel::Panel(const char* id, ImVec2 anchor, ImVec2 size, ImVec2 inset, ImGuiWindowFlags flags) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float margin = scaled(kScreenMargin);
    ImGui::SetNextWindowPos({margin + (screen.x - 2 * margin) * anchor.x + scaled(inset.x),
                             margin + (screen.y - 2 * margin) * anchor.y + scaled(inset.y)},
                            ImGuiCond_Always, anchor);
    ImGui::SetNextWindowSize(scaled(size.x, size.y));
    ImGui::Begin(id, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing);
}

}  // namespace gabion::render
