// Finds out whether sound can be played, without noise on standard error.
#pragma once

#include <functional>

namespace gabion::render {

/// Calls `open` only if there is an audio device. Standard error is shut meanwhile, because each of the drivers under
/// OpenAL says there that it has found nothing.
void with_audio_device(const std::function<void()>& open);

}  // namespace gabion::render
