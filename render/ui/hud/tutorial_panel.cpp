#include "render/ui/hud/tutorial_panel.hpp"

#include "render/ui/widgets/widgets.hpp"
#include "sim/colony/ammunition.hpp"
#include "sim/colony/hauling.hpp"
#include "sim/colony/kit.hpp"
#include "sim/commands/commands.hpp"
#include "sim/game/hulls.hpp"
#include "sim/rules/tuning.hpp"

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

template <class Things, class Test>
std::int32_t count_of(const Things& things, Test test) {
    std::int32_t count = 0;
    for (const auto& each : things) count += test(each) ? 1 : 0;
    return count;
}

template <class Test>
std::int32_t own_people(const HudContext& hud, Test test) {
    return count_of(hud.game.world.units, [&](const Unit& unit) { return unit.side == hud.frame.side && test(unit); });
}

std::int32_t food_in_store(const HudContext& hud) {
    std::int32_t food = 0;
    for (const Pile& pile : hud.game.world.piles)
        food += hud.game.rules[pile.goods.kind].nourishes > Fixed{} &&
                        colony::store_at(hud.game, hud.frame.side, pile.place) != nullptr
                    ? pile.goods.count
                    : 0;
    return food;
}

std::int32_t progress_of(const HudContext& hud, const Lesson& lesson) {
    const Game& game = hud.game;
    switch (lesson.goal) {
        case Goal::select: return static_cast<std::int32_t>(hud.selection.squad(hud.frame).size());
        case Goal::dig:
            return count_of(game.world.bounds(), [&](TilePos tile) {
                return height_of(game.world.land.grade[tile]) - game.top(tile) >= game.tuning().trench_depth;
            });
        case Goal::cover:
            return count_of(game.world.structures, [&](const Structure& piece) {
                return piece.owner.user() == hud.frame.side && game.rules[piece.kind].screen == Screen::cover;
            });
        case Goal::entrench:
            return own_people(
                hud, [&](const Unit& unit) { return unit.drafted && !unit.moving() && game.sunken(unit.tile()); });
        case Goal::kneel:
            return own_people(hud, [](const Unit& unit) { return unit.stance_order == StanceOrder::kneeling; });
        case Goal::stand:
            return own_people(hud, [](const Unit& unit) {
                return unit.stance_order == StanceOrder::automatic || unit.stance_order == StanceOrder::standing;
            });
        case Goal::aim: return hud.controls.aiming(hud.frame) ? 1 : 0;
        case Goal::survive:
            return game.world.scenario.waves.empty() &&
                           count_of(game.world.units,
                                    [](const Unit& unit) { return unit.side == kRaiders && unit.able(); }) == 0
                       ? 1
                       : 0;
        case Goal::undraft: return own_people(hud, [](const Unit& unit) { return !unit.drafted; });
        case Goal::food: return food_in_store(hud);
        case Goal::read: break;
    }
    return 0;
}

/// Where a saved game takes up its lessons: after the work that can be seen to be done.
std::size_t first_lesson(const HudContext& hud, const std::vector<Lesson>& lessons) {
    std::size_t first = 0;
    for (std::size_t i = 0; i < lessons.size() && hud.game.world.tick > kSecond; ++i) {
        const Goal goal = lessons[i].goal;
        if (goal != Goal::dig && goal != Goal::cover && goal != Goal::survive && goal != Goal::food) continue;
        if (progress_of(hud, lessons[i]) < lessons[i].count) break;
        first = i + 1;
    }
    return first;
}

struct Hint {
    std::string_view id;
    bool (*matters)(const HudContext&);
    std::string_view text;
};

constexpr auto kHints = std::to_array<Hint>({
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
         return count_of(hud.game.world.scenario.waves, [&](const Wave& wave) {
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
         return hud.game.world.scenario.victory == Victory::beacon &&
                time_of_day(hud.game.world, hud.game.rules) > kOne * 2 / 3;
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

void TutorialPanel::show_lesson(HudContext& hud, const std::vector<Lesson>& lessons) {
    constexpr Seconds kReading{2.5F};
    const Lesson& lesson = lessons[lesson_];
    const std::int32_t done = progress_of(hud, lesson);
    const bool is_last = lesson_ + 1 == lessons.size();
    if (lesson.goal == Goal::survive && !has_called_ && commands::check(hud.game, hud.frame.side, order::CallNight{}))
        has_called_ = hud.requests.issue(hud.frame, order::CallNight{});
    if (lesson.goal == Goal::survive && !std::exchange(has_slowed_, true) && hud.frame.match.speed > 1)
        hud.requests.set_speed(hud.frame, 1);
    if (is_last) hud.settings.tutorial_done = true;
    const Panel panel("lesson", {0.5F, 0}, {560, 0}, {0, 68});
    show_text(
        fmt::format(
            "Lesson {} of {}{}", lesson_ + 1, lessons.size(),
            hud.frame.match.paused ? with_key_names(hud.settings, ". The game is paused, and {pause} starts it.") : ""),
        kAccent, Font::small);
    show_text(with_key_names(hud.settings, lesson.text));
    if (lesson.count > 1)
        progress_bar(real(done) / real(lesson.count), kAccent,
                     fmt::format("{} of {}", std::min(done, lesson.count), lesson.count));
    if (lesson.goal == Goal::aim) progress_bar(shown_for_ / kReading, kAccent, "Keep pointing");
    // What is to be read stays up long enough to read.
    if (done >= lesson.count) shown_for_ += hud.frame.elapsed;
    const bool passed = button(lesson.goal != Goal::read ? "Skip this"
                               : is_last                 ? "Stay a while"
                                                         : "Go on",
                               110) ||
                        shown_for_ > (lesson.goal == Goal::aim ? kReading : Seconds(0.7F));
    ImGui::SameLine();
    if (button(is_last ? "Main menu" : "Skip the tutorial", 150, is_last))
        hud.settings.tutorial_done = hud.requests.queued().leave = true;
    if (!passed) return;
    ++lesson_;
    shown_for_ = {};
}

bool TutorialPanel::show_hint(HudContext& hud) {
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

bool TutorialPanel::show(HudContext& hud) {
    const std::vector<Lesson>& lessons = hud.game.world.scenario.lessons;
    if (hud.frame.watches) return false;
    if (!std::exchange(has_begun_, true)) lesson_ = first_lesson(hud, lessons);
    if (lesson_ >= lessons.size()) return hud.settings.hints && show_hint(hud);
    show_lesson(hud, lessons);
    return true;
}

void TutorialPanel::mark_lesson(const Stage& stage) const {
    const Frame& frame = stage.frame;
    const std::vector<Lesson>& lessons = frame.game.world.scenario.lessons;
    if (frame.watches || lesson_ >= lessons.size() || lessons[lesson_].mark.empty()) return;
    const TileRect area = TileRect::spanning(lessons[lesson_].mark.front(), lessons[lesson_].mark.back());
    stage.marks().frame(corner_of(area.low), corner_of(area.high + TilePos{1, 1}), 0.12F,
                        kFlame.faded(0.75F + 0.25F * std::sin(frame.now().count() * 4)));
}

}  // namespace gabion::render
