// The page of the colony's book that tells its story.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "sim/describe/chronicle.hpp"

namespace gabion::render {
namespace {

void show_census_graph(const Game& game, std::string_view title, std::int32_t Census::* figure, Tint tint) {
    const std::vector<Census>& censuses = game.world.settlement.censuses;
    if (censuses.empty()) return;
    const std::int32_t most = std::ranges::max(censuses, {}, figure).*figure;
    ImGui::Dummy(scaled(172, 80));
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(low, high, ImGui::GetColorU32(ImGuiCol_Button), scaled(3));
    draw_text(list, {low.x + scaled(5), low.y + scaled(1)},
              fmt::format("{} {}, highest {}", title, censuses.back().*figure, most), kText);
    for (const Census& each : censuses) {
        const float along = real(share(each.tick, std::max(1_ticks, censuses.back().tick)));
        list.PathLineTo({blend(low.x + scaled(4), high.x - scaled(4), along),
                         high.y - scaled(3 + 56 * real(each.*figure) / real(std::max(1, most)))});
    }
    list.PathStroke(packed(tint), 0, scaled(1.8F));
}

void show_chronicle_entry(HudContext& hud, const ChronicleEntry& entry) {
    constexpr Tick kLeadIn = kSecond * 5;
    const Tick from = std::max(0_ticks, entry.tick - kLeadIn);
    const std::string text = describe::chronicle_text(hud.game.rules, entry, &hud.game.world.settlement);
    if (button("Watch", 58)) {
        if (hud.frame.replay)
            hud.requests.queued().seek = from;
        else if (hud.frame.has_replay_so_far)
            hud.requests.queued().watch_from = from;
        else
            hud.requests.refuse("This game has no replay yet.");
        if (hud.frame.replay) hud.panels.book_page.reset();
    }
    tooltip("Watch", "Opens the replay at that moment.");
    ImGui::SameLine();
    show_text_line(describe::date_at(hud.game, entry.tick), 128, kFaintText, Font::small);
    ImGui::SameLine(scaled(196));
    const bool is_grave = entry.what == Happening::death || entry.what == Happening::attack;
    show_text_line(text, 500, is_grave ? kDanger : (entry.what == Happening::season ? kAccent : kText), Font::small);
    tooltip(describe::date_at(hud.game, entry.tick), text);
}

}  // namespace

void show_chronicle(HudContext& hud) {
    show_census_graph(hud.game, "People", &Census::people, kAccent);
    ImGui::SameLine();
    show_census_graph(hud.game, "Meals", &Census::meals, kHealthy);
    ImGui::SameLine();
    show_census_graph(hud.game, "Mood", &Census::mood_pct, kBlueprint);
    ImGui::SameLine();
    show_census_graph(hud.game, "Projects", &Census::projects, kText);
    const std::vector<ChronicleEntry>& entries = hud.game.world.settlement.chronicle;
    ImGui::BeginChild("entries");
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(entries.size())); clipper.Step();) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
            show_chronicle_entry(hud, entries.rbegin()[row]);
    }
    ImGui::EndChild();
}

}  // namespace gabion::render
