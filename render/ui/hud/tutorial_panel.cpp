#include "render/ui/hud/tutorial_panel.hpp"

#include "render/ui/widgets/widgets.hpp"
#include "sim/colony/ammunition.hpp"
#include "sim/colony/kit.hpp"
#include "sim/core/lists.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/seasons.hpp"
#include "sim/game/sky.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/lessons.hpp"

namespace gabion::render {
namespace {

/// Puts the player's own key where the text has an action's name in braces.
std::string with_key_names(const Settings& settings, std::string text) {
    for (std::size_t action = 0; action < kActionCount; ++action) {
        const std::string slot = fmt::format("{{{}}}", kNamesOf<Action>[action]);
        for (std::size_t at = text.find(slot); at != std::string::npos; at = text.find(slot))
            text.replace(at, slot.size(), settings.key_name(static_cast<Action>(action)));
    }
    return text;
}

template <class Test>
std::int32_t own_people(const HudContext& hud, Test test) {
    return count_where(hud.game.world.units,
                       [&](const Unit& unit) { return unit.side == hud.frame.side && test(unit); });
}

/// With what only the window can see.
std::int32_t progress_of(const HudContext& hud, const Lesson& lesson) {
    if (lesson.goal == Goal::select) return static_cast<std::int32_t>(hud.selection.squad(hud.frame).size());
    if (lesson.goal == Goal::aim) return hud.controls.aiming(hud.frame) ? 1 : 0;
    return scenario::lesson_progress(hud.game, lesson);
}

struct Hint {
    std::string_view id;
    bool (*matters)(const HudContext&);
    std::string_view text;
};

template <class Suits>
bool lacks(const HudContext& hud, Suits suits) {
    const Game& game = hud.game;
    return game.world.settlement.has_lives &&
           count_where(game.world.structures,
                       [&](const Structure& piece) {
                           return piece.owner.user() == hud.frame.side && suits(game.rules[piece.kind]);
                       }) == 0 &&
           count_where(game.world.plans, [&](const Plan& plan) {
               return plan.work == WorkKind::build && suits(game.rules[plan.structure]);
           }) == 0;
}

/// Whether that holds of the season so many days from now.
template <class Test>
bool is_season_ahead(const HudContext& hud, std::int32_t days, Test test) {
    const Ref<SeasonDef> season = date_of(hud.game.rules, day_number(hud.game.world, hud.game.rules) + days).season;
    return hud.game.world.settlement.has_seasons && season && test(hud.game.rules[season]);
}

constexpr auto kHints = std::to_array<Hint>({
    {"fields",
     [](const HudContext& hud) { return lacks(hud, [](const StructureDef& def) { return !def.crop.empty(); }); },
     "The rations will last three days. Build ({build}, Colony) two or three fields for each settler, a kitchen and "
     "some beds. Cut ({cut}) trees for the timber."},
    {"desk",
     [](const HudContext& hud) { return lacks(hud, [](const StructureDef& def) { return def.use == Use::study; }); },
     "Nothing is learned without a desk ({build}, Colony). Two learn twice as fast. Choose what with the button under "
     "the clock."},
    {"dig-in",
     [](const HudContext& hud) {
         return hud.game.world.settlement.director.offensive.plan && !hud.game.world.scenario.waves.empty();
     },
     "They are coming, and the top right says from where. Dig ({dig}) a trench on that side, and sound the alarm "
     "({alarm}). They remember which side was weakest."},
    {"winter",
     [](const HudContext& hud) {
         return is_season_ahead(hud, 3, [](const SeasonDef& season) { return season.freezes; });
     },
     "Winter kills. Wall in a room with a door and a stove ({build}, Home), or tunnel ({tunnel}) a dugout. Nothing "
     "will grow, so lay in seven meals a head, and choose coats under Colony ({colony})."},
    {"door",
     [](const HudContext& hud) {
         const auto is_wall = [](const StructureDef& def) {
             return def.joins && def.blocks && def.screen == Screen::obstruction && !def.holds_water;
         };
         return lacks(hud, [](const StructureDef& def) { return def.door; }) && !lacks(hud, is_wall);
     },
     "A room needs a door ({build}, Building). Click one into a wall that is still only planned, or take down "
     "({take_down}) a piece first."},
    {"summer",
     [](const HudContext& hud) {
         return is_season_ahead(hud, 0, [](const SeasonDef& season) { return season.spoilage > kOne; });
     },
     "In this heat food rots and crops wilt. A stockpile in a tunnel ({tunnel}, then {under}) is a cellar. A well or a "
     "wet ditch waters the fields."},
    {"flood", [](const HudContext& hud) { return hud.game.world.settlement.flood > 0_mm; },
     "The river is rising, and will fall again in two days. Low trenches will fill. A dam or a bank of spoil keeps it "
     "out."},
    {"prisoner", [](const HudContext& hud) { return !hud.game.world.settlement.captives.empty(); },
     "You have a prisoner. Build a gaol post ({build}, Home) and he can be won over, or ransom him under Colony "
     "({colony}), Neighbours."},
    {"caravan", [](const HudContext& hud) { return hud.game.world.settlement.caravan.has_arrived; },
     "A caravan is here: trade with the button under the clock. It brings more by a road ({road}) that runs from home "
     "toward the edge of the map."},
    {"lode",
     [](const HudContext& hud) {
         const auto is_unclaimed = [&](const Structure& piece) {
             return hud.game.rules[piece.kind].use == Use::working && piece.owner == kNobody;
         };
         return hud.game.world.settlement.has_visitors() && count_where(hud.game.world.structures, is_unclaimed) > 0;
     },
     "Raise an outpost flag ({build}, Colony) beside the new working, and it will be mined. An outpost also gives more "
     "warning of attacks."},
    {"strain",
     [](const HudContext& hud) {
         return std::ranges::any_of(hud.game.world.settlement.lives,
                                    [](const Life& life) { return life.unit && life.strain * 4 > kOne; });
     },
     "Somebody is close to breaking. Select him to see why. Good meals, a bed in a decent room and a pastime ({build}, "
     "Home) all help."},
    {"downed",
     [](const HudContext& hud) {
         return own_people(hud, [](const Unit& unit) { return unit.downed && unit.bleeding > 0; }) > 0;
     },
     "Somebody is down, and will bleed to death. Select a comrade and right click the casualty to dress the wound."},
    {"pinned", [](const HudContext& hud) { return own_people(hud, [](const Unit& unit) { return unit.pinned; }) > 0; },
     "Fire pins a man flat until it slackens. Shoot back from elsewhere, throw smoke ({throw}), or retreat "
     "({retreat})."},
    {"armour",
     [](const HudContext& hud) {
         return count_where(hud.game.world.scenario.waves, [&](const Wave& wave) {
                    return !wave.vehicles.empty() &&
                           wave.at - hud.game.world.clock() < hud.game.tuning().day_length * 2 / 3;
                }) > 0;
     },
     "Armour is coming, and rifles will not mark it. Order grenades or a rocket tube under Colony ({colony}), or dig a "
     "ditch two tiles wide."},
    {"earth", [](const HudContext& hud) { return !hud.game.world.colony(hud.frame.side).short_of.empty(); },
     "The plans want more than is in stock. Cut ({cut}) fells trees for timber; Dig ({dig}) finds earth, and stone "
     "below it."},
    {"ammunition",
     [](const HudContext& hud) {
         return own_people(hud, [&](const Unit& unit) {
                    return colony::ammunition_left(hud.game.rules, unit) < kOne / 8;
                }) > 0;
     },
     "Ammunition is made at the workshop from scrap and timber. Build a crate behind the trench, and nobody need leave "
     "it to refill."},
    {"dusk",
     [](const HudContext& hud) {
         return hud.game.world.scenario.has_dawns && time_of_day(hud.game.world, hud.game.rules) > kOne * 2 / 3;
     },
     "At night nobody sees far. A lamp well out in front shows the enemy and leaves you in the dark. Zoom out to watch "
     "it."},
    {"posts",
     [](const HudContext& hud) {
         return own_people(hud, [&](const Unit& unit) {
                    return unit.drafted && hud.game.sunken(unit.tile()) && !unit.has_post;
                }) > 0;
     },
     "Post here ({post}) makes the alarm ({alarm}) send each man back to where he stands. Hold {field_of_fire} to see "
     "what a place can fire on."},
    {"fog",
     [](const HudContext& hud) { return base_fog(hud.game.world, hud.game.rules) > hud.game.tuning().flank_fog; },
     "Riflemen go round by a flank in fog, which lies deepest in hollows. {overlay} cycles through the overlays."},
    {"view",
     [](const HudContext& hud) {
         return hud.game.world.tick > kSecond * 60 && hud.game.world.scenario.lessons.empty();
     },
     "The buttons over the small map turn and tilt the view, and {plan_view} looks straight down. {dead_ground} shows "
     "the ground that cannot be seen from the cursor."},
    {"haul",
     [](const HudContext& hud) { return hud.game.world.scenario.dawns > 0 && hud.game.world.vehicles.size() == 0; },
     "A steam wagon ({build}, Vehicles) carries ten loads, and a road ({road}) speeds everybody. The manual ({manual}) "
     "has every figure."},
});

}  // namespace

std::optional<float> TutorialPanel::show_lesson(HudContext& hud) {
    constexpr Seconds kReading{2.5F};
    const Lesson* lesson = scenario::lesson_in_hand(hud.game.world);
    if (lesson == nullptr || hud.frame.watches) return std::nullopt;
    const std::vector<Lesson>& lessons = hud.game.world.scenario.lessons;
    const auto number = static_cast<std::uint16_t>(lesson - lessons.data() + 1);
    if (std::exchange(lesson_, number) != number) {
        shown_for_ = {};
        if (lesson->goal == Goal::survive && hud.frame.match.speed > 1) hud.requests.set_speed(hud.frame, 1);
    }
    const std::int32_t done = progress_of(hud, *lesson);
    const bool is_last = number == lessons.size();
    if (is_last) hud.settings.tutorial_done = true;
    const Panel panel("lesson", {0.5F, 0}, {560, 0}, {0, kBelowRoster});
    const std::string pause =
        hud.frame.match.paused ? with_key_names(hud.settings, ". The game is paused, and {pause} starts it.") : "";
    show_text(fmt::format("Lesson {} of {}{}", number, lessons.size(), pause), kAccent, Font::small);
    show_text(with_key_names(hud.settings, lesson->text));
    if (lesson->count > 1)
        progress_bar(real(done) / real(lesson->count), kAccent,
                     fmt::format("{} of {}", std::min(done, lesson->count), lesson->count));
    if (lesson->goal == Goal::aim) progress_bar(shown_for_ / kReading, kAccent, "Keep pointing");
    // The game passes the other lessons by itself.
    if (done >= lesson->count && (lesson->goal == Goal::aim || lesson->goal == Goal::select))
        shown_for_ += hud.frame.elapsed;
    const std::string_view onward = is_last ? "Stay a while" : "Go on";
    const bool is_passed = button(lesson->goal == Goal::read ? onward : "Skip this", 110) ||
                           shown_for_ > (lesson->goal == Goal::aim ? kReading : Seconds(0.7F));
    ImGui::SameLine();
    if (button(is_last ? hud.frame.way_out("Main menu") : "Skip the tutorial", 150, is_last))
        hud.settings.tutorial_done = hud.requests.queued().leave = true;
    if (is_passed && std::exchange(passed_, number) != number) hud.requests.issue(hud.frame, order::PassLesson{number});
    return kBelowRoster + unscaled(ImGui::GetWindowHeight()) + kScreenMargin;
}

bool TutorialPanel::show_hint(HudContext& hud) {
    if (!hud.settings.hints || hud.frame.watches) return false;
    std::vector<std::string>& seen = hud.settings.hints_seen;
    const Tick now = hud.game.world.tick;
    if (!hint_ && now >= next_check_ && now > kSecond * 15) {
        next_check_ = now + kSecond;
        const auto* hint = std::find_if(kHints.begin(), kHints.end(), [&](const Hint& each) {
            return std::find(seen.begin(), seen.end(), each.id) == seen.end() && each.matters(hud);
        });
        if (hint != kHints.end()) hint_ = static_cast<std::size_t>(hint - kHints.begin());
        shown_for_ = {};
    }
    // A hint that has ceased to matter is kept for when it does again.
    if (hint_ && shown_for_ > Seconds(5) && !kHints[*hint_].matters(hud)) hint_.reset();
    // A hint would lie over ground that the player is laying out.
    if (!hint_ || hud.controls.tool().kind != Tool::Kind::select) return false;
    const Panel panel("hint", {0.5F, 0}, {560, 0}, {0, kDialogTop});
    show_text(with_key_names(hud.settings, std::string(kHints[*hint_].text)));
    shown_for_ += hud.frame.elapsed;
    if (!button("Noted", 80) && shown_for_ < Seconds(20)) return true;
    seen.emplace_back(kHints[*hint_].id);
    hint_.reset();
    next_check_ = now + kSecond * 10;
    return true;
}

void mark_lesson(const Stage& stage) {
    const Lesson* lesson = scenario::lesson_in_hand(stage.game.world);
    if (stage.frame.watches || lesson == nullptr || lesson->mark.empty()) return;
    const TileRect area = TileRect::spanning(lesson->mark.front(), lesson->mark.back());
    stage.marks().frame(corner_of(area.low), corner_of(area.high + TilePos{1, 1}), 0.12F,
                        kFlame.faded(0.75F + 0.25F * std::sin(stage.frame.now().count() * 4)));
}

}  // namespace gabion::render
