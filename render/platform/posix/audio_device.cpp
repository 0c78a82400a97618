#include "render/platform/audio_device.hpp"

#include <AL/alc.h>
#include <fcntl.h>
#include <unistd.h>

namespace gabion::render {

void with_audio_device(const std::function<void()>& open) {
    const int errors = dup(STDERR_FILENO);
    if (const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC); nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    ALCdevice* device = alcOpenDevice(nullptr);
    if (device != nullptr && alcCloseDevice(device) != 0) open();
    dup2(errors, STDERR_FILENO);
    close(errors);
}

}  // namespace gabion::render
