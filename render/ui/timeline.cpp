// In place of the tools, for one who watches: whose eyes to look through, and for a replay where in it to look.
#include "render/ui/hud.hpp"
#include "render/ui/widgets.hpp"
#include "render/ui/wording.hpp"
#include "sim/persist/replay.hpp"

namespace gabion::render {
namespace {

constexpr float kTimelineWidth = 780;

void show_track(Desk& desk, const Timeline& timeline) {
    ImGui::InvisibleButton("track", scaled(kTimelineWidth - 16, 22));
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const Tick length = std::max(1_ticks, timeline.last - timeline.first);
    const auto x_of = [&](Tick tick) {
        return blend(low.x, high.x, std::clamp(real((tick - timeline.first).value) / real(length.value), 0.F, 1.F));
    };
    const float now = x_of(desk.game.world.tick);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(low, high, ImGui::GetColorU32(ImGuiCol_FrameBg), scaled(3));
    list.AddRectFilled(low, {now, high.y}, packed(kAccent.lit(0.5F)), scaled(3));
    for (const Tick battle : timeline.battles)
        list.AddRectFilled({x_of(battle), low.y + scaled(11)}, {x_of(battle + persist::kBattleSpan) + 1, high.y},
                           packed(kDanger));
    for (const Tick repair : timeline.repairs)
        draw_icon(list, desk.atlas, "icon_build", {x_of(repair), low.y + scaled(7)}, scaled(14));
    if (timeline.first_bad)
        draw_icon(list, desk.atlas, "icon_cancel", {x_of(*timeline.first_bad), low.y + scaled(7)}, scaled(14));
    list.AddRectFilled({now - scaled(1), low.y}, {now + scaled(2), high.y}, packed(kText));

    const float along = std::clamp((ImGui::GetMousePos().x - low.x) / (high.x - low.x), 0.F, 1.F);
    const Tick pointed = timeline.first + Tick{floored(along * real(length.value))};
    if (ImGui::IsItemActivated() || (ImGui::IsItemActive() && ImGui::GetIO().MouseDelta.x != 0))
        desk.controls.requests.seek = pointed;
    tip(duration_text(pointed), "Click or drag to go there. The low red bars are fighting.");
}

void show_jumps(Desk& desk, const Timeline& timeline) {
    constexpr Tick kLeadIn = kSecond * 5;
    constexpr Tick kLull = kSecond * 30;
    const Tick now = desk.game.world.tick;
    Requests& requests = desk.controls.requests;
    if (button("-30 s")) requests.seek = std::max(timeline.first, now - kLull);
    ImGui::SameLine();
    if (button("+30 s")) requests.seek = now + kLull;
    ImGui::SameLine();
    if (button("Next battle")) {
        for (Tick last = -kLull - 1_ticks; const Tick battle : timeline.battles) {
            if (!requests.seek && battle - std::exchange(last, battle) > kLull && battle > now + kLeadIn)
                requests.seek = battle - kLeadIn;
        }
        if (!requests.seek) desk.controls.refuse("No battle comes after this.");
    }
    ImGui::SameLine();
    if (button("16 times", 0, desk.frame.match.speed == 16)) desk.controls.set_speed(desk.frame, 16);
    ImGui::SameLine();
    if (button("Play on from here")) requests.play_from_here = true;
    tip("Play on from here", "Starts a game of your own from this moment, as the side in view.");
    ImGui::SameLine();
}

}  // namespace

void show_timeline(Desk& desk) {
    const Frame& frame = desk.frame;
    const Panel panel("timeline", {0.5F, 1}, {frame.replay ? kTimelineWidth : 0, 0},
                      {(kLeftPanelWidth - kRightPanelWidth) / 2, 0});
    if (frame.replay) {
        say(cat(duration_text(desk.game.world.tick), " of ", duration_text(frame.replay->last)));
        ImGui::SameLine(scaled(130));
        say(frame.replay->verdict, frame.replay->first_bad ? kDanger : kFaintText);
        show_track(desk, *frame.replay);
        show_jumps(desk, *frame.replay);
    }
    if (frame.company) say("You are watching. The host can give you a seat.", kFaintText, Face::small);
    if (button("Follow", 0, desk.controls.follows)) desk.controls.act(frame, Action::follow);
    tip(cat("Follow (", desk.settings.key_name(Action::follow), ')'), "Keeps the view on whoever is selected.");
    ImGui::SameLine();
    if (button("See all", 0, frame.sees_all)) desk.controls.requests.vantage.emplace();
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (!desk.game.world.colony(side).present) continue;
        ImGui::SameLine();
        if (tile_button(desk.atlas,
                        {.sprite = cat("mark_", side.value),
                         .lit = !frame.sees_all && frame.side == side,
                         .tint = tint_of(side)},
                        {27, 22}))
            desk.controls.requests.vantage = side;
        tip(cat("Side ", side.value), "See only what it sees.");
    }
}

}  // namespace gabion::render
