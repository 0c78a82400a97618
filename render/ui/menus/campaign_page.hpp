// The main menu's page of campaigns.
#pragma once

#include "render/ui/menus/identity.hpp"
#include "render/ui/menus/menu_choice.hpp"
#include "render/ui/menus/menu_content.hpp"

namespace gabion::render {

class CampaignPage {
public:
    /// Draws into the panel that is open.
    std::optional<MenuChoice> show(const MenuContent& content, Identity& identity);

private:
    std::size_t campaign_ = 0;
    /// Empty for the first that has not been won.
    std::optional<std::size_t> mission_;
    std::string difficulty_ = "normal";
};

}  // namespace gabion::render
