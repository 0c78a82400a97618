#include "render/input/bindings.hpp"

#include <algorithm>

namespace gabion::render {
namespace {

using Key = sf::Keyboard::Key;

struct Binding {
    Action action;
    Key key;
    std::string_view name;
};

constexpr auto kBindings = std::to_array<Binding>({
    {Action::pan_east, Key::D, "D"},      {Action::pan_east, Key::Right, "Right"},
    {Action::pan_south, Key::S, "S"},     {Action::pan_south, Key::Down, "Down"},
    {Action::pan_west, Key::A, "A"},      {Action::pan_west, Key::Left, "Left"},
    {Action::pan_north, Key::W, "W"},     {Action::pan_north, Key::Up, "Up"},
    {Action::pause, Key::Space, "Space"}, {Action::speed_1, Key::Num1, "1"},
    {Action::speed_2, Key::Num2, "2"},    {Action::speed_3, Key::Num3, "3"},
    {Action::draft, Key::R, "R"},         {Action::stance, Key::Z, "Z"},
    {Action::attack_move, Key::G, "G"},   {Action::throw_weapon, Key::B, "B"},
    {Action::retreat, Key::T, "T"},       {Action::hold_fire, Key::V, "V"},
    {Action::post, Key::P, "P"},          {Action::face, Key::U, "U"},
    {Action::alarm, Key::F, "F"},         {Action::colony_book, Key::F1, "F1"},
    {Action::log, Key::J, "J"},           {Action::stockpile, Key::Y, "Y"},
    {Action::build, Key::Tab, "Tab"},     {Action::dig, Key::L, "L"},
    {Action::road, Key::M, "M"},          {Action::alight, Key::BackSpace, "Back"},
    {Action::fill, Key::K, "K"},          {Action::cut, Key::H, "H"},
    {Action::take_down, Key::X, "X"},     {Action::cancel, Key::C, "C"},
    {Action::turn_left, Key::Q, "Q"},     {Action::turn_right, Key::E, "E"},
    {Action::previous, Key::Comma, ","},  {Action::next, Key::Period, "."},
    {Action::next_idle, Key::I, "I"},     {Action::quick_save, Key::F5, "F5"},
    {Action::quick_load, Key::F9, "F9"},  {Action::chat, Key::Enter, "Enter"},
    {Action::company, Key::F2, "F2"},     {Action::follow, Key::N, "N"},
    {Action::back, Key::Escape, "Esc"},
});

}  // namespace

std::optional<Action> action_of(sf::Keyboard::Key key) {
    const auto* found =
        std::find_if(kBindings.begin(), kBindings.end(), [&](const Binding& each) { return each.key == key; });
    return found != kBindings.end() ? std::optional(found->action) : std::nullopt;
}

std::string_view key_name(Action action) {
    return std::find_if(kBindings.begin(), kBindings.end(), [&](const Binding& each) { return each.action == action; })
        ->name;
}

}  // namespace gabion::render
