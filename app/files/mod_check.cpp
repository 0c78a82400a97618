#include "app/files/mod_check.hpp"

#include <set>

#include <stb_image.h>

#include "app/files/folders.hpp"
#include "app/files/games.hpp"
#include "app/files/scene_file.hpp"
#include "sim/rules/sheet.hpp"

namespace gabion::files {
namespace {

std::set<std::string> drawn_sprites(const std::vector<Path>& folders, Problems& problems) {
    constexpr int kLargestSprite = 512;
    std::set<std::string> names;
    for (const Path& picture : files_in(share_folder() / "sprites", ".png"))
        names.insert(lowered(picture.stem().string()));
    for (const Path& folder : folders) {
        for (const Path& picture : files_in(folder / "sprites", ".png")) {
            int width = 0;
            int height = 0;
            if (stbi_info(picture.c_str(), &width, &height, nullptr) == 0)
                note(problems, {shown(picture), 0, "", "this is not a PNG that can be read"});
            else if (std::max(width, height) > kLargestSprite)
                note(problems, {shown(picture), 0, "",
                                cat("a sprite is at most ", kLargestSprite, " pixels a side, and this is ", width,
                                    " by ", height)});
            names.insert(lowered(picture.stem().string()));
        }
    }
    return names;
}

/// It goes by the files, so that a missing sprite is reported even while other cells are wrong.
void check_sprites(const std::vector<Path>& folders, const Rules& base, Problems& problems) {
    const std::set<std::string> drawn = drawn_sprites(folders, problems);
    const std::vector<std::string_view> names(drawn.begin(), drawn.end());
    Problems known;
    const std::vector<TableFile> files = read_tables(folders, known);
    for (const ResolvedTable& table : base.resolved) {
        Sheet sheet{table.name, table.columns};
        for (const TableFile& file : files) {
            if (file.table == table.name) sheet.lay_over(file, known);
        }
        for (const SheetRow& row : sheet.rows) {
            for (std::size_t column = 0; column < table.columns.size(); ++column) {
                const Cell* cell =
                    table.schema[column].kind == Value::Kind::sprite ? sheet.at(row.cells[column]) : nullptr;
                const std::string name = cell != nullptr ? lowered(cell->text) : std::string(kClear);
                if (name == kClear || drawn.contains(name) || drawn.contains(name + "_standing") ||
                    problems.size() > 1000)
                    continue;
                note(problems, sheet.problem(cell->origin, table.columns[column],
                                             cat("there is no sprite ", in_quotes(name), ": expected sprites/",
                                                 shortened(name, 60), ".png in a mod", did_you_mean(name, names))));
            }
        }
    }
}

void check_unsaved_sheets(const Path& folder, Problems& problems) {
    for (const std::string_view extension : {".ods", ".xlsx", ".xls"}) {
        for (const Path& sheet : files_in(folder, extension)) {
            std::error_code error;
            const auto saved_at = std::filesystem::last_write_time(Path(sheet).replace_extension(".csv"), error);
            if (error || saved_at < std::filesystem::last_write_time(sheet, error))
                note(problems, {shown(sheet), 0, "",
                                "the game reads only CSV, and this has not been saved as that since it was changed",
                                Severity::warning});
        }
    }
}

void check_scenarios(const std::vector<Path>& folders, const Rules& rules, Problems& problems) {
    for (const auto& [id, path] : list_scenarios(folders)) {
        const auto text = read_file(path);
        const auto setup =
            text ? read_scene(*text, shown(path), rules) : tl::unexpected(Problem{shown(path), 0, "", text.error()});
        // A total conversion may well take away what the base game's own scenarios are made of.
        const Severity severity = folders.size() > 1 && path.parent_path().parent_path() == folders.front()
                                      ? Severity::warning
                                      : Severity::error;
        if (!setup)
            note(problems, {setup.error().file, setup.error().line, "", setup.error().message, severity});
        else if (const auto game = setup->drawing.cells.empty()
                                       ? Status()
                                       : scenario::open_game(rules, *setup).map([](const Context& /*opened*/) {});
                 !game)
            note(problems, {shown(path), 0, "", game.error(), severity});
    }
}

}  // namespace

Problems check_folders(const std::vector<Path>& folders) {
    const auto rules = load_folders(folders);
    Problems problems = rules ? rules->warnings : rules.error();
    if (const auto base = load_folders({folders.front()})) check_sprites(folders, *base, problems);
    for (const Path& folder : folders) check_unsaved_sheets(folder, problems);
    if (rules) check_scenarios(folders, *rules, problems);
    return problems;
}

}  // namespace gabion::files
