#include "render/audio/sound_player.hpp"

#include <numeric>

#include "render/audio/synth.hpp"
#include "render/platform/audio_device.hpp"
#include "sim/core/overloaded.hpp"
#include "sim/game/sky.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/seepage.hpp"

namespace gabion::render {
namespace {

/// Zoomed out, the listener is higher up.
float nearness(const SoundDef& def, Point at, const Camera& camera) {
    if (def.reach == 0_mm) return 1;
    const float far = std::hypot(length_of(at - camera.centre()), camera.orbit().distance / 7) / metres(def.reach);
    return far >= 1 ? 0 : (1 - far) * (1 - far);
}

/// OpenAL places only sounds of one channel.
Recording mixed_down(const Recording& sound) {
    Recording mono{{}, 1, sound.rate};
    for (auto frame = sound.samples.begin(); sound.samples.end() - frame >= sound.channels; frame += sound.channels)
        mono.samples.push_back(
            static_cast<std::int16_t>(std::accumulate(frame, frame + sound.channels, 0) / sound.channels));
    return mono;
}

}  // namespace

std::unique_ptr<SoundPlayer> SoundPlayer::open() {
    std::unique_ptr<SoundPlayer> player;
    with_audio_device([&] { player = std::make_unique<SoundPlayer>(); });
    return player;
}

void SoundPlayer::use_recordings(std::map<std::string, Recording> recordings) {
    recordings_ = std::move(recordings);
    fingerprint_ = 0;
}

void SoundPlayer::stop_all() {
    for (sf::Sound& voice : voices_) voice.stop();
    for (sf::Sound& voice : loops_) voice.stop();
}

const sf::SoundBuffer& SoundPlayer::buffer(const SoundDef& def) {
    const auto [entry, is_new] = buffers_.try_emplace(def.id);
    if (!is_new) return entry->second;
    const auto recorded = recordings_.find(def.id);
    Recording sound =
        recorded != recordings_.end() ? recorded->second : Recording{synthesise(def), 1, Hertz{kSamplesASecond}};
    if (def.reach > 0_mm || sound.channels > 2) sound = mixed_down(sound);
    entry->second.loadFromSamples(sound.samples.data(), sound.samples.size(), sound.channels, sound.rate.value);
    return entry->second;
}

void SoundPlayer::play_cue(sf::Sound& voice, const SoundDef& def, const Cue& cue, const Camera& camera,
                           std::int32_t volume_pct) {
    if (voice.getBuffer() != &buffer(def)) voice.setBuffer(buffer(def));
    voice.setRelativeToListener(true);
    voice.setAttenuation(0);
    const float rightward =
        glm::dot(cue.at - camera.centre(), Point(camera.right())) / (camera.orbit().distance * 0.4F);
    voice.setPosition(def.reach == 0_mm ? 0 : std::clamp(rightward, -1.5F, 1.5F), 0, -1);
    voice.setVolume(real(volume_pct) * real(def.volume) * cue.strength * nearness(def, cue.at, camera));
    if (voice.getStatus() != sf::Sound::Playing) voice.play();
}

void SoundPlayer::update_loops(const Frame& frame, const Camera& camera, const Settings& settings) {
    const Game& game = frame.game;
    Cue engine;
    for (const Vehicle& vehicle : game.world.vehicles) {
        const Point at = point_of(vehicle.at);
        if (vehicle.speed == Speed{} || frame.match.paused ||
            (engine.sound && length_of(at - camera.centre()) > length_of(engine.at - camera.centre())))
            continue;
        engine = {game.rules[vehicle.kind].sound, at};
        loops_[3].setPitch(0.8F + real(vehicle.speed.value) / 6000);
    }
    Cue creak;
    game.world.land.galleries.for_each_in(camera.tiles(), [&](TilePos tile, const Gallery& gallery) {
        if (gallery.falls_at > 0_ticks && gallery.is_known_to(frame.side) && !frame.match.paused)
            creak = {game.tuning().creak_sound, middle_of(tile)};
    });
    constexpr std::size_t kAmbient = 3;
    const std::array cues{
        Cue{game.tuning().wind_sound, {}, std::min(1.F, 0.25F + real(wind_speed(game.world, game.rules).value) / 8000)},
        Cue{game.tuning().night_sound, {}, real(darkness(game.world, game.rules))},
        Cue{terrain::is_raining(game) ? game.tuning().rain_sound : Ref<SoundDef>{}}, engine, creak};
    for (std::size_t each = 0; each < cues.size(); ++each) {
        loops_[each].setLoop(true);
        if (cues[each].sound)
            play_cue(loops_[each], game.rules[cues[each].sound], cues[each], camera,
                     settings.volume_pct * (each < kAmbient ? settings.ambience_pct : 100) / 100);
        else
            loops_[each].stop();
    }
}

void SoundPlayer::follow(const Frame& frame, std::span<const Event> events, const Camera& camera,
                         const Settings& settings) {
    constexpr std::size_t kMostAtOnce = 5;
    const Rules& rules = frame.game.rules;
    if (std::exchange(fingerprint_, rules.fingerprint) != rules.fingerprint) {
        stop_all();
        buffers_.clear();
    }
    update_loops(frame, camera, settings);
    std::vector<Cue> cues;
    const auto cue = [&](Ref<SoundDef> sound, Position at) {
        if (sound && nearness(rules[sound], point_of(at), camera) > 0) cues.push_back({sound, point_of(at)});
    };
    const auto cue_impact = [&](const event::Leg& leg) {
        if (leg.struck) cue(rules[leg.struck].sound, leg.to);
    };
    const auto cue_attack = [&](Ref<WeaponDef> weapon, const event::Leg& leg) {
        cue_impact(leg);
        cue(rules[weapon].sound, leg.from);
    };
    const Overloaded hear{[&](const event::ShotFired& shot) { cue_attack(shot.weapon, shot.leg); },
                          [&](const event::BlowStruck& blow) { cue_attack(blow.weapon, blow.leg); },
                          [&](const event::Ricochet& ricochet) {
                              cue_impact(ricochet.leg);
                              if (ricochet.glanced) cue(rules.tuning->ricochet_sound, ricochet.leg.from);
                          },
                          [&](const event::Launch& launch) { cue(rules[launch.weapon].sound, launch.at); },
                          [&](const event::Explosion& blast) { cue(rules[blast.weapon].blast_sound, blast.at); },
                          [&](const event::Collapse& fall) { cue(rules.tuning->collapse_sound, fall.at); },
                          [&](const event::Spadeful& dug) { cue(rules.tuning->dig_sound, dug.at); },
                          [&](const event::Notice& told) {
                              if (told.is_for(frame.side)) cue(rules.tuning->alert_sound, told.at);
                          },
                          [](const auto& /*silent*/) {}};
    for (const Event& event : events) {
        if (!frame.is_secret(event)) std::visit(hear, event);
    }
    // The loudest of each sound, and of those the loudest few.
    const auto loudness = [&](const Cue& each) {
        return real(rules[each.sound].volume) * nearness(rules[each.sound], each.at, camera);
    };
    std::sort(cues.begin(), cues.end(), [&](const Cue& a, const Cue& b) { return loudness(a) > loudness(b); });
    std::vector<Ref<SoundDef>> started;
    for (const Cue& each : cues) {
        if (started.size() == kMostAtOnce || std::find(started.begin(), started.end(), each.sound) != started.end())
            continue;
        started.push_back(each.sound);
        sf::Sound& voice = voices_[static_cast<std::size_t>(++played_) % voices_.size()];
        voice.stop();
        voice.setPitch(rules[each.sound].reach == 0_mm ? 1 : 0.92F + 0.16F * scatter(played_, 0));
        play_cue(voice, rules[each.sound], each, camera, settings.volume_pct);
    }
}

}  // namespace gabion::render
