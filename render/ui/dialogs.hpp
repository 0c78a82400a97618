// In the middle of the screen: the pause, the game's menu and its end.
#pragma once

#include "render/ui/company_panel.hpp"
#include "render/ui/hud.hpp"

namespace gabion::render {

class Dialogs {
public:
    void follow(const Frame& frame, std::span<const Remark> remarks);
    void show(Desk& desk);

private:
    CompanyPanel company_;
    std::string save_name_;
    bool end_dismissed_ = false;
};

}  // namespace gabion::render
