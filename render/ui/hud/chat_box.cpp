#include "render/ui/hud/chat_box.hpp"

#include "render/ui/widgets/widgets.hpp"
#include "sim/describe/roster.hpp"

namespace gabion::render {

void ChatBox::note(std::string text, Tint tint) {
    constexpr std::size_t kMostLines = 200;
    lines_.emplace_back(std::move(text), tint);
    if (lines_.size() > kMostLines) lines_.pop_front();
    has_unseen_ = true;
}

void ChatBox::follow(const Frame& frame, std::span<const ChatMessage> chat) {
    if (!frame.net) return;
    for (std::string& line : describe::roster_messages(last_match_, frame.match)) note(std::move(line));
    last_match_ = frame.match;
    for (const ChatMessage& message : chat) {
        if (message.is_speech()) note(describe::chat_line(message), tint_of(message.seat));
    }
}

bool ChatBox::send_if_entered(HudContext& hud) {
    ImGui::SetNextItemWidth(-1);
    if (!text_field("##chat", draft_, kLongestChat, "Enter says it to all, and Shift with Enter to your team"))
        return false;
    if (!trimmed(draft_).empty()) hud.requests.request(hud.frame, match_request::Say{draft_, ImGui::GetIO().KeyShift});
    draft_.clear();
    return true;
}

void ChatBox::show(HudContext& hud, float height) {
    ImGui::BeginChild("said", scaled(0, height), true);
    show_text("Your replay keeps this chat. Share, under Replays, makes a copy without it.", kFaintText, Font::small);
    for (const auto& [text, tint] : lines_) show_text(text, tint);
    if (std::exchange(has_unseen_, false) || ImGui::IsWindowAppearing()) ImGui::SetScrollHereY(1);
    ImGui::EndChild();
    if (std::exchange(hud.panels.is_chatting, false)) ImGui::SetKeyboardFocusHere();
    // After a line the field keeps the keyboard, and an empty one gives it back.
    const bool had_text = !draft_.empty();
    if (send_if_entered(hud) && had_text) ImGui::SetKeyboardFocusHere(-1);
}

void ChatBox::show_line(HudContext& hud) {
    if (!hud.panels.is_chatting) return;
    const Panel panel("chat", {0.5F, 0.62F}, {480, 0});
    if (!has_focus_) ImGui::SetKeyboardFocusHere();
    const bool sent = send_if_entered(hud);
    hud.panels.is_chatting = !sent && (!has_focus_ || ImGui::IsItemActive());
    has_focus_ = ImGui::IsItemActive();
}

}  // namespace gabion::render
