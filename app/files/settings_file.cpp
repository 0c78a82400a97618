#include "app/files/settings_file.hpp"

#include <sstream>

#include "app/files/folders.hpp"
#include "app/files/toml_reader.hpp"

namespace gabion::files {
namespace {

using render::Settings;

/// Each plain setting with its key, and for a number its range.
template <class Number, class Flag, class List>
void for_each_setting(auto& settings, Number number, Flag flag, List list) {
    number("width", settings.width, 640, 8192);
    number("height", settings.height, 360, 8192);
    number("scale_pct", settings.scale_pct, Settings::kLeastScale, 100);
    number("volume_pct", settings.volume_pct, 0, 100);
    number("ambience_pct", settings.ambience_pct, 0, 100);
    number("port", settings.port, 1, 65535);
    number("frame_limit", settings.frame_limit, 0, 1000);
    flag("edge_scroll", settings.edge_scroll);
    flag("keys_by_place", settings.keys_by_place);
    flag("full_screen", settings.full_screen);
    flag("shake", settings.shake);
    flag("contours", settings.contours);
    flag("hints", settings.hints);
    flag("pause_for_casualty", settings.pause_for_casualty);
    flag("tutorial_done", settings.tutorial_done);
    flag("host_art", settings.host_art);
    list("hints_seen", settings.hints_seen);
    list("mods", settings.mods);
}

void read_keys(const TomlValue& table, Settings& settings) {
    TomlReader keys(table);
    for (std::size_t action = 0; action < render::kActionCount; ++action) {
        const auto bound = keys.find(std::string(kNamesOf<render::Action>[action]));
        if (!bound) continue;
        if (bound->items().size() > 2) bound->refuse("at most two keys");
        settings.keys[action] = {};
        for (std::size_t place = 0; const TomlValue& key : bound->items()) {
            const auto* name =
                std::find_if(render::kKeyNames.begin(), render::kKeyNames.end(),
                             [&](std::string_view each) { return lowered(each) == lowered(key.text()); });
            if (key.text().empty()) continue;
            if (name == render::kKeyNames.end()) key.refuse(R"(a key's name, such as "A", "F5" or "Space")");
            settings.bind(static_cast<render::Action>(action), place++, *name);
        }
    }
    keys.refuse_other_keys();
}

Result<Path> settings_path() {
    return config_folder().map([](const Path& folder) { return folder / "settings.toml"; });
}

}  // namespace

Result<Settings> parse_settings(std::string_view text, const std::string& name) {
    return read_toml(text, name,
                     [](const toml::table& file) {
                         Settings settings;
                         TomlReader top({file, "settings file"});
                         settings.keys_by_place = !file.contains("keys");
                         for_each_setting(
                             settings,
                             [&](const char* key, std::int32_t& value, std::int32_t least, std::int32_t most) {
                                 if (const auto found = top.find(key))
                                     value = static_cast<std::int32_t>(found->integer(least, most));
                             },
                             [&](const char* key, bool& value) {
                                 if (const auto found = top.find(key)) value = found->flag();
                             },
                             [&](const char* key, std::vector<std::string>& values) {
                                 for (const TomlValue& each : top.each(key)) values.push_back(each.text());
                             });
                         if (const auto quality = top.find("quality"))
                             settings.quality = quality->choice<render::Quality>();
                         if (const auto stun = top.find("stun_server"))
                             settings.stun_server = stun->text(Settings::kLongestServer);
                         if (const auto relay = top.find("relay"))
                             settings.relay = relay->text(Settings::kLongestServer);
                         if (const auto keys = top.find("keys")) read_keys(*keys, settings);
                         if (const auto scores = top.find("best_scores")) {
                             for (const TomlValue& best : scores->entries())
                                 settings.best_scores[best.key] = static_cast<std::int32_t>(best.integer(0, INT32_MAX));
                         }
                         top.refuse_other_keys();
                         return settings;
                     })
        .map_error([](const Problem& problem) { return problem.text(); });
}

std::string settings_text(const Settings& settings) {
    const auto array_of = [](const auto& words) {
        toml::array array;
        for (const auto& word : words) {
            if (!word.empty()) array.push_back(std::string(word));
        }
        return array;
    };
    toml::table file;
    for_each_setting(
        settings,
        [&](const char* key, std::int32_t value, std::int32_t /*least*/, std::int32_t /*most*/) {
            file.insert(key, value);
        },
        [&](const char* key, bool value) { file.insert(key, value); },
        [&](const char* key, const std::vector<std::string>& values) { file.insert(key, array_of(values)); });
    if (settings.quality) file.insert("quality", name_of(*settings.quality));
    file.insert("stun_server", settings.stun_server);
    file.insert("relay", settings.relay);
    toml::table keys;
    for (std::size_t action = 0; action < render::kActionCount; ++action)
        keys.insert(kNamesOf<render::Action>[action], array_of(settings.keys[action]));
    file.insert("keys", std::move(keys));
    toml::table scores;
    for (const auto& [game, best] : settings.best_scores) scores.insert(game, best);
    if (!scores.empty()) file.insert("best_scores", std::move(scores));
    std::ostringstream text;
    text << file << '\n';
    return text.str();
}

Settings load_settings(std::string& trouble) {
    const auto path = settings_path();
    std::error_code error;
    if (!path || !std::filesystem::exists(*path, error)) return {};
    const auto settings = read_file(*path, kLargestSmallFile).and_then([&](const std::string& text) {
        return parse_settings(text, "settings.toml");
    });
    if (settings) return *settings;
    Path aside;
    for (std::int32_t copy = 1; aside.empty() || std::filesystem::exists(aside, error); ++copy)
        aside = path->parent_path() / fmt::format("settings.damaged-{}.toml", copy);
    std::filesystem::rename(*path, aside, error);
    trouble = fmt::format("The settings are damaged, and are not used: {}{}", settings.error(),
                          error ? "." : ". The file is kept as " + shown(aside) + '.');
    return {};
}

Status save_settings(const Settings& settings) {
    const auto path = settings_path();
    GABION_TRY(path);
    // The file may have been damaged by an edit since it was read.
    std::string trouble;
    std::ignore = load_settings(trouble);
    GABION_TRY(write_file(*path, settings_text(settings)));
    return trouble.empty() ? Status() : fail(trouble);
}

}  // namespace gabion::files
