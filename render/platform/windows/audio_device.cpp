#include "render/platform/audio_device.hpp"

#include <AL/alc.h>

namespace gabion::render {

// The drivers here write nothing.
void with_audio_device(const std::function<void()>& open) {
    ALCdevice* device = alcOpenDevice(nullptr);
    if (device != nullptr && alcCloseDevice(device) != 0) open();
}

}  // namespace gabion::render
