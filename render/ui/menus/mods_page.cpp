#include "render/ui/menus/mods_page.hpp"

#include <algorithm>

#include "render/ui/widgets/layout.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"

namespace gabion::render {
namespace {

/// The enabled ones in their order, and then the rest.
std::vector<MenuMod> in_page_order(std::span<const MenuMod> installed, const std::vector<std::string>& enabled) {
    std::vector<MenuMod> listed;
    for (const std::string& source : enabled) {
        const auto mod = std::ranges::find(installed, source, &MenuMod::source);
        listed.push_back(mod != installed.end() ? *mod
                                                : MenuMod{.source = source,
                                                          .name = printable(source),
                                                          .description = "Its folder is missing.",
                                                          .is_left_out = true});
    }
    std::ranges::copy_if(installed, std::back_inserter(listed),
                         [&](const MenuMod& mod) { return std::ranges::count(enabled, mod.source) == 0; });
    return listed;
}

void enable(const MenuMod& mod, std::vector<std::string>& enabled) {
    for (const std::string& needed : mod.requirements) {
        if (std::ranges::count(enabled, needed) == 0) enabled.push_back(needed);
    }
    enabled.push_back(mod.source);
}

}  // namespace

void ModsPage::set_details(ModDetails details) {
    details_ = std::move(details);
    if (!details_.picture.cells.empty()) picture_.upload(details_.picture, gl::Sampling::smooth);
}

void ModsPage::report_install(const Result<std::string>& outcome) {
    is_installing_ = !outcome;
    install_error_ = outcome ? "" : "It is not installed. " + capitalised(outcome.error());
    chosen_ = outcome.value_or(chosen_);
    if (outcome) zip_path_.clear();
}

void ModsPage::show_list(std::span<const MenuMod> mods, std::vector<std::string>& enabled) {
    for (const MenuMod& mod : mods) {
        const auto place = std::ranges::find(enabled, mod.source);
        const bool is_on = place != enabled.end();
        const bool switched = button(is_on ? "On" : "Off", 40, is_on);
        if (!is_on && !mod.requirements.empty())
            tooltip("Switch it on", "The mods that it requires are switched on too.");
        ImGui::SameLine();
        const std::string label = ellipsized(mod.is_left_out ? "! " + mod.name : mod.name, scaled(140), Font::text);
        if (button(label, 150, mod.source == chosen_ && !is_installing_) || switched)
            std::tie(chosen_, is_installing_) = std::pair(mod.source, false);
        if (is_on && place != enabled.begin()) {
            ImGui::SameLine();
            if (button("Up", 32)) std::iter_swap(place, place - 1);
            tooltip("Up",
                    "Load it earlier. Where two set one cell, the lower wins. A mod always loads after those that it "
                    "requires.");
        }
        if (switched && is_on)
            std::erase(enabled, mod.source);
        else if (switched)
            enable(mod, enabled);
    }
}

void ModsPage::show_details(const MenuMod& mod) const {
    constexpr float kPictureSide = 96;
    const bool is_read = details_.source == mod.source;
    if (is_read && !details_.picture.cells.empty()) {
        ImGui::Dummy(
            draw_picture(*ImGui::GetWindowDrawList(), picture_, ImGui::GetCursorScreenPos(), scaled(kPictureSide)));
        ImGui::SameLine();
    }
    ImGui::BeginGroup();
    show_text(fmt::format("{} {}", mod.name, mod.version), kAccent, Font::heading);
    for (const std::string& fact : mod.facts) show_text(fact, kFaintText, Font::small);
    ImGui::EndGroup();
    if (mod.is_left_out) show_text("It cannot be loaded, so games start without it.", kDanger);
    show_text(mod.description);
    ImGui::Separator();
    if (!is_read) return show_text("Looking it over.", kFaintText, Font::small);
    for (const Problem& problem : details_.problems)
        show_text(problem.text(), problem.severity == Severity::error ? kDanger : kAccent, Font::small);
    if (details_.problems.empty()) show_text("Nothing is wrong with it.", kFaintText, Font::small);
    ImGui::Separator();
    for (const std::string& change : details_.changes) show_text(capitalised(change), kText, Font::small);
}

void ModsPage::show_installer(const MenuContent& content) {
    show_text("Install a mod", kAccent, Font::heading);
    ImGui::SetNextItemWidth(scaled(250));
    bool is_wanted = text_field("##zip", zip_path_, kLongestPaste, "The path of its zip");
    ImGui::SameLine();
    if (button("Paste", 56)) zip_path_ = clipboard_text();
    ImGui::SameLine();
    is_wanted = button("Install", -1, true) || is_wanted;
    if (is_wanted) install_request_ = zip_path_;

    if (!content.downloads.empty()) show_text("Or one of your downloads:", kFaintText);
    for (const MenuEntry& zip : content.downloads) {
        if (button(ellipsized(zip.title, scaled(360), Font::text), -1)) install_request_ = zip.source;
    }
    show_text(install_error_, kDanger, Font::small);
    ImGui::Separator();
    show_text(fmt::format("A mod's folder or zip can also be put in {}", content.mods_folder), kFaintText, Font::small);
}

void ModsPage::show(const MenuContent& content, Settings& settings) {
    const std::vector<MenuMod> mods = in_page_order(content.mods, settings.mods);
    if (std::ranges::count(mods, chosen_, &MenuMod::source) == 0 && !mods.empty()) chosen_ = mods.front().source;
    ImGui::BeginChild("mods", scaled(254, 0));
    if (button("Install from a zip", -1, is_installing_)) is_installing_ = !is_installing_;
    show_list(mods, settings.mods);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("mod");
    if (is_installing_ || mods.empty())
        show_installer(content);
    else
        show_details(*std::ranges::find(mods, chosen_, &MenuMod::source));
    ImGui::EndChild();
}

}  // namespace gabion::render
