// Plays what happens, louder the nearer it is to the middle of the view.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include <SFML/Audio.hpp>

#include "render/frame.hpp"
#include "render/input/camera.hpp"
#include "render/settings.hpp"
#include "sim/rules/recording.hpp"

namespace gabion::render {

class SoundPlayer {
public:
    /// Returns null if there is no audio device.
    [[nodiscard]] static std::unique_ptr<SoundPlayer> open();

    /// Each recording is played in place of the synthesised sound of that id.
    void use_recordings(std::map<std::string, Recording> recordings);
    void follow(const Frame& frame, std::span<const Event> events, const Camera& camera, const Settings& settings);
    void stop_all();

private:
    struct Cue {
        Ref<SoundDef> sound;
        Point at{};
        float strength = 1;
    };

    const sf::SoundBuffer& buffer(const SoundDef& def);
    void play_cue(sf::Sound& voice, const SoundDef& def, const Cue& cue, const Camera& camera, std::int32_t volume_pct);
    void update_loops(const Frame& frame, const Camera& camera, const Settings& settings);

    std::uint64_t fingerprint_ = 0;
    std::map<std::string, Recording> recordings_;
    std::map<std::string, sf::SoundBuffer> buffers_;
    std::array<sf::Sound, 28> voices_;
    /// The wind, the night, the rain, the nearest engine and a creaking ceiling.
    std::array<sf::Sound, 5> loops_;
    std::int32_t played_ = 0;
};

}  // namespace gabion::render
