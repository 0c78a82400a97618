#include "render/ui/hud/combat_log.hpp"

#include "render/ui/widgets/widgets.hpp"
#include "sim/describe/events.hpp"

namespace gabion::render {

void CombatLog::follow(const Frame& frame, std::span<const Event> events) {
    constexpr std::size_t kMostEntries = 300;
    for (const Event& event : events) {
        const auto* attack = std::get_if<event::AttackResolved>(&event);
        if (attack == nullptr) continue;
        const Unit* attacker = frame.game.world.units.find(attack->attacker.id);
        if (attacker != nullptr && !frame.shows(*attacker) && attack->target_side != frame.side) continue;
        const Tint tint = attack->side == frame.side ? kText : blend(tint_of(attack->side), kText, 0.45F);
        entries_.push_front({describe::attack(frame.game.rules, *attack), tint, frame.game.world.tick});
        if (entries_.size() > kMostEntries) entries_.pop_back();
    }
}

void CombatLog::show(const HudContext& hud) const {
    constexpr std::size_t kGlimpse = 5;
    const bool whole = hud.panels.log_open;
    const bool fresh = !entries_.empty() && hud.game.world.tick - entries_.front().tick < kSecond * 15;
    if (!whole && !fresh) return;
    const Panel panel("log", {0, 0}, {kLeftPanelWidth, whole ? 170.F : 130.F}, {0, 190},
                      whole ? 0 : ImGuiWindowFlags_NoScrollbar);
    show_text(fmt::format("Combat log ({})", hud.settings.key_name(Action::log)), kAccent, Font::small);
    for (std::size_t line = 0; line < entries_.size() && (whole || line < kGlimpse); ++line)
        show_text(entries_[line].text, entries_[line].tint, Font::small);
}

}  // namespace gabion::render
