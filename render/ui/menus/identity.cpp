#include "render/ui/menus/identity.hpp"

#include "render/ui/widgets/widgets.hpp"
#include "sim/match/match.hpp"

namespace gabion::render {

void show_identity(Identity& identity) {
    row_label("Your name");
    ImGui::SetNextItemWidth(scaled(170));
    text_field("##name", identity.name, kLongestName, "For shared games");
    tooltip("Your name", "Your seats are kept under it. Use the same name to get them back.");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(scaled(170));
    text_field("##password", identity.password, 200, "Password, if any", true);
    tooltip("Password",
            "A host sets it, and friends type the same. On a server, its admin password goes here. It is never sent.");
}

}  // namespace gabion::render
