// The main menu's page of mods: which are enabled and in what order, what each does, and installing one.
#pragma once

#include "render/gl/objects.hpp"
#include "render/settings.hpp"
#include "render/ui/menus/menu_content.hpp"

namespace gabion::render {

class ModsPage {
public:
    /// Draws into the panel that is open.
    void show(const MenuContent& content, Settings& settings);

    /// The source of the mod whose details are wanted.
    [[nodiscard]] const std::string& chosen() const { return chosen_; }
    void set_details(ModDetails details);
    /// The path of a zip, once, when the player has asked for it to be installed.
    [[nodiscard]] std::optional<std::string> take_install_request() { return std::exchange(install_request_, {}); }
    /// The source of the new mod, or why there is none.
    void report_install(const Result<std::string>& outcome);

private:
    void show_list(std::span<const MenuMod> mods, std::vector<std::string>& enabled);
    void show_details(const MenuMod& mod) const;
    void show_installer(const MenuContent& content);

    std::string chosen_;
    ModDetails details_;
    gl::Texture picture_;
    bool is_installing_ = false;
    std::string zip_path_;
    std::string install_error_;
    std::optional<std::string> install_request_;
};

}  // namespace gabion::render
