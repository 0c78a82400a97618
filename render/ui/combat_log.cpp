#include "render/ui/combat_log.hpp"

#include "render/ui/widgets.hpp"

namespace gabion::render {

void CombatLog::follow(const Frame& frame, std::span<const Event> events) {
    constexpr std::size_t kMostEntries = 300;
    for (const Event& event : events) {
        if ((event.kind != Event::Kind::shot && event.kind != Event::Kind::blow) || event.text.empty()) continue;
        const Unit* shooter = frame.game.world.units.find(event.unit);
        const Unit* target = shooter != nullptr ? frame.game.world.units.find(shooter->aim.enemy) : nullptr;
        if (shooter != nullptr && !frame.shows(*shooter) && (target == nullptr || target->side != frame.side)) continue;
        entries_.push_front({event.text, event.side == frame.side ? kText : blend(tint_of(event.side), kText, 0.45F),
                             frame.game.world.tick});
        if (entries_.size() > kMostEntries) entries_.pop_back();
    }
}

void CombatLog::show(const Desk& desk) const {
    constexpr std::size_t kGlimpse = 5;
    const bool whole = desk.controls.log_open;
    const bool fresh = !entries_.empty() && desk.game.world.tick - entries_.front().tick < kSecond * 15;
    if (!whole && !fresh) return;
    const Panel panel("log", {0, 0}, {kLeftPanelWidth, whole ? 170.F : 130.F}, {0, 190},
                      whole ? 0 : ImGuiWindowFlags_NoScrollbar);
    say(cat("Combat log (", desk.settings.key_name(Action::log), ')'), kAccent, Face::small);
    for (std::size_t line = 0; line < entries_.size() && (whole || line < kGlimpse); ++line)
        say(entries_[line].text, entries_[line].tint, Face::small);
}

}  // namespace gabion::render
