// What the player has chosen about the window, the sound and the keys. It needs nothing that draws.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <utf8cpp/utf8.h>

#include "sim/core/fields.hpp"

namespace gabion::render {

/// A button on the screen and its key are the same action. The names are the keys of the settings file.
enum class Action : std::uint8_t {
    pan_east,
    pan_south,
    pan_west,
    pan_north,
    orbit_left,
    orbit_right,
    tilt_down,
    tilt_up,
    plan_view,
    reset_view,
    cut_away_down,
    cut_away_up,
    under,
    latest_fight,
    pause,
    speed_1,
    speed_2,
    speed_3,
    draft,
    stance,
    attack_move,
    assault,
    fall_back_line,
    throw_weapon,
    retreat,
    hold_fire,
    post,
    face,
    alight,
    alarm,
    colony_book,
    log,
    stockpile,
    build,
    dig,
    tunnel,
    road,
    fill,
    cut,
    take_down,
    cancel,
    turn_left,
    turn_right,
    previous,
    next,
    next_idle,
    chat,
    players,
    signal,
    follow,
    overlay,
    field_of_fire,
    dead_ground,
    section,
    manual,
    quick_save,
    quick_load,
    reload_tables,
    back,
    group_4,
    group_5,
    group_6,
    group_7,
    group_8,
    group_9,
};
GABION_NAMES(Action, "pan_east", "pan_south", "pan_west", "pan_north", "orbit_left", "orbit_right", "tilt_down",
             "tilt_up", "plan_view", "reset_view", "cut_away_down", "cut_away_up", "under", "latest_fight", "pause",
             "speed_1", "speed_2", "speed_3", "draft", "stance", "attack_move", "assault", "fall_back_line", "throw",
             "retreat", "hold_fire", "post", "arc", "get_off", "alarm", "colony", "log", "stockpile", "build", "dig",
             "tunnel", "road", "fill", "cut", "take_down", "cancel", "turn_left", "turn_right", "previous", "next",
             "next_idle", "chat", "players", "signal", "follow", "overlay", "field_of_fire", "dead_ground", "section",
             "manual", "quick_save", "quick_load", "reload_tables", "back", "group_4", "group_5", "group_6", "group_7",
             "group_8", "group_9");
constexpr std::size_t kActionCount = kNamesOf<Action>.size();

/// In the order of SFML's codes, and then the keys that it has none for. A name stands for the place that its key has
/// on a US keyboard.
inline constexpr auto kKeyNames = std::to_array<std::string_view>(
    {"A",     "B",    "C",     "D",    "E",     "F",     "G",      "H",     "I",     "J",     "K",     "L",
     "M",     "N",    "O",     "P",    "Q",     "R",     "S",      "T",     "U",     "V",     "W",     "X",
     "Y",     "Z",    "0",     "1",    "2",     "3",     "4",      "5",     "6",     "7",     "8",     "9",
     "Esc",   "Ctrl", "Shift", "Alt",  "Win",   "RCtrl", "RShift", "AltGr", "RWin",  "Menu",  "[",     "]",
     ";",     ",",    ".",     "'",    "/",     "\\",    "`",      "=",     "-",     "Space", "Enter", "Back",
     "Tab",   "PgUp", "PgDn",  "End",  "Home",  "Ins",   "Del",    "Num+",  "Num-",  "Num*",  "Num/",  "Left",
     "Right", "Up",   "Down",  "Num0", "Num1",  "Num2",  "Num3",   "Num4",  "Num5",  "Num6",  "Num7",  "Num8",
     "Num9",  "F1",   "F2",    "F3",   "F4",    "F5",    "F6",     "F7",    "F8",    "F9",    "F10",   "F11",
     "F12",   "F13",  "F14",   "F15",  "Pause", "<",     "Caps",   "NumLk", "ScrLk", "PrtSc", "Num."});

/// What is printed at a place on this keyboard, where that is not the place's name.
using KeyCaps = std::map<std::string, std::string, std::less<>>;

/// A digit keeps its name, since it is printed on its key even where it needs Shift. So does a letter of another
/// script.
inline void note_key_cap(KeyCaps& caps, std::string_view place, char32_t sign) {
    if (sign >= 'a' && sign <= 'z') sign -= 'a' - 'A';
    const bool is_digit = place[0] >= '0' && place[0] <= '9';
    const bool is_latin = (sign > ' ' && sign <= '~') || (sign > 0xa0 && sign <= 0xff);
    if (!is_digit && is_latin && sign != static_cast<char32_t>(place[0]))
        caps[std::string(place)] = utf8::utf32to8(std::u32string(1, sign));
}

/// For each action, the names of up to two keys.
using Keys = std::array<std::array<std::string_view, 2>, kActionCount>;
inline constexpr Keys kDefaultKeys = [] {
    Keys keys{};
    const auto bind = [&](Action action, std::string_view first, std::string_view second = {}) {
        keys[static_cast<std::size_t>(action)] = {first, second};
    };
    bind(Action::pan_east, "D", "Right");
    bind(Action::pan_south, "S", "Down");
    bind(Action::pan_west, "A", "Left");
    bind(Action::pan_north, "W", "Up");
    bind(Action::orbit_left, ";", "Num4");
    bind(Action::orbit_right, "'", "Num6");
    bind(Action::tilt_down, "-", "Num2");
    bind(Action::tilt_up, "=", "Num8");
    bind(Action::plan_view, "End", "Num5");
    bind(Action::reset_view, "Home");
    bind(Action::cut_away_down, "PgDn");
    bind(Action::cut_away_up, "PgUp");
    bind(Action::under, "F7", "`");
    bind(Action::tunnel, "0", "F8");
    bind(Action::latest_fight, "Back");
    bind(Action::pause, "Space");
    bind(Action::speed_1, "1");
    bind(Action::speed_2, "2");
    bind(Action::speed_3, "3");
    bind(Action::draft, "R");
    bind(Action::stance, "Z");
    bind(Action::attack_move, "G");
    bind(Action::assault, "[");
    bind(Action::fall_back_line, "]");
    bind(Action::throw_weapon, "B");
    bind(Action::retreat, "T");
    bind(Action::hold_fire, "V");
    bind(Action::post, "P");
    bind(Action::face, "U");
    bind(Action::alight, "Del");
    bind(Action::alarm, "F");
    bind(Action::colony_book, "F1");
    bind(Action::log, "J");
    bind(Action::stockpile, "Y");
    bind(Action::build, "Tab");
    bind(Action::dig, "L");
    bind(Action::road, "M");
    bind(Action::fill, "K");
    bind(Action::cut, "H");
    bind(Action::take_down, "X");
    bind(Action::cancel, "C");
    bind(Action::turn_left, "Q");
    bind(Action::turn_right, "E");
    bind(Action::previous, ",");
    bind(Action::next, ".");
    bind(Action::next_idle, "I");
    bind(Action::chat, "Enter");
    bind(Action::players, "F2");
    bind(Action::signal, "F4");
    bind(Action::follow, "N");
    bind(Action::overlay, "O");
    bind(Action::field_of_fire, "Alt");
    bind(Action::dead_ground, "\\");
    bind(Action::section, "/");
    bind(Action::manual, "F3");
    bind(Action::quick_save, "F5");
    bind(Action::quick_load, "F9");
    bind(Action::reload_tables, "F6");
    bind(Action::back, "Esc");
    bind(Action::group_4, "4");
    bind(Action::group_5, "5");
    bind(Action::group_6, "6");
    bind(Action::group_7, "7");
    bind(Action::group_8, "8");
    bind(Action::group_9, "9");
    return keys;
}();

/// High adds anti-aliasing, the shadows of what moves, and finer models and grass.
enum class Quality : std::uint8_t { low, high };
GABION_NAMES(Quality, "low", "high");

struct Settings {
    static constexpr std::int32_t kLeastScale = 60;
    /// In bytes.
    static constexpr std::size_t kLongestServer = 255;

