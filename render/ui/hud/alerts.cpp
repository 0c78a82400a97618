#include "render/ui/hud/alerts.hpp"

#include "render/ui/widgets/widgets.hpp"
#include "sim/colony/sites.hpp"
#include "sim/describe/alerts.hpp"
#include "sim/describe/events.hpp"
#include "sim/describe/refusals.hpp"
#include "sim/describe/roster.hpp"
#include "sim/describe/story.hpp"
#include "sim/describe/work.hpp"
#include "sim/game/fronts.hpp"
#include "sim/scenario/nights.hpp"

namespace gabion::render {
namespace {

std::string alarm_advice(const HudContext& hud) {
    const World& world = hud.game.world;
    const Colony& colony = world.colony(hud.frame.side);
    if (colony.outcome != Outcome::running) return {};
    const Scenario& scenario = world.scenario;
    const bool imminent = !scenario.waves.empty() && scenario.waves.back().at - world.clock() < kSecond * 25;
    const bool expected = scenario::is_wave_on_its_way(world);
    if (imminent && !colony.alarm)
        return fmt::format("They are nearly here. {} sounds the alarm.", hud.settings.key_name(Action::alarm));
    const bool quiet = !imminent && !expected && !is_enemy_in_sight(hud);
    return colony.alarm && quiet ? fmt::format("No enemy is in sight. {} sends everybody back to work.",
                                               hud.settings.key_name(Action::alarm))
                                 : "";
}

/// Names a side that the next attack sets out from, if no trench lies that way, while there is still time to dig one.
std::string trench_advice(const HudContext& hud) {
    constexpr std::int32_t kFarthestTrench = 28;
    constexpr std::int32_t kShortestTrench = 5;
    const World& world = hud.game.world;
    if (!world.scenario.has_dawns || world.scenario.waves.empty()) return {};
    const Tick left = world.scenario.waves.back().at - world.clock();
    if (left > kSecond * 200 || scenario::is_wave_on_its_way(world)) return {};
    const Place home = world.colony(hud.frame.side).home;
    std::array<std::int32_t, kSides.size()> dug{};
    for (const TilePos tile : hud.game.near(home, kFarthestTrench)) {
        if (hud.game.is_trench(tile)) ++dug[static_cast<std::size_t>(edge_toward(home, tile))];
    }
    for (const Wave& wave : scenario::next_attack(world.scenario)) {
        if (dug[static_cast<std::size_t>(wave.from)] < kShortestTrench)
            return fmt::format("No trench faces the {edge} yet. {key} digs one.", fmt::arg("edge", name_of(wave.from)),
                               fmt::arg("key", hud.settings.key_name(Action::dig)));
    }
    return {};
}

Tint tint_of_notice(const Frame& frame, const event::Notice& told) {
    if (const auto* changed = std::get_if<notice::ObjectiveChanged>(&told.what))
        return changed->state == ObjectiveState::failed ? kDanger : kAccent;
    const auto* taken = std::get_if<notice::PointTaken>(&told.what);
    if (taken != nullptr && frame.watches) return kText;
    if (taken != nullptr && frame.game.world.friendly(taken->side, frame.side)) return kHealthy.lit(1.3F);
    return told.audience ? kText : kDanger;
}

void show_alert(HudContext& hud, std::string_view text, std::optional<Point> place, Tint tint) {
    if (ImGui::GetCursorPosY() > scaled(10)) ImGui::Separator();
    show_text(text, tint, Font::small);
    if (!place) return;
    if (ImGui::IsItemClicked()) hud.camera.look_at(*place);
    tooltip("Click to go there");
}

}  // namespace

bool is_enemy_in_sight(const HudContext& hud) {
    const Colony& colony = hud.game.world.colony(hud.frame.side);
    return hud.game.world.tick < colony.contact_until ||
           sight::nearest_contact(hud.game, hud.frame.side, colony.home, kAnywhere) != nullptr;
}

void Alerts::add(std::string text, std::optional<Point> place, Tint tint) {
    constexpr std::size_t kMostAlerts = 5;
    if (text.empty()) return;
    std::erase_if(recent_, [&](const Message& earlier) {
        return earlier.text == text && earlier.place.has_value() == place.has_value();
    });
    recent_.push_front({std::move(text), place, tint});
    if (recent_.size() > kMostAlerts) recent_.pop_back();
}

void Alerts::follow(const Frame& frame, const FrameEvents& frame_events) {
    for (Message& alert : recent_) alert.age += frame.match.paused ? Seconds() : frame.elapsed;
    while (!recent_.empty() && recent_.back().age > Seconds(25)) recent_.pop_back();
    for (const Event& event : frame_events.events) {
        if (const auto* told = std::get_if<event::Notice>(&event); told != nullptr && told->is_for(frame.side))
            add(describe::notice_text(frame.game.rules, told->what), point_of(told->at), tint_of_notice(frame, *told));
        if (const auto* refused = std::get_if<event::CommandRefused>(&event);
            refused != nullptr && refused->seat == kNoSeat)
            add("An order of the scenario was refused: " + describe::refusal(frame.game.rules, refused->refusal));
    }
    for (const ChatMessage& message : frame_events.chat) {
        if (message.is_speech())
            add(describe::chat_line(message), {}, tint_of(message.seat));
        else if (shows_signal(frame, message) && message.seat != frame.seat)
            add(describe::chat_line(message), middle_of(message.tile), tint_of(message.seat));
    }
    for (std::string& line : describe::roster_messages(match_, frame.match)) add(std::move(line));
    match_ = frame.match;
    const World& world = frame.game.world;
    for (Side side = kFirstSide; world.scenario.has_tickets && side <= kLastSide; ++side.value) {
        const bool is_out = world.colony(side).outcome == Outcome::lost;
        if (!std::exchange(is_out_[side.value], is_out) && is_out)
            add(describe::fate_of(world, side, describe::side_name(frame.match, side)), {}, kAccent);
    }
}

void Alerts::show(HudContext& hud, float top) const {
    std::map<Stall, std::pair<const Plan*, std::int32_t>> stalls;
    for (const Plan& plan : hud.game.world.plans) {
        // The other causes pass by themselves.
        const bool lasting =
            plan.stall != Stall::none && plan.stall != Stall::occupied && plan.stall != Stall::awaits_digging;
        if (plan.side == hud.frame.side && lasting && (plan.work == WorkKind::stoke || !is_chore(plan.work)))
            stalls[plan.stall] = {&plan, stalls[plan.stall].second + 1};
    }
    std::vector<describe::Alert> warnings = describe::alerts_for(hud.game, hud.frame.side);
    for (const std::string& advice : {alarm_advice(hud), trench_advice(hud)}) {
        if (!advice.empty()) warnings.push_back({advice, hud.game.world.colony(hud.frame.side).home});
    }
    if (standing_.empty() && recent_.empty() && stalls.empty() && warnings.empty()) return;
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(480 - top)});
    const Panel panel("alerts", {1, 0}, {kRightPanelWidth, 0}, {0, top + 4});
    for (const describe::Alert& alert : warnings) show_alert(hud, alert.text, middle_of(alert.tile), kDanger);
    if (!standing_.empty()) show_alert(hud, standing_, {}, kAccent);
    for (const Message& alert : recent_) show_alert(hud, alert.text, alert.place, alert.tint);
    for (const auto& [stall, stuck] : stalls) {
        const auto& [plan, count] = stuck;
        show_alert(hud,
                   fmt::format("{}{}{}.", count, count == 1 ? " plan waits: " : " plans wait. For one, ",
                               describe::stall(hud.game, *plan)),
                   middle_of(plan->place), warnings.empty() ? kAccent : kFaintText);
    }
}

}  // namespace gabion::render
