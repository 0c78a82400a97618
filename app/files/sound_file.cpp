#include "app/files/sound_file.hpp"

#include <algorithm>
#include <cmath>

#include <sndfile.h>

namespace gabion::files {
namespace {

/// What a WAV's header gives as the size of its samples, or 0. libsndfile reads as many as there are without complaint.
std::uintmax_t claimed_data_bytes(SNDFILE* file) {
    SF_CHUNK_INFO chunk{"data", 4, 0, nullptr};
    SF_CHUNK_ITERATOR* found = sf_get_chunk_iterator(file, &chunk);
    return found != nullptr && sf_get_chunk_size(found, &chunk) == SF_ERR_NO_ERROR ? chunk.datalen : 0;
}

Result<Recording> decode_sound(const Path& path) {
    constexpr int kMostChannels = 8;
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open(path.c_str(), SFM_READ, &info), sf_close);
    if (!file) return fail("it is corrupt, or is not WAV, Ogg Vorbis or FLAC");
    std::error_code error;
    if (const std::uintmax_t claimed = claimed_data_bytes(file.get());
        claimed > std::filesystem::file_size(path, error))
        return fail("it is cut short: it claims {} bytes of sound, and the limit is {} MB", claimed,
                    kLargestSoundFile / kMegabyte);
    if (info.channels > kMostChannels) return fail("it has more than {} channels", kMostChannels);
    if (info.frames <= 0 || info.frames == SF_COUNT_MAX) return fail("it is empty or cut short");
    if (info.frames > kMostSoundSamples / info.channels)
        return fail("it has more than the limit of {} samples", kMostSoundSamples);

    Recording recording{{}, info.channels, Hertz{info.samplerate}};
    std::vector<float> block(4096 * static_cast<std::size_t>(info.channels));
    const sf_count_t wanted = info.frames * info.channels;
    while (std::ssize(recording.samples) < wanted) {
        const sf_count_t count = sf_read_float(file.get(), block.data(), std::ssize(block));
        if (count <= 0) return fail("it is corrupt or cut short");
        for (const float sample : std::span(block).first(static_cast<std::size_t>(count)))
            recording.samples.push_back(
                static_cast<std::int16_t>(std::lrint(std::clamp(sample, -1.F, 1.F) * INT16_MAX)));
    }
    return recording;
}

}  // namespace

Result<Recording> read_sound(const Path& path) {
    GABION_TRY(check_readable(path, kLargestSoundFile));
    return decode_sound(path).map_error(
        [&](const std::string& cause) { return fmt::format("cannot use {} as a sound: {}", shown(path), cause); });
}

}  // namespace gabion::files
