#include "app/files/picture.hpp"

#include <stb_image_write.h>

namespace gabion::files {

Status write_png(const Path& path, const std::uint8_t* pixels, std::int32_t width, std::int32_t height,
                 std::int32_t channels) {
    std::string bytes;
    const auto keep = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(keep, &bytes, width, height, channels, pixels, 0) == 0)
        return fail("cannot make a PNG for ", shown(path));
    return write_file(path, bytes);
}

}  // namespace gabion::files
