#include "app/files/mod_check.hpp"

#include <set>

#include "app/files/art_files.hpp"
#include "app/files/campaigns.hpp"
#include "app/files/event_file.hpp"
#include "app/files/games.hpp"
#include "app/files/mod_slips.hpp"
#include "app/files/model_file.hpp"
#include "app/files/picture.hpp"
#include "app/files/scene_file.hpp"
#include "app/files/sound_file.hpp"
#include "sim/rules/sheet.hpp"

namespace gabion::files {
namespace {

/// A sprite's other poses and parts have its name and then an underscore.
bool is_sprite_used(std::string_view id, const std::set<std::string, std::less<>>& named) {
    for (std::size_t end = id.size(); end != std::string_view::npos && end > 0; end = id.rfind('_', end - 1)) {
        if (named.contains(id.substr(0, end))) return true;
    }
    return false;
}

/// The names of the game's own files of that kind, and each name that a row gives to a sprite or a model.
std::set<std::string, std::less<>> names_in_use(const FilesById& own, const tl::expected<Rules, Problems>& rules) {
    std::set<std::string, std::less<>> named;
    for (const auto& entry : own) named.insert(entry.first);
    for (const ResolvedTable& table : rules ? rules->resolved : std::span<const ResolvedTable>()) {
        for (const std::vector<Value>& row : table.rows) {
            for (const Value& value : row) {
                if (value.kind == Value::Kind::sprite || value.kind == Value::Kind::model) named.insert(value.text);
            }
        }
    }
    return named;
}

void check_model_files(const Content& content, const tl::expected<Rules, Problems>& rules, Problems& problems) {
    auto named = names_in_use(content.front().models, rules);
    for (const auto& entry : read_models(content, problems)) named.insert(entry.second.base);
    const std::vector<std::string_view> names(named.begin(), named.end());
    for (const auto& [id, path] : files_in_use(content, &ModFolder::models)) {
        if (rules && !named.contains(id))
            note(problems, {shown(path), 0, "",
                            fmt::format("no row names this model, so it is never drawn{}", did_you_mean(id, names)),
                            Severity::warning});
    }
}

void check_sprite_files(const Content& content, const tl::expected<Rules, Problems>& rules, Problems& problems) {
    const auto named = names_in_use(content.front().sprites, rules);
    const std::vector<std::string_view> names(named.begin(), named.end());
    for (const ModFolder& mod : std::span(content).subspan(1)) {
        for (const auto& [id, path] : mod.sprites) {
            if (rules && !is_sprite_used(id, named))
                note(problems,
                     {shown(path), 0, "",
                      fmt::format("no row names this sprite, so it is never drawn{}", did_you_mean(id, names)),
                      Severity::warning});
        }
    }
}

void check_pictures(const Content& mods, Problems& problems) {
    std::ignore = read_sprites(mods, problems);
    for (const ModFolder& mod : mods) {
        if (mod.picture.empty()) continue;
        if (const auto picture = read_sprite(mod.picture); !picture)
            note(problems, {shown(mod.picture), 0, "", picture.error()});
    }
}

void check_sound_names(const Content& content, const Rules& rules, Problems& problems) {
    for (const auto& [id, path] : files_in_use(content, &ModFolder::sounds)) {
        if (!rules.sounds.find(id))
            note(problems, {shown(path), 0, "",
                            fmt::format("sounds has no row {}, so this is never played{}", in_quotes(id),
                                        did_you_mean(id, rules.sounds.ids())),
                            Severity::warning});
    }
}

/// Why a cell of that kind names nothing that can be drawn, or nothing if it does. A model may stand for a sprite.
std::string missing_art(Value::Kind kind, const std::string& name, const FilesById& sprites, const FilesById& models) {
    if (name == kClear || models.contains(name)) return {};
    if (kind == Value::Kind::model)
        return fmt::format("there is no model {}: expected models/{}.toml or .glb in a mod{}", in_quotes(name),
                           shortened(name, 60), did_you_mean(name, ids_of(models)));
    if (sprites.contains(name) || sprites.contains(name + "_standing")) return {};
    FilesById either = models;
    either.insert(sprites.begin(), sprites.end());
    return fmt::format("there is no sprite {}: expected sprites/{}.png in a mod{}", in_quotes(name),
                       shortened(name, 60), did_you_mean(name, ids_of(either)));
}

/// It goes by the files, so that missing art is reported even while other cells are wrong.
void check_art_cells(const Content& content, const Rules& base, Problems& problems) {
    const FilesById sprites = files_in_use(content, &ModFolder::sprites);
    const FilesById models = files_in_use(content, &ModFolder::models);
    Problems known;
    const LoadedMods mods = loaded_mods(content);
    const std::vector<TableFile> files = read_tables(content, known);
    for (const ResolvedTable& table : base.resolved) {
        Sheet sheet{table.name, table.columns};
        for (const TableFile& file : files) {
            if (file.table == table.name) sheet.lay_over(file, mods, known);
        }
        for (const SheetRow& row : sheet.rows) {
            for (std::size_t column = 0; column < table.columns.size(); ++column) {
                const Value::Kind kind = table.schema[column].kind;
                const bool names_art = kind == Value::Kind::sprite || kind == Value::Kind::model;
                const Cell* cell = names_art ? sheet.at(row.cells[column]) : nullptr;
                if (cell == nullptr || problems.size() > 1000) continue;
                if (std::string lack = missing_art(kind, lowered(cell->text), sprites, models); !lack.empty())
                    note(problems, sheet.problem(cell->origin, table.columns[column], std::move(lack)));
            }
        }
    }
}

/// They are read as by a scenario that has every feature and nothing else, since any scenario may have a director.
void check_events(const Content& content, const Rules& rules, Problems& problems) {
    SceneContext context(rules, "");
    context.setup.scenario.clock_runs = true;
    context.setup.settlement.has_lives = true;
    read_events(files_in_use(content, &ModFolder::events), context);
    context.check_names();
    for (const Problem& problem : context.problems()) note(problems, problem);
}

void check_scenarios(const Content& content, const Rules& rules, Problems& problems) {
    for (const auto& [id, path] : files_in_use(content, &ModFolder::scenarios)) {
        const auto text = read_file(path, kLargestScenarioFile);
        auto [setup, found] =
            text ? read_scene(*text, shown(path), rules) : SceneReading{{}, {{shown(path), 0, "", text.error()}}};
        // A total conversion may well take away what the base game's own scenarios are made of.
        const Severity severity = content.size() > 1 && path.parent_path().parent_path() == content.front().folder
                                      ? Severity::warning
                                      : Severity::error;
        for (Problem& problem : found) {
            problem.severity = std::max(problem.severity, severity);
            note(problems, std::move(problem));
        }
        if (!setup || (setup->drawing.cells.empty() && setup->script.triggers.empty())) continue;
        if (const auto game = scenario::open_game(rules, *setup); !game)
            note(problems, {shown(path), 0, "", game.error(), severity});
    }
    std::ignore = read_campaigns(content, problems);
}

}  // namespace

std::map<std::string, Recording> read_recordings(const Content& content, Problems& problems) {
    std::map<std::string, Recording> recordings;
    std::int64_t samples = 0;
    for (const auto& [id, path] : files_in_use(content, &ModFolder::sounds)) {
        auto recording = read_sound(path);
        if (recording && samples + std::ssize(recording->samples) > kMostSamplesLoaded)
            recording = fail("with this one the sounds pass their limit of {} samples in all", kMostSamplesLoaded);
        if (!recording) {
            note(problems, {shown(path), 0, "", recording.error()});
            continue;
        }
        samples += std::ssize(recording->samples);
        recordings.emplace(id, std::move(*recording));
    }
    return recordings;
}

Problems check_art_alone(const ModFolder& mod) {
    const Content alone{mod};
    Problems problems;
    std::ignore = read_models(alone, problems);
    // A model's base may be in another mod.
    std::erase_if(problems, [](const Problem& each) { return each.message.starts_with("there is no model"); });
    check_pictures(alone, problems);
    std::ignore = read_recordings(alone, problems);
    return problems;
}

Problems check_content(const Content& content) {
    const auto rules = load_content(content);
    Problems problems = rules ? rules->warnings : rules.error();
    if (const auto base = load_content({content.front()})) check_art_cells(content, *base, problems);
    check_model_files(content, rules, problems);
    check_sprite_files(content, rules, problems);
    check_pictures({content.begin() + 1, content.end()}, problems);
    find_clashing_files(content, problems);
    if (rules) find_slips(content, *rules, problems);
    std::ignore = read_recordings(content, problems);
    if (rules) check_sound_names(content, *rules, problems);
    if (rules) check_events(content, *rules, problems);
    if (rules) check_scenarios(content, *rules, problems);
    return problems;
}

}  // namespace gabion::files
