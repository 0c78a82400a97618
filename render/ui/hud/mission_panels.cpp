#include "render/ui/hud/mission_panels.hpp"

#include <ranges>

#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/commands/commands.hpp"
#include "sim/describe/outcomes.hpp"
#include "sim/describe/story.hpp"
#include "sim/people/character.hpp"

namespace gabion::render {
namespace {

Icon portrait_of(const HudContext& hud, const Message& message) {
    const Identity& speaker = message.speaker;
    const Side side = message.faction ? kRaiders : speaker.side;
    // Somebody who is not on the map keeps one face by his name.
    const auto seed = static_cast<std::int32_t>(
        speaker.name ? speaker.name.value : (speaker.id ? speaker.id.index : hash_bytes(message.name) % 1000));
    Outfit outfit = outfit_of(hud.icons.looks(), speaker.kind, side, seed, "standing");
    outfit.finish.side = coat_of(hud.game.rules, side, message.faction);
    return hud.icons.portrait(hud.game.rules, outfit);
}

void show_message(const HudContext& hud, const Message& message, float portrait_side, std::string_view aside) {
    if (message.speaker) {
        icon(ImGui::IsRectVisible(scaled(portrait_side, portrait_side)) ? portrait_of(hud, message) : Icon(),
             portrait_side);
        ImGui::SameLine();
    }
    ImGui::BeginGroup();
    const std::string name = describe::speaker(hud.game.rules, message);
    show_text(fmt::format("{}{}{}", name, name.empty() || aside.empty() ? "" : ", ", aside),
              message.faction ? tint_of(hud.game.rules[message.faction].banner) : kAccent, Font::small);
    show_text(message.text);
    ImGui::EndGroup();
}

void show_question(HudContext& hud, const Question& question) {
    const Tick left = std::max(0_ticks, question.until - hud.game.world.tick);
    show_message(hud, question.message, 64, fmt::format("{} to answer", duration_text(left)));
    for (std::uint8_t number = 1; const std::string& option : question.options) {
        const std::string cost =
            amounts_text(hud.game.rules, std::vector(question.cost_of(number).begin(), question.cost_of(number).end()));
        const bool can_pay =
            cost.empty() || commands::check(hud.game, hud.frame.side, order::Answer{question.number, number});
        const std::string label =
            cost.empty() ? option : fmt::format("{} ({}{})", option, cost, can_pay ? "" : ", which we lack");
        if (button(label, -1, number == 1) && !hud.frame.watches)
            hud.requests.issue(hud.frame, order::Answer{question.number, number});
        tooltip(option, describe::outcomes(hud.game, question, number) +
                            (number == 1 ? "This is taken if nobody answers." : ""));
        ++number;
    }
}

bool is_being_asked(const Script& script, const Message& message) {
    return std::any_of(script.questions.begin(), script.questions.end(), [&](const Question& each) {
        return each.message.tick == message.tick && each.message.text == message.text;
    });
}

}  // namespace

bool DialoguePanel::show(HudContext& hud, float top) {
    constexpr Tick kStale = kSecond * 45;
    const Script& script = hud.game.world.script;
    const Tick now = hud.game.world.tick;
    // A game that is loaded, joined or wound back does not say everything again.
    if (!read_to_ || read_to_->first > now) read_to_ = {std::max(0_ticks, now - kSecond * 5), 0};
    if (read_to_->first + kStale < now) read_to_ = {now - kStale, 0};
    const auto of_that_tick = std::find_if(script.messages.begin(), script.messages.end(),
                                           [&](const Message& each) { return each.tick >= read_to_->first; });
    const auto unread = of_that_tick + std::min(read_to_->second, script.messages.end() - of_that_tick);
    const bool has_line = unread != script.messages.end();
    if (!has_line && script.questions.empty()) return false;

    const Panel panel("dialogue", {0.5F, 0}, {560, 0}, {0, top});
    bool is_read = has_line && is_being_asked(script, *unread);
    if (has_line && !is_read) {
        show_message(hud, *unread, 64, hud.frame.match.paused ? "paused" : "");
        shown_for_ += hud.frame.match.paused ? Seconds() : hud.frame.elapsed;
        is_read = button(unread + 1 != script.messages.end() ? "Next" : "Noted", 80) ||
                  shown_for_ > Seconds(4 + real(unread->text.size()) / 16);
        ImGui::SameLine();
        if (button("History", 80)) hud.panels.modal = Modal::briefing;
        if (!script.questions.empty()) ImGui::Separator();
    }
    // Its time runs whatever is still to be read.
    if (!script.questions.empty()) show_question(hud, script.questions.front());
    if (!is_read) return true;
    read_to_ = {unread->tick, std::count_if(script.messages.begin(), unread + 1,
                                            [&](const Message& each) { return each.tick == unread->tick; })};
    shown_for_ = {};
    return true;
}

void show_objectives(HudContext& hud, Font font) {
    const World& world = hud.game.world;
    for (const Objective& objective : world.script.objectives) {
        if (objective.is_hidden) continue;
        const bool is_open = objective.state == ObjectiveState::open;
        const Tint tint = is_open ? kText : (objective.state == ObjectiveState::done ? kHealthy : kDanger);
        const float side = font_size(font);
        ImGui::Dummy({side * 0.8F, side});
        const Point low = Point(ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y + side * 0.2F);
        const auto at = [&](float x, float y) { return ImVec2(low.x + x * side * 0.7F, low.y + y * side * 0.7F); };
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const auto stroke = [&](ImVec2 from, ImVec2 to) { list.AddLine(from, to, packed(tint), scaled(2)); };
        if (is_open) list.AddRect(at(0, 0), at(1, 1), packed(objective.is_optional ? kFaintText : kAccent));
        if (!is_open)
            stroke(objective.state == ObjectiveState::done ? at(0, 0.5F) : at(0, 0),
                   objective.state == ObjectiveState::done ? at(0.35F, 0.95F) : at(1, 1));
        if (!is_open) stroke(objective.state == ObjectiveState::done ? at(0.35F, 0.95F) : at(0, 1), at(1, 0));
        ImGui::SameLine();
        const bool counts_down = is_open && objective.until > world.tick && !world.over();
        show_text(fmt::format("{}{}{}", objective.is_optional ? "Optional: " : "", objective.title(),
                              counts_down ? fmt::format(" ({})", duration_text(objective.until - world.tick)) : ""),
                  tint, font);
        if (!objective.area) continue;
        if (ImGui::IsItemClicked()) hud.camera.look_at(middle_of(world.script[objective.area].middle()));
        tooltip("Click to go there");
    }
}

void show_survivors(const HudContext& hud) {
    std::string names;
    for (const Unit& unit : hud.game.world.units) {
        if (unit.side != hud.frame.side || !unit.name) continue;
        names += (names.empty() ? "" : ", ") + people::name_of(hud.game, unit);
        std::string wounds = unit.health < hud.game.rules[unit.kind].health ? "wounded" : "";
        for (const Affliction& each : unit.effects) {
            if (each.until == 0_ticks)
                wounds += (wounds.empty() ? "" : ", ") + lowered(hud.game.rules[each.effect].name);
        }
        if (!wounds.empty()) names += fmt::format(" ({})", wounds);
    }
    if (!names.empty()) show_text(fmt::format("Going on, with their kit: {}.", names), kText, Font::small);
}

void BriefingPage::show(HudContext& hud) {
    constexpr float kMapSide = 380;
    const World& world = hud.game.world;
    if (map_.is_empty() || ImGui::IsWindowAppearing()) map_.survey(hud.game);
    ImGui::BeginChild("map", scaled(kMapSide + 8, 0));
    map_.draw(hud.icons, ImGui::GetCursorScreenPos(), kMapSide, false);
    const TileRect map = world.bounds();
    ImGui::Dummy(scaled(kMapSide, kMapSide * real(map.height()) / real(std::max(map.width(), map.height()))));
    show_objectives(hud, Font::text);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("words");
    show_text(world.scenario.briefing);
    if (world.tick <= kSecond * 2 && button("Begin", 150, true)) hud.panels.modal = Modal::none;
    // The latest first.
    for (const Message& message : std::views::reverse(world.script.messages)) {
        if (world.tick <= kSecond * 2) break;
        ImGui::Separator();
        show_message(hud, message, 36, duration_text(message.tick));
    }
    ImGui::EndChild();
}

void show_briefing_note(HudContext& hud, float top) {
    const Panel panel("briefing", {0.5F, 0}, {560, 0}, {0, top});
    show_text(hud.game.world.scenario.briefing);
    if (button("Noted", 80)) hud.panels.has_briefing_note = false;
}

void mark_objectives(const Stage& stage) {
    const Script& script = stage.game.world.script;
    for (const Objective& objective : script.objectives) {
        if (!objective.is_marked_on_map()) continue;
        const Area& area = script[objective.area];
        stage.marks().frame(corner_of(area.low), corner_of(area.high + TilePos{1, 1}), stage.stroke(2),
                            (objective.is_optional ? kBlueprint : kFlame).faded(0.7F));
    }
}

}  // namespace gabion::render
