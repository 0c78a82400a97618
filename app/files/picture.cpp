#include "app/files/picture.hpp"

#include <fstream>
#include <sstream>

#include <png.h>

#include "app/files/outputs.hpp"

namespace gabion::files {
namespace {

/// Decodes a row at a time, so that it takes no more memory than the picture that it gives. It throws what is wrong.
class PngReader {
public:
    struct Sample {
        /// Red, green, blue and alpha.
        std::array<std::uint32_t, 4> samples{};
        bool has_16_bits = false;
    };

    explicit PngReader(std::istream& file)
        : file_(file),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, on_error, [](png_structp, png_const_charp) {})),
          info_(png_create_info_struct(png_)) {}
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    template <class Cell>
    Grid<Cell> read(std::uint32_t longest_side, Cell (*convert)(const Sample&)) {
        read_header(longest_side);
        auto grid = Grid<Cell>::filled(static_cast<std::int32_t>(png_get_image_width(png_, info_)),
                                       static_cast<std::int32_t>(png_get_image_height(png_, info_)));
        const bool is_interlaced = png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
        for (int pass = 0; pass < (is_interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); ++pass) {
            const TilePos first =
                is_interlaced ? TilePos{PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)} : TilePos{};
            const TilePos step =
                is_interlaced ? TilePos{PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)} : TilePos{1, 1};
            for (std::int32_t y = first.y; y < grid.height && first.x < grid.width; y += step.y) {
                read_row();
                for (std::int32_t x = first.x, place = 0; x < grid.width; x += step.x)
                    grid[{x, y}] = convert(pixel(place++));
            }
        }
        bytes_allowed_ = SIZE_MAX;
        png_read_end(png_, nullptr);
        return grid;
    }

private:
    [[noreturn]] static void on_error(png_structp /*png*/, png_const_charp message) {
        throw std::runtime_error(fmt::format("it is corrupt: {}", printable(message)));
    }

    static void on_read(png_structp png, png_bytep out, std::size_t count) {
        auto& self = *static_cast<PngReader*>(png_get_io_ptr(png));
        if (count > self.bytes_allowed_)
            throw std::runtime_error("it is corrupt: it holds more data than its pixels need");
        self.bytes_allowed_ -= count;
        if (!self.file_.read(reinterpret_cast<char*>(out), static_cast<std::streamsize>(count)))
            throw std::runtime_error("it is cut short");
    }

    void read_header(std::uint32_t longest_side) {
        png_set_read_fn(png_, this, on_read);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Text and colour profiles are skipped without being unpacked.
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(png_, info_);
        const std::uint32_t width = png_get_image_width(png_, info_);
        const std::uint32_t height = png_get_image_height(png_, info_);
        if (std::max(width, height) > longest_side)
            throw std::runtime_error(
                fmt::format("it is {} by {} pixels, and the limit is {} a side", width, height, longest_side));
        png_set_benign_errors(png_, 0);
        png_set_expand(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, UINT16_MAX, PNG_FILLER_AFTER);
        png_read_update_info(png_, info_);
        has_16_bits_ = png_get_bit_depth(png_, info_) == 16;
        row_.resize(png_get_rowbytes(png_, info_));
    }

    /// With the last row libpng unpacks whatever data is left over, so each row may take only so much of the file.
    void read_row() {
        bytes_allowed_ = 2 * row_.size() + 128 * kKilobyte;
        png_read_row(png_, row_.data(), nullptr);
    }

    [[nodiscard]] Sample pixel(std::int32_t place) const {
        Sample found{.has_16_bits = has_16_bits_};
        const std::uint8_t* bytes = &row_[static_cast<std::size_t>(place) * (has_16_bits_ ? 8 : 4)];
        for (std::uint32_t& sample : found.samples) {
            sample = *bytes++;
            if (has_16_bits_) sample = sample << 8U | *bytes++;
        }
        return found;
    }

    std::istream& file_;
    png_structp png_;
    png_infop info_;
    std::size_t bytes_allowed_ = SIZE_MAX;
    std::vector<std::uint8_t> row_;
    bool has_16_bits_ = false;
};

std::uint16_t brightness_of(const PngReader::Sample& pixel) {
    const std::uint32_t luma = (pixel.samples[0] * 77 + pixel.samples[1] * 150 + pixel.samples[2] * 29) >> 8U;
    return static_cast<std::uint16_t>(pixel.has_16_bits ? luma : luma * 257);
}

Rgba colour_of(const PngReader::Sample& pixel) {
    Rgba colour{};
    for (std::size_t channel = 0; channel < colour.size(); ++channel)
        colour[channel] = static_cast<std::uint8_t>(pixel.samples[channel] >> (pixel.has_16_bits ? 8U : 0U));
    return colour;
}

template <class Cell>
Result<Grid<Cell>> read_png(std::istream& file, std::uint32_t longest_side, Cell (*convert)(const PngReader::Sample&)) {
    std::string start(kPngSignature.size(), '\0');
    if (!file.read(start.data(), std::ssize(start)).seekg(0) || start != kPngSignature) return fail("it is not a PNG");
    try {
        return PngReader(file).read(longest_side, convert);
    } catch (const std::runtime_error& fault) {
        return fail(fault.what());
    }
}

auto as_picture(const Path& path, std::string_view use) {
    return [lead = fmt::format("cannot use {} as {}: ", shown(path), use)](const std::string& cause) {
        return lead + cause;
    };
}

}  // namespace

Result<Grid<std::uint16_t>> read_heightmap(const Path& path) {
    GABION_TRY(check_readable(path, kLargestHeightmapFile));
    std::ifstream file(path, std::ios::binary);
    return read_png(file, kLongestHeightmapSide, brightness_of).map_error(as_picture(path, "a heightmap"));
}

Result<Grid<Rgba>> read_sprite(const Path& path) {
    const auto bytes = read_file(path, kLargestSpriteFile);
    GABION_TRY(bytes);
    return decode_picture(*bytes, kLongestSpriteSide).map_error(as_picture(path, "a sprite"));
}

Result<Grid<Rgba>> decode_picture(std::string_view bytes, std::uint32_t longest_side) {
    std::istringstream file{std::string(bytes)};
    return read_png(file, longest_side, colour_of);
}

Status write_png(const Path& path, const std::uint8_t* pixels, std::int32_t width, std::int32_t height,
                 std::int32_t channels) {
    constexpr std::array<png_uint_32, 4> kFormats{PNG_FORMAT_GRAY, PNG_FORMAT_GA, PNG_FORMAT_RGB, PNG_FORMAT_RGBA};
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(width);
    image.height = static_cast<png_uint_32>(height);
    image.format = kFormats.at(static_cast<std::size_t>(channels - 1));
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels, 0, nullptr) == 0)
        return fail("cannot make a PNG for {}", shown(path));
    bytes.resize(size);
    return write_output(path, OutputKind::picture, bytes);
}

}  // namespace gabion::files
