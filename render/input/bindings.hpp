// What the keys do. A button on the screen and its key are the same action.
#pragma once

#include <optional>
#include <string>

#include <SFML/Window/Keyboard.hpp>

#include "sim/core/fields.hpp"

namespace gabion::render {

enum class Action : std::uint8_t {
    pan_east,
    pan_south,
    pan_west,
    pan_north,
    pause,
    speed_1,
    speed_2,
    speed_3,
    draft,
    stance,
    attack_move,
    throw_weapon,
    retreat,
    hold_fire,
    post,
    face,
    alarm,
    colony_book,
    log,
    stockpile,
    build,
    dig,
    road,
    alight,
    fill,
    cut,
    take_down,
    cancel,
    turn_left,
    turn_right,
    previous,
    next,
    next_idle,
    chat,
    company,
    follow,
    quick_save,
    quick_load,
    back,
};

[[nodiscard]] std::optional<Action> action_of(sf::Keyboard::Key key);
/// The name of its first key.
[[nodiscard]] std::string_view key_name(Action action);

}  // namespace gabion::render
