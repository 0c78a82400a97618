#include "render/ui/menus/mods_page.hpp"

#include "render/ui/widgets/widgets.hpp"

namespace gabion::render {

void show_mods(const MenuContent& content, Settings& settings) {
    std::vector<std::string>& enabled = settings.mods;
    show_text(fmt::format("Where two change one cell, the lower wins. Your own go in {}", content.mods_folder),
              kFaintText, Font::small);
    std::vector<MenuEntry> listed;
    for (const std::string& name : enabled) {
        const auto mod = std::find_if(content.mods.begin(), content.mods.end(),
                                      [&](const MenuEntry& each) { return each.source == name; });
        listed.push_back(mod != content.mods.end() ? *mod : MenuEntry{name, printable(name), "Its folder is missing."});
    }
    std::copy_if(content.mods.begin(), content.mods.end(), std::back_inserter(listed), [&](const MenuEntry& mod) {
        return std::find(enabled.begin(), enabled.end(), mod.source) == enabled.end();
    });
    for (const MenuEntry& mod : listed) {
        const auto place = std::find(enabled.begin(), enabled.end(), mod.source);
        const bool is_on = place != enabled.end();
        const bool switched = button(is_on ? "On" : "Off", 44, is_on);
        if (is_on && place != enabled.begin()) {
            ImGui::SameLine();
            if (button("Up", 36)) std::iter_swap(place, place - 1);
            tooltip("Up", "Load it earlier.");
        }
        ImGui::SameLine(scaled(100));
        show_text_line(mod.title, 170);
        ImGui::SameLine(scaled(275));
        show_text(mod.detail, kFaintText, Font::small);
        if (switched && is_on)
            std::erase(enabled, mod.source);
        else if (switched)
            enabled.push_back(mod.source);
    }
    ImGui::Separator();
    for (const Problem& problem : content.problems)
        show_text(problem.text(), problem.severity == Severity::error ? kDanger : kAccent, Font::small);
    if (content.problems.empty()) show_text("Nothing is wrong with them.", kFaintText, Font::small);
}

}  // namespace gabion::render
