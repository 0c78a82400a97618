#include "app/files/art_files.hpp"

#include "app/files/folders.hpp"
#include "app/files/model_file.hpp"
#include "app/files/picture.hpp"

namespace gabion::files {

std::map<std::string, render::Picture> read_sprites(const Content& content, Problems& problems) {
    std::map<std::string, render::Picture> sprites;
    std::size_t pixels = 0;
    for (const ModFolder& mod : content) {
        for (const auto& [id, path] : mod.sprites) {
            auto picture = pixels < kMostPixelsLoaded
                               ? read_sprite(path)
                               : fail("the sprites have reached their limit of {} pixels in all", kMostPixelsLoaded);
            if (!picture) {
                note(problems, {shown(path), 0, "", picture.error()});
                continue;
            }
            pixels += picture->cells.size();
            sprites[id] = std::move(*picture);
        }
    }
    return sprites;
}

Result<render::Art> read_art(const Content& content) {
    render::Art art;
    art.sprites = read_sprites(content, art.problems);
    for (const ModFolder& mod : content) {
        for (const auto& entry : mod.sprites) {
            if (art.sprites.contains(entry.first)) art.redrawn.insert(entry.first);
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
