#include "render/ui/hud/combat_log.hpp"

#include "render/ui/widgets/widgets.hpp"

namespace gabion::render {

void show_combat_log(const HudContext& hud, const describe::CombatLog& log) {
    constexpr std::size_t kGlimpse = 4;
    const Tick now = hud.game.world.tick;
    const bool whole = hud.panels.log_open;
    if (!whole && (!log.latest() || now - *log.latest() >= kSecond * 15)) return;
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(170)});
    const Panel panel("log", {0, 0}, {kLeftPanelWidth, 0}, {0, 190}, whole ? 0 : ImGuiWindowFlags_NoScrollbar);
    show_text(fmt::format("Combat log ({})", hud.settings.key_name(Action::log)), kAccent, Font::small);
    const std::vector<describe::CombatLog::Line> lines = log.lines(now);
    for (std::size_t at = 0; at < lines.size() && (whole || at < kGlimpse); ++at) {
        const bool is_ours = lines[at].victim == hud.frame.side;
        const Tint ours = lines[at].is_death ? kDanger : blend(kDanger, kText, 0.5F);
        show_text(lines[at].text, is_ours ? ours : kText, Font::small);
    }
    for (const std::string& count : log.misses()) show_text(count, kFaintText, Font::small);
}

}  // namespace gabion::render
