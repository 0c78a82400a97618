// In place of the tools, for one who watches: whose eyes to look through, and for a replay where in it to look.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/describe/roster.hpp"
#include "sim/persist/replay.hpp"

namespace gabion::render {
namespace {

void show_track(HudContext& hud, const Timeline& timeline) {
    ImGui::InvisibleButton("track", scaled(kTrackWidth, kTrackHeight));
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const Tick length = std::max(1_ticks, timeline.last - timeline.first);
    const auto x_of = [&](Tick tick) {
        return blend(low.x, high.x, std::clamp(real((tick - timeline.first).value) / real(length.value), 0.F, 1.F));
    };
    const float now = x_of(hud.game.world.tick);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(low, high, ImGui::GetColorU32(ImGuiCol_FrameBg), scaled(3));
    list.AddRectFilled(low, {now, high.y}, packed(kAccent.lit(0.5F)), scaled(3));
    for (const Tick battle : timeline.battles)
        list.AddRectFilled({x_of(battle), low.y + scaled(11)}, {x_of(battle + persist::kBattleSpan) + 1, high.y},
                           packed(kDanger));
    for (const Tick repair : timeline.repairs)
        draw_icon(list, hud.icons, "icon_build", {x_of(repair), low.y + scaled(7)}, scaled(14));
    if (timeline.first_bad)
        draw_icon(list, hud.icons, "icon_cancel", {x_of(*timeline.first_bad), low.y + scaled(7)}, scaled(14));
    list.AddRectFilled({now - scaled(1), low.y}, {now + scaled(2), high.y}, packed(kText));

    const float along = std::clamp((ImGui::GetMousePos().x - low.x) / (high.x - low.x), 0.F, 1.F);
    const Tick pointed = timeline.first + Tick{floored(along * real(length.value))};
    if (ImGui::IsItemActivated() || (ImGui::IsItemActive() && ImGui::GetIO().MouseDelta.x != 0))
        hud.requests.queued().seek = pointed;
    tooltip(duration_text(pointed), "Click or drag to go there. The low red bars are fighting.");
}

void show_jumps(HudContext& hud, const Timeline& timeline) {
    constexpr Tick kLeadIn = kSecond * 5;
    constexpr Tick kLull = kSecond * 30;
    const Tick now = hud.game.world.tick;
    Requests& requests = hud.requests.queued();
    if (button("-30 s")) requests.seek = std::max(timeline.first, now - kLull);
    ImGui::SameLine();
    if (button("+30 s")) requests.seek = now + kLull;
    ImGui::SameLine();
    if (button("Next battle")) {
        for (Tick last = -kLull - 1_ticks; const Tick battle : timeline.battles) {
            if (!requests.seek && battle - std::exchange(last, battle) > kLull && battle > now + kLeadIn)
                requests.seek = battle - kLeadIn;
        }
        if (!requests.seek) hud.requests.refuse("No battle comes after this.");
        hud.panels.seeks_fight = requests.seek.has_value();
    }
    ImGui::SameLine();
    if (button("16 times", 0, hud.frame.match.speed == 16)) hud.requests.set_speed(hud.frame, 16);
    ImGui::SameLine();
    if (button("Play on from here")) requests.play_from_here = true;
    tooltip("Play on from here", "Starts a game of your own from this moment, as the side in view.");
    ImGui::SameLine();
}

}  // namespace

void show_timeline(HudContext& hud) {
    const Frame& frame = hud.frame;
    const Panel panel("timeline", {0.5F, 1}, {frame.replay ? kTimelineWidth : 0, 0}, {kCentreShift, 0});
    if (frame.replay) {
        show_text(fmt::format("{} of {}", duration_text(hud.game.world.tick), duration_text(frame.replay->last)));
        ImGui::SameLine(scaled(130));
        show_text(frame.returns_to_game && !frame.replay->first_bad ? "The game so far" : frame.replay->verdict,
                  frame.replay->first_bad ? kDanger : kFaintText);
        show_track(hud, *frame.replay);
        show_jumps(hud, *frame.replay);
    }
    if (frame.net) show_text("You are watching. The host can give you a seat.", kFaintText, Font::small);
    if (button("Follow", 0, hud.controls.is_following())) hud.actions.perform(frame, Action::follow);
    tooltip(fmt::format("Follow ({})", hud.settings.key_name(Action::follow)),
            "Keeps the view on whoever is selected.");
    ImGui::SameLine();
    if (button("See all", 0, frame.sees_all)) hud.requests.queued().vantage = Vantage{};
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (!hud.game.world.colony(side).present) continue;
        ImGui::SameLine();
        if (icon_button(hud.icons,
                        {.sprite = fmt::format("mark_{}", side.value),
                         .lit = !frame.sees_all && frame.side == side,
                         .tint = tint_of(side)},
                        {27, 22}))
            hud.requests.queued().vantage = Vantage{side};
        tooltip(describe::side_name(frame.match, side), "See only what it sees.");
    }
    if (frame.replay && !hud.game.world.settlement.chronicle.empty()) {
        ImGui::SameLine();
        if (button("Chronicle")) hud.panels.book_page = BookPage::chronicle;
    }
    if (!frame.returns_to_lobby && !frame.returns_to_game) return;
    ImGui::SameLine();
    if (button(frame.returns_to_game ? "Back to the game" : "Back to friends", 0, true))
        hud.requests.queued().leave = true;
}

}  // namespace gabion::render