    /// The window's size, in pixels.
    std::int32_t width = 1280;
    std::int32_t height = 720;
    bool full_screen = false;
    /// The panels' size, as a share of the largest that fits the window.
    std::int32_t scale_pct = 100;
    std::int32_t volume_pct = 70;
    std::int32_t ambience_pct = 60;
    /// Empty until the first start, which chooses by the renderer's name.
    std::optional<Quality> quality{};
    bool shake = true;
    bool contours = false;
    bool edge_scroll = true;
    /// Frames a second. 0 leaves it to the monitor.
    std::int32_t frame_limit = 60;
    bool hints = true;
    /// In a game played alone.
    bool pause_for_casualty = false;
    bool tutorial_done = false;
    /// As a guest, fetch the models, sprites and sounds of the host's mods.
    bool host_art = true;
    /// The UDP port on which this machine hosts.
    std::int32_t port = 27415;
    /// Neither is contacted until the player asks to play over the internet. Empty for none.
    std::string stun_server = "stun.cloudflare.com:3478";
    std::string relay{};
    std::vector<std::string> hints_seen{};
    /// Folder names, in load order.
    std::vector<std::string> mods{};
    Keys keys = kDefaultKeys;
    /// False in a file whose keys are named for what is printed on them, as release 0.1.0 wrote.
    bool keys_by_place = true;
    /// This machine's. They are not saved.
    KeyCaps caps{};
    /// By a scenario's id and a difficulty's, with a space between.
    std::map<std::string, std::int32_t> best_scores{};

