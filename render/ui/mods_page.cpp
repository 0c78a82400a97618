// The main menu's page of mods: which are enabled, and in what order.
#include "render/ui/main_menu.hpp"
#include "render/ui/widgets.hpp"

namespace gabion::render {

void show_mods(const Offers& offers, Settings& settings) {
    std::vector<std::string>& enabled = settings.mods;
    say(cat("Where two change one cell, the lower wins. Your own go in ", offers.mods_folder), kFaintText, Face::small);
    std::vector<Offer> listed;
    for (const std::string& name : enabled) {
        const auto mod = std::find_if(offers.mods.begin(), offers.mods.end(),
                                      [&](const Offer& each) { return each.source == name; });
        listed.push_back(mod != offers.mods.end() ? *mod : Offer{name, printable(name), "Its folder is missing."});
    }
    std::copy_if(offers.mods.begin(), offers.mods.end(), std::back_inserter(listed), [&](const Offer& mod) {
        return std::find(enabled.begin(), enabled.end(), mod.source) == enabled.end();
    });
    for (const Offer& mod : listed) {
        const auto place = std::find(enabled.begin(), enabled.end(), mod.source);
        const bool is_on = place != enabled.end();
        const bool switched = button(is_on ? "On" : "Off", 44, is_on);
        if (is_on && place != enabled.begin()) {
            ImGui::SameLine();
            if (button("Up", 36)) std::iter_swap(place, place - 1);
            tip("Up", "Load it earlier.");
        }
        ImGui::SameLine(scaled(100));
        say_cut(mod.title, 170);
        ImGui::SameLine(scaled(275));
        say(mod.detail, kFaintText, Face::small);
        if (switched && is_on)
            std::erase(enabled, mod.source);
        else if (switched)
            enabled.push_back(mod.source);
    }
    ImGui::Separator();
    for (const Problem& problem : offers.problems)
        say(problem.text(), problem.severity == Severity::error ? kDanger : kAccent, Face::small);
    if (offers.problems.empty()) say("Nothing is wrong with them.", kFaintText, Face::small);
}

}  // namespace gabion::render
