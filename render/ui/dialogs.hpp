// In the middle of the screen: the pause, the game's menu and its end.
#pragma once

#include "render/ui/hud.hpp"

namespace gabion::render {

class Dialogs {
public:
    void show(Desk& desk);

private:
    bool end_dismissed_ = false;
};

}  // namespace gabion::render
