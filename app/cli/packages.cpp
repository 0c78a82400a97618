// new-mod, pack and install.
#include "app/cli/subcommands.hpp"
#include "app/files/folders.hpp"
#include "app/files/mod_package.hpp"
#include "sim/core/text.hpp"

namespace gabion::cli {
namespace {

Status write_starter(const files::Path& folder) {
    const std::string name = printable(files::folder_name(folder));
    const std::string manifest = fmt::format(
        "#:schema .schemas/mod.json\nid = {}\nname = {}\nversion = \"1.0\"\nauthor = \"\"\nlicense = \"\"\ndescription "
        "= \"\"\nrequires = []\n",
        Json(files::id_from(name)).dump(), Json(name).dump());
    for (const auto& [file, text] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"mod.toml", manifest},
             {"weapons.csv",
              "id,parent,name,range_m,damage,notes\n"
              "rifle,,,,times 1,\"A known id changes the cells that it fills. Try 40, or times 2, for the damage.\"\n"
              "carbine,rifle,Carbine,minus 10,,A new id adds a row. Its empty cells come from its parent.\n"},
             {"units.csv",
              "id,arms,notes\n"
              "marksman,plus carbine,A new row does nothing until something uses it.\n"}}) {
        GABION_TRY(files::write_file(folder / file, text));
    }
    for (const files::Path& schema : files::files_in(files::share_folder() / "data" / "schemas", ".json")) {
        GABION_TRY(files::read_file(schema).and_then(
            [&](const std::string& text) { return files::write_file(folder / ".schemas" / schema.filename(), text); }));
    }
    return {};
}

Report report_of(const files::Packaged& mod, const std::string& sentence) {
    Report report{{{"id", mod.about.id},
                   {"version", mod.about.version},
                   {"path", mod.path.string()},
                   {"warnings", Json::array()}},
                  {}};
    for (const Problem& warning : mod.warnings) {
        report.json["warnings"].push_back(warning.text());
        report.text += warning.text() + '\n';
    }
    report.text += sentence;
    return report;
}

}  // namespace

Result<Report> new_mod(const Arguments& arguments) {
    const std::string& name = arguments.second;
    const bool is_path = files::Path(name).has_parent_path();
    if (trimmed(name).empty()) return fail("a mod needs a name");
    if (!is_path && (name.starts_with('.') || name.starts_with("~$")))
        return fail("a mod's name cannot start with . or ~$, since such a folder is hidden");
    if (files::folder_name(name).size() > files::kLongestTitle)
        return fail("a mod's name is at most {} bytes", files::kLongestTitle);
    const auto folder = is_path
                            ? files::Path(name)
                            : files::player_folder("mods").map([&](const files::Path& mods) { return mods / name; });
    GABION_TRY(folder);
    std::error_code error;
    if (std::filesystem::exists(*folder, error) && !std::filesystem::is_empty(*folder, error))
        return fail("{} is already there, and is left as it is", files::shown(*folder));
    for (const std::string_view part : {"models", "sprites", "sounds", "scenarios", ".schemas"}) {
        if (std::filesystem::create_directories(*folder / part, error); error)
            return fail("cannot make {}: {}", files::shown(*folder), error.message());
    }
    GABION_TRY(write_starter(*folder));
    return Report{
        {{"folder", folder->string()}},
        fmt::format(
            "Made {}\nOpen weapons.csv there in a spreadsheet, and enable the mod under Mods in the game's menu.\n",
            files::shown(*folder))};
}

Result<Report> pack(const Arguments& arguments) {
    return files::pack_mod(arguments.opening.source, arguments.second, arguments.opening.mods)
        .map([](const files::Packaged& mod) {
            return report_of(mod, fmt::format("Packed {} into {}\n", mod.about.id, files::shown(mod.path)));
        });
}

Result<Report> install(const Arguments& arguments) {
    return files::install_mod(arguments.opening.source).map([](const files::Packaged& mod) {
        const std::string replaced =
            mod.replaced ? fmt::format(", in place of version {}", in_quotes(*mod.replaced)) : "";
        return report_of(mod,
                         fmt::format("Installed {}{}\nSwitch it on under Mods in the game's menu, or give --mod {}\n",
                                     files::shown(mod.path), replaced, mod.about.id));
    });
}

}  // namespace gabion::cli
