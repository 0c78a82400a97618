#include "render/ui/coach.hpp"

#include "sim/colony/hauling.hpp"
#include "sim/colony/kit.hpp"
#include "sim/commands/commands.hpp"
#include "sim/space/hulls.hpp"

namespace gabion::render {
namespace {

/// Puts the player's own key where the text has an action's name in braces.
std::string with_keys(const Settings& settings, std::string text) {
    for (std::size_t action = 0; action < kActionCount; ++action) {
        const std::string slot = cat('{', kNamesOf<Action>[action], '}');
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
std::int32_t own_people(const Desk& desk, Test test) {
    return count_of(desk.game.world.units,
                    [&](const Unit& unit) { return unit.side == desk.frame.side && test(unit); });
}

std::int32_t food_in_store(const Desk& desk) {
    std::int32_t food = 0;
    for (const Pile& pile : desk.game.world.piles)
        food += desk.game.rules[pile.goods.kind].nourishes > Fixed{} &&
                        colony::store_at(desk.game, desk.frame.side, pile.tile) != nullptr
                    ? pile.goods.count
                    : 0;
    return food;
}

std::int32_t progress_of(const Desk& desk, const Lesson& lesson) {
    const Context& game = desk.game;
    switch (lesson.goal) {
        case Goal::select: return static_cast<std::int32_t>(desk.controls.squad(desk.frame).size());
        case Goal::dig:
            return count_of(game.world.bounds(), [&](TilePos tile) {
                return height_of(game.world.land.grade[tile]) - game.top(tile) >= game.tuning().trench_depth;
            });
        case Goal::cover:
            return count_of(game.world.structures, [&](const Structure& piece) {
                return piece.side == desk.frame.side && game.rules[piece.kind].screen == Screen::cover;
            });
        case Goal::entrench:
            return own_people(
                desk, [&](const Unit& unit) { return unit.drafted && !unit.moving() && game.sunken(unit.tile()); });
        case Goal::kneel:
            return own_people(desk, [](const Unit& unit) { return unit.stance_order == StanceOrder::kneeling; });
        case Goal::stand:
            return own_people(desk, [](const Unit& unit) {
                return unit.stance_order == StanceOrder::automatic || unit.stance_order == StanceOrder::standing;
            });
        case Goal::aim: return desk.controls.aiming(desk.frame) ? 1 : 0;
        case Goal::survive:
            return game.world.scenario.waves.empty() &&
                           count_of(game.world.units,
                                    [](const Unit& unit) { return unit.side == kRaiders && unit.able(); }) == 0
                       ? 1
                       : 0;
        case Goal::undraft: return own_people(desk, [](const Unit& unit) { return !unit.drafted; });
        case Goal::food: return food_in_store(desk);
        case Goal::read: break;
    }
    return 0;
}

/// Where a saved game takes up its lessons: after the work that can be seen to be done.
std::size_t first_lesson(const Desk& desk, const std::vector<Lesson>& lessons) {
    std::size_t first = 0;
    for (std::size_t i = 0; i < lessons.size() && desk.game.world.tick > kSecond; ++i) {
        const Goal goal = lessons[i].goal;
        if (goal != Goal::dig && goal != Goal::cover && goal != Goal::survive && goal != Goal::food) continue;
        if (progress_of(desk, lessons[i]) < lessons[i].count) break;
        first = i + 1;
    }
    return first;
}

struct Hint {
    std::string_view id;
    bool (*matters)(const Desk&);
    std::string_view text;
};

constexpr auto kHints = std::to_array<Hint>({
    {"downed",
     [](const Desk& desk) {
         return own_people(desk, [](const Unit& unit) { return unit.downed && unit.bleeding > 0; }) > 0;
     },
     "Somebody is down, and will bleed to death. Select a comrade and right click the casualty to dress the wound."},
    {"pinned", [](const Desk& desk) { return own_people(desk, [](const Unit& unit) { return unit.pinned; }) > 0; },
     "Fire pins a man flat until it slackens. Shoot back from elsewhere, throw smoke ({throw}), or retreat "
     "({retreat})."},
    {"armour",
     [](const Desk& desk) {
         return count_of(desk.game.world.scenario.waves, [&](const Wave& wave) {
                    return !wave.vehicles.empty() &&
                           wave.at - desk.game.world.clock() < desk.game.tuning().day_length * 2 / 3;
                }) > 0;
     },
     "Armour is coming, and rifles will not mark it. Order grenades or a rocket tube under Colony ({colony}), or dig a "
     "ditch two tiles wide."},
    {"earth", [](const Desk& desk) { return !desk.game.world.colony(desk.frame.side).short_of.empty(); },
     "The plans want more than is in stock. Cut ({cut}) fells trees for timber; Dig ({dig}) finds earth, and stone "
     "below it."},
    {"ammunition",
     [](const Desk& desk) {
         return own_people(desk, [&](const Unit& unit) {
                    return colony::ammunition_left(desk.game.rules, unit) < kOne / 8;
                }) > 0;
     },
     "Ammunition is made at the workshop from scrap and timber. Build a crate behind the trench, and nobody need leave "
     "it to refill."},
    {"dusk",
     [](const Desk& desk) {
         return desk.game.world.scenario.victory == Victory::beacon &&
                space::time_of_day(desk.game.world, desk.game.rules) > kOne * 2 / 3;
     },
     "At night nobody sees far. A lamp well out in front shows the enemy and leaves you in the dark. Zoom out to watch "
     "it."},
    {"posts",
     [](const Desk& desk) {
         return own_people(desk, [&](const Unit& unit) {
                    return unit.drafted && desk.game.sunken(unit.tile()) && !unit.has_post;
                }) > 0;
     },
     "Post here ({post}) makes the alarm ({alarm}) send each man back to where he stands. Hold {field_of_fire} to see "
     "what a place can fire on."},
    {"fog",
     [](const Desk& desk) { return space::base_fog(desk.game.world, desk.game.rules) > desk.game.tuning().flank_fog; },
     "Riflemen go round by a flank in fog, which lies deepest in hollows. {overlay} cycles through the overlays."},
    {"haul",
     [](const Desk& desk) { return desk.game.world.scenario.dawns > 0 && desk.game.world.vehicles.size() == 0; },
     "A steam wagon ({build}, Vehicles) carries ten loads, and a road ({road}) speeds everybody. The manual ({manual}) "
     "has every figure."},
});

}  // namespace

void Coach::show_lesson(Desk& desk, const std::vector<Lesson>& lessons) {
    constexpr Seconds kReading{2.5F};
    const Lesson& lesson = lessons[lesson_];
    const std::int32_t done = progress_of(desk, lesson);
    const bool is_last = lesson_ + 1 == lessons.size();
    if (lesson.goal == Goal::survive && !has_called_ && commands::check(desk.game, desk.frame.side, order::CallNight{}))
        has_called_ = desk.controls.give(desk.frame, order::CallNight{});
    if (lesson.goal == Goal::survive && !std::exchange(has_slowed_, true) && desk.frame.match.speed > 1)
        desk.controls.set_speed(desk.frame, 1);
    if (is_last) desk.settings.tutorial_done = true;
    const Panel panel("lesson", {0.5F, 0}, {560, 0}, {0, 68});
    say(cat("Lesson ", lesson_ + 1, " of ", lessons.size(),
            desk.frame.match.paused ? with_keys(desk.settings, ". The game is paused, and {pause} starts it.") : ""),
        kAccent, Face::small);
    say(with_keys(desk.settings, lesson.text));
    if (lesson.count > 1)
        gauge(real(done) / real(lesson.count), kAccent, cat(std::min(done, lesson.count), " of ", lesson.count));
    if (lesson.goal == Goal::aim) gauge(dwelt_ / kReading, kAccent, "Keep pointing");
    // What is to be read stays up long enough to read.
    if (done >= lesson.count) dwelt_ += desk.frame.elapsed;
    const bool passed = button(lesson.goal != Goal::read ? "Skip this"
                               : is_last                 ? "Stay a while"
                                                         : "Go on",
                               110) ||
                        dwelt_ > (lesson.goal == Goal::aim ? kReading : Seconds(0.7F));
    ImGui::SameLine();
    if (button(is_last ? "Main menu" : "Skip the tutorial", 150, is_last))
        desk.settings.tutorial_done = desk.controls.requests.leave = true;
    if (!passed) return;
    ++lesson_;
    dwelt_ = {};
}

bool Coach::show_hint(Desk& desk) {
    std::vector<std::string>& seen = desk.settings.hints_seen;
    const Tick now = desk.game.world.tick;
    if (!hint_ && now >= next_look_ && now > kSecond * 15) {
        next_look_ = now + kSecond;
        const auto* hint = std::find_if(kHints.begin(), kHints.end(), [&](const Hint& each) {
            return std::find(seen.begin(), seen.end(), each.id) == seen.end() && each.matters(desk);
        });
        if (hint != kHints.end()) hint_ = static_cast<std::size_t>(hint - kHints.begin());
        dwelt_ = {};
    }
    // One that has ceased to matter is kept for when it does again.
    if (hint_ && dwelt_ > Seconds(5) && !kHints[*hint_].matters(desk)) hint_.reset();
    // It would lie over ground that the player is laying out.
    if (!hint_ || desk.controls.tool().kind != Tool::Kind::select) return false;
    const Panel panel("hint", {0.5F, 0}, {560, 0}, {0, 112});
    say(with_keys(desk.settings, std::string(kHints[*hint_].text)));
    dwelt_ += desk.frame.elapsed;
    if (!button("Noted", 80) && dwelt_ < Seconds(20)) return true;
    seen.emplace_back(kHints[*hint_].id);
    hint_.reset();
    next_look_ = now + kSecond * 10;
    return true;
}

bool Coach::show(Desk& desk) {
    const std::vector<Lesson>& lessons = desk.game.world.scenario.lessons;
    if (desk.frame.watches) return false;
    if (!std::exchange(has_begun_, true)) lesson_ = first_lesson(desk, lessons);
    if (lesson_ >= lessons.size()) return desk.settings.hints && show_hint(desk);
    show_lesson(desk, lessons);
    return true;
}

void Coach::draw(Batch& batch, const Frame& frame) const {
    const std::vector<Lesson>& lessons = frame.game.world.scenario.lessons;
    if (frame.watches || lesson_ >= lessons.size() || lessons[lesson_].mark.empty()) return;
    const TileRect area = TileRect::spanning(lessons[lesson_].mark.front(), lessons[lesson_].mark.back());
    batch.frame(corner_of(area.low), corner_of(area.high + TilePos{1, 1}), 0.12F,
                kFlame.faded(0.75F + 0.25F * std::sin(frame.now().count() * 4)));
}

}  // namespace gabion::render
