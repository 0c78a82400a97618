#include "render/ui/alerts.hpp"

#include "render/ui/widgets.hpp"
#include "sim/colony/alerts.hpp"
#include "sim/colony/sites.hpp"
#include "sim/scenario/nights.hpp"
#include "sim/world/tidings.hpp"

namespace gabion::render {
namespace {

std::string alarm_advice(const Desk& desk) {
    const World& world = desk.game.world;
    const Colony& colony = world.colony(desk.frame.side);
    const Scenario& scenario = world.scenario;
    const bool imminent = !scenario.waves.empty() && scenario.waves.back().at - world.clock() < kSecond * 25;
    const bool expected = scenario::is_wave_on_its_way(world);
    if (imminent && !colony.alarm)
        return cat("They are nearly here. ", desk.settings.key_name(Action::alarm), " sounds the alarm.");
    const bool quiet = world.tick >= colony.contact_until && !imminent && !expected &&
                       space::nearest_contact(desk.game, desk.frame.side, colony.home, space::kAnywhere) == nullptr;
    return colony.alarm && quiet
               ? cat("No enemy is in sight. ", desk.settings.key_name(Action::alarm), " sends everybody back to work.")
               : "";
}

void show_alert(Desk& desk, std::string_view text, std::optional<Point> place, Tint tint) {
    if (ImGui::GetCursorPosY() > scaled(10)) ImGui::Separator();
    say(text, tint, Face::small);
    if (!place) return;
    if (ImGui::IsItemClicked()) desk.camera.look_at(*place);
    tip("Click to go there");
}

}  // namespace

void Alerts::add(std::string text, std::optional<Point> place, Tint tint) {
    constexpr std::size_t kMostAlerts = 5;
    if (text.empty()) return;
    recent_.push_front({std::move(text), place, tint});
    if (recent_.size() > kMostAlerts) recent_.pop_back();
}

void Alerts::follow(const Frame& frame, const Happenings& happenings) {
    for (Alert& alert : recent_) alert.age += frame.match.paused ? Seconds() : frame.elapsed;
    while (!recent_.empty() && recent_.back().age > Seconds(25)) recent_.pop_back();
    for (const Event& event : happenings.events) {
        if (event.kind == Event::Kind::notice && (event.side == frame.side || event.side == kRaiders))
            add(event.text, point_of(event.at), event.side == kRaiders ? kDanger : kText);
        if (event.kind == Event::Kind::refusal && event.seat == kNoSeat)
            add("An order of the scenario was refused: " + event.text);
    }
    for (const Remark& remark : happenings.remarks) {
        if (!remark.text.empty())
            add(cat(remark.name, ": ", remark.text), {}, tint_of(remark.seat));
        else if (frame.sees_all || remark.side == frame.side)
            add(remark.name + " points at something.", middle_of(remark.tile), tint_of(remark.seat));
    }
    for (std::string& line : tidings(match_, frame.match)) add(std::move(line));
    match_ = frame.match;
}

void Alerts::show(Desk& desk, float top) const {
    std::map<Stall, std::pair<const Plan*, std::int32_t>> stalls;
    for (const Plan& plan : desk.game.world.plans) {
        // The other causes pass by themselves.
        const bool lasting =
            plan.stall != Stall::none && plan.stall != Stall::occupied && plan.stall != Stall::awaits_digging;
        if (plan.side == desk.frame.side && lasting && (plan.work == Work::stoke || !is_chore(plan.work)))
            stalls[plan.stall] = {&plan, stalls[plan.stall].second + 1};
    }
    std::vector<colony::Worry> worries = colony::worries_of(desk.game, desk.frame.side);
    if (const std::string advice = alarm_advice(desk); !advice.empty())
        worries.push_back({advice, desk.game.world.colony(desk.frame.side).home});
    if (recent_.empty() && stalls.empty() && worries.empty()) return;
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(500 - top)});
    const Panel panel("alerts", {1, 0}, {kRightPanelWidth, 0}, {0, top + 4});
    for (const colony::Worry& worry : worries) show_alert(desk, worry.text, middle_of(worry.tile), kDanger);
    for (const Alert& alert : recent_) show_alert(desk, alert.text, alert.place, alert.tint);
    for (const auto& [stall, stuck] : stalls) {
        const auto& [plan, count] = stuck;
        show_alert(desk,
                   cat(count, count == 1 ? " plan waits: " : " plans wait. For one, ",
                       colony::explain_stall(desk.game, *plan), '.'),
                   middle_of(plan->tile), kAccent);
    }
}

}  // namespace gabion::render
