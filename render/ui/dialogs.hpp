// In the middle of the screen: the pause, the game's menu and its end.
#pragma once

#include <set>

#include "render/ui/coach.hpp"
#include "render/ui/company_panel.hpp"
#include "render/ui/hud.hpp"
#include "render/ui/manual.hpp"
#include "render/ui/settings_page.hpp"

namespace gabion::render {

class Dialogs {
public:
    explicit Dialogs(SettingsPage& settings) : settings_(settings) {}

    void follow(const Frame& frame, std::span<const Remark> remarks);
    void show(Desk& desk);
    [[nodiscard]] const Coach& coach() const { return coach_; }

private:
    void show_leaf(Desk& desk);
    /// What shares the top of the screen with play, the most pressing first.
    void show_notices(Desk& desk);

    SettingsPage& settings_;
    Manual manual_;
    Coach coach_;
    CompanyPanel company_;
    std::string save_name_;
    /// The spectators whom the host has chosen not to seat.
    std::set<Key> left_watching_;
    bool end_dismissed_ = false;
};

}  // namespace gabion::render
