#include "app/files/art_files.hpp"

#include "app/files/folders.hpp"
#include "app/files/model_file.hpp"
#include "app/files/picture.hpp"

namespace gabion::files {

Result<render::Art> read_art(const Content& content) {
    render::Art art;
    for (const ModFolder& mod : content) {
        for (const auto& [id, path] : mod.sprites) {
            auto picture = read_sprite(path);
            if (!picture) {
                note(art.problems, {shown(path), 0, "", picture.error()});
                continue;
            }
            art.sprites[id] = std::move(*picture);
            art.redrawn.insert(id);
        }
        for (const auto& entry : mod.models) {
            art.redrawn.erase(entry.first);
            art.redrawn.erase(entry.first + "_standing");
        }
    }
    art.models = read_models(content, art.problems);
    for (const Path& path : files_in(content.front().folder / "shaders", "")) {
        auto source = read_file(path);
        GABION_TRY(source);
        art.shaders[path.filename().string()] = std::move(*source);
    }
    if (!art.sprites.contains("missing") || !art.models.contains("missing"))
        return fail("the game's sprites or models are not where they belong: build the game again");
    return art;
}

}  // namespace gabion::files
