// Models and zips. Their readers take paths, so each input is written to a file first.
#include <fstream>

#include "app/files/mesh_file.hpp"
#include "app/files/mod_check.hpp"
#include "app/files/zip_file.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/glb.hpp"

namespace gabion::fuzz {
namespace {

files::Path written(const std::string& name, std::string_view bytes) {
    const files::Path path = std::filesystem::temp_directory_path() / name;
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

}  // namespace

Target models() {
    return {{test::glb_of(test::sail_description())},
            [](std::string_view input) { std::ignore = files::read_mesh(written("gabion-fuzz.glb", input)); }};
}

Target zips() {
    return {{files::make_zip({{"m/mod.toml", "id = 'm'\nrequires = ['a >= 1']"},
                              {"m/models/a.toml", "body = [{ box = 1, colour = 'side' }]"}})
                 .value()},
            [](std::string_view input) {
                std::ignore = files::check_art_alone(files::list_mod(written("gabion-fuzz.zip", input)));
            }};
}

}  // namespace gabion::fuzz