    bool operator==(const Settings&) const = default;

    [[nodiscard]] std::string_view cap_of(std::string_view key) const {
        const auto cap = caps.find(key);
        return cap != caps.end() ? std::string_view(cap->second) : key;
    }
    /// Takes this keyboard's caps, and moves keys that were named by their caps to those places.
    void follow_keyboard(KeyCaps found) {
        caps = std::move(found);
        if (std::exchange(keys_by_place, true)) return;
        const Keys by_cap = std::exchange(keys, {});
        // Those that have moved are bound last, so that each takes its place from a key that this keyboard lacks.
        for (const bool has_moved : {false, true}) {
            for (std::size_t action = 0; action < kActionCount; ++action) {
                for (std::size_t slot = 0; slot < 2; ++slot) {
                    const std::string_view cap = by_cap[action][slot];
                    const auto* place = std::ranges::find_if(
                        kKeyNames, [&](std::string_view name) { return name != cap && cap_of(name) == cap; });
                    if (!cap.empty() && (place != kKeyNames.end()) == has_moved)
                        bind(static_cast<Action>(action), slot, has_moved ? *place : cap);
                }
            }
        }
    }
    /// As it is printed on this keyboard.
    [[nodiscard]] std::string_view key_name(Action action) const {
        const auto& [first, second] = keys[static_cast<std::size_t>(action)];
        return cap_of(first.empty() ? second : first);
    }
    [[nodiscard]] std::optional<Action> action_of(std::string_view key) const {
        const auto* found =
            std::find_if(keys.begin(), keys.end(), [&](const auto& pair) { return pair[0] == key || pair[1] == key; });
        return key.empty() || found == keys.end() ? std::nullopt
                                                  : std::optional(static_cast<Action>(found - keys.begin()));
    }
    /// The key is taken from whatever else had it. Its name must be one of `kKeyNames`.
    void bind(Action action, std::size_t place, std::string_view key) {
        for (auto& pair : keys) std::replace(pair.begin(), pair.end(), key, std::string_view());
        keys[static_cast<std::size_t>(action)][place] = key;
    }
};

}  // namespace gabion::render
