// Turns gestures into the selection, the camera's moves and commands. It only ever reads the world.
#pragma once

#include "render/frame.hpp"
#include "render/input/gestures.hpp"
#include "render/input/marches.hpp"
#include "render/input/tool.hpp"
#include "render/paint/camera.hpp"
#include "sim/combat/shot.hpp"
#include "sim/commands/wishes.hpp"

namespace gabion::render {

enum class Overlay : std::uint8_t { none, fire, cover, height, fog, reach, section };
GABION_NAMES(Overlay, "none", "fire", "cover", "height", "fog", "reach", "section");

class Controls {
public:
    struct Aiming {
        const Unit* shooter = nullptr;
        combat::Shot shot;
        combat::Preview seen;
    };
    /// An order's marker, shown at once and before its tick comes.
    struct Echo {
        static constexpr Seconds kLife{0.5F};
        TilePos tile;
        Seconds age{};
    };

    Controls(Camera& camera, const Settings& settings) : camera_(camera), hands_(settings) {}

    /// Forgets the dead and pans. Call first each frame.
    void update(const Frame& frame);
    void handle(const Frame& frame, const sf::Event& event, bool over_panel);
    void act(const Frame& frame, Action action);
    /// Sends it, or else says at the cursor why not.
    bool give(const Frame& frame, Command command);
    bool ask(const Frame& frame, Wish wish);
    void set_speed(const Frame& frame, std::uint8_t speed);
    void refuse(std::string reason);
    void select(const Unit& unit, bool add);
    void take_up(Tool::Kind kind, Ref<WeaponDef> weapon = {});

    /// They may be another side's, to look at.
    [[nodiscard]] const Squad& selection() const { return selection_; }
    /// Those of the selection who take this player's orders.
    [[nodiscard]] Squad squad(const Frame& frame) const;
    [[nodiscard]] const Tool& tool() const { return tool_; }
    [[nodiscard]] Tool& tool() { return tool_; }
    [[nodiscard]] const Hands& hands() const { return hands_; }

    [[nodiscard]] Point cursor() const { return camera_.point_at(hands_.cursor()); }
    [[nodiscard]] bool is_pointing(const Frame& frame) const {
        return (!over_panel_ && hands_.cursor().x >= 0 && frame.game.on_map(tile_at(cursor()))) || drag_start_;
    }
    [[nodiscard]] TilePos hovered(const Frame& frame) const {
        return frame.game.world.bounds().clamp(tile_at(cursor()));
    }
    [[nodiscard]] const Unit* hovered_unit(const Frame& frame) const;
    [[nodiscard]] const Vehicle* hovered_vehicle(const Frame& frame) const;
    /// That of the first of the selection, or the empty one last clicked.
    [[nodiscard]] const Vehicle* chosen_vehicle(const Frame& frame) const;
    [[nodiscard]] TileRect dragged_area(const Frame& frame) const {
        return TileRect::spanning(drag_origin(frame), hovered(frame));
    }
    /// What the tool would order if the button were let go now.
    [[nodiscard]] std::optional<Command> pending(const Frame& frame) const;
    [[nodiscard]] std::optional<std::pair<Point, Point>> selection_box() const;
    /// The selection's best shot at the enemy under the cursor, or at the tile if Ctrl is held.
    [[nodiscard]] std::optional<Aiming> aiming(const Frame& frame) const;
    [[nodiscard]] std::span<const Echo> echoes() const { return echoes_; }
    /// Empty unless an order was refused a moment ago.
    [[nodiscard]] const std::string& refusal() const { return refusal_; }

    /// What a right click would order now, or the right drag that is under way.
    [[nodiscard]] std::optional<Command> obvious_order(const Frame& frame) const;
    [[nodiscard]] std::span<const March> marches() const { return marches_.all(); }
    /// The tile last clicked, if nobody was on it.
    [[nodiscard]] std::optional<TilePos> chosen_tile() const { return chosen_tile_; }

    [[nodiscard]] Overlay shown_overlay() const {
        return hands_.holds(Action::field_of_fire) ? Overlay::fire : overlay;
    }
    /// The tiles of the cross-section: along the aimed shot, or else from west to east through the cursor.
    [[nodiscard]] std::vector<TilePos> section(const Frame& frame) const;

    Overlay overlay = Overlay::none;
    /// What lies open over the game, besides its menu.
    enum class Leaf : std::uint8_t { none, settings, manual };
    Leaf leaf = Leaf::none;
    enum class Page : std::uint8_t { work, bills, kit };
    /// Where the colony's book lies open.
    std::optional<Page> page;
    bool log_open = false;
    bool company_open = false;
    bool is_chatting = false;
    /// The view stays on the selection until it is panned.
    bool follows = false;
    Requests requests;
    bool menu_open = false;

private:
    [[nodiscard]] TilePos drag_origin(const Frame& frame) const {
        return frame.game.world.bounds().clamp(tile_at(drag_start_.value_or(cursor())));
    }
    void press(const Frame& frame, gesture::Press press);
    void release(const Frame& frame);
    void place_node(const Frame& frame, order::Road road);
    void finish_selecting(const Frame& frame);
    void give_obvious_order(const Frame& frame);
    void plot_marches(const Frame& frame);
    void use_group(const Frame& frame, std::size_t number);
    void step_selection(const Frame& frame, Action action);
    void next_stance(const Frame& frame);
    void next_thrown(const Frame& frame);
    void go_back(const Frame& frame);

    Camera& camera_;
    Hands hands_;
    Squad selection_;
    std::array<Squad, 10> groups_;
    Tool tool_;
    std::optional<Point> drag_start_;
    std::optional<TilePos> line_start_;
    std::optional<TilePos> chosen_tile_;
    Id<Vehicle> chosen_vehicle_;
    std::optional<TilePos> just_done_;
    Marches marches_;
    TilePos plotted_for_;
    Seconds plotted_age_{};
    bool pressed_twice_ = false;
    bool over_panel_ = false;
    std::vector<Echo> echoes_;
    std::string refusal_;
    Seconds refusal_age_{};
};

}  // namespace gabion::render
