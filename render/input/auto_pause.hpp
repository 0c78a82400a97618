// A game played alone stops or slows by itself when the player is needed.
#pragma once

#include "render/frame.hpp"

namespace gabion::render {

class AutoPause {
public:
    /// What the interface has open, and what the player has asked for in the settings.
    struct Situation {
        bool has_menu = false;
        /// He is picking the squad or the camp's site.
        bool is_picking = false;
        bool stops_for_casualty = false;
    };

    /// Call once a frame. Returns the changes of speed to ask for.
    [[nodiscard]] std::vector<MatchRequest> follow(const Frame& frame, std::span<const Event> events,
                                                   Situation situation);
    /// Why the clock has slowed, for as long as that holds. Otherwise empty.
    [[nodiscard]] std::string_view reason(const Frame& frame) const;

private:
    enum class Cause : std::uint8_t { none, contact, question };

    void pause_for_menu(const Frame& frame, bool has_menu);
    void pause_for_choice(const Frame& frame, bool is_picking);
    void slow_on_contact(const Frame& frame);
    void slow_for_question(const Frame& frame);
    void slow(const Frame& frame, Cause cause);

    std::vector<MatchRequest> requests_;
    Cause slowed_for_ = Cause::none;
    std::uint8_t speed_before_ = 1;
    std::uint8_t last_speed_ = 1;
    bool had_menu_ = false;
    bool paused_for_menu_ = false;
    bool had_choice_ = false;
    bool paused_for_choice_ = false;
    bool was_in_contact_ = false;
    bool had_question_ = false;
};

/// From the first sight of an enemy until well after the last, so that one fight counts once.
[[nodiscard]] bool is_in_contact(const Frame& frame);

}  // namespace gabion::render
