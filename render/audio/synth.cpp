#include "render/audio/synth.hpp"

#include "render/paint/measure.hpp"

namespace gabion::render {

std::vector<std::int16_t> synthesise(const SoundDef& def) {
    const std::int32_t count = def.length.value * kSamplesASecond / 1000;
    const float attack = real(def.attack.value * kSamplesASecond) / 1000;
    const float noisy = real(def.noise);
    std::vector<float> wave;
    float phase = 0;
    std::array<float, 2> muffled{};
    for (std::int32_t i = 0; i < count; ++i) {
        const float along = real(i) / real(count);
        phase =
            std::fmod(phase + real(def.tone.value) * std::pow(real(def.sweep_to.value) / real(def.tone.value), along) /
                                  kSamplesASecond,
                      1.F);
        const float tone = std::sin(phase * kTurn) + 0.3F * std::sin(phase * 2 * kTurn) * (1 - along);
        const float swell = def.pulses > 1 ? 0.55F - 0.45F * std::cos(along * real(def.pulses) * kTurn) : 1;
        // What dies away also grows duller, as a report does across a field.
        const float cutoff = real(def.cutoff.value) * (def.loops ? 0.5F + 0.5F * swell : 1 - 0.8F * std::sqrt(along));
        const float follows = 1 - std::exp(-kTurn * cutoff / kSamplesASecond);
        muffled[0] = blend(muffled[0], (2 * scatter(i, def.cutoff.value) - 1) / std::sqrt(follows), follows);
        muffled[1] = blend(muffled[1], muffled[0], follows);
        // A loop dips to nothing for a moment at its seam, so that it does not click.
        const float envelope = def.loops ? std::min(1.F, real(std::min(i, count - 1 - i)) / 60)
                                         : std::min(1.F, real(i) / attack) * std::exp(-5 * along) * (1 - along);
        wave.push_back((tone * (1 - noisy) + muffled[1] * 2 * noisy) * envelope * swell);
    }
    float peak = 0.001F;
    for (const float sample : wave) peak = std::max(peak, std::abs(sample));
    std::vector<std::int16_t> samples(wave.size());
    std::transform(wave.begin(), wave.end(), samples.begin(),
                   [&](float sample) { return static_cast<std::int16_t>(sample / peak * 30'000); });
    return samples;
}

}  // namespace gabion::render
