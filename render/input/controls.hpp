// The mouse on the map: it selects, moves the camera, and turns clicks and drags into commands.
// It only ever reads the world. Keys and buttons go to `ActionHandler`.
#pragma once

#include "render/frame.hpp"
#include "render/input/camera.hpp"
#include "render/input/move_previews.hpp"
#include "render/input/panel_state.hpp"
#include "render/input/request_queue.hpp"
#include "render/input/selection.hpp"
#include "render/input/tool.hpp"
#include "sim/combat/shot.hpp"

namespace gabion::render {

/// A shot as it would go if it were ordered now.
struct AimPreview {
    const Unit* shooter = nullptr;
    combat::Shot shot;
    combat::ShotTrace seen;
};

/// Marks where an order was given, at once and before its tick comes.
struct OrderMarker {
    static constexpr Seconds kLife{0.5F};
    TilePos tile;
    Seconds age{};
};

class Controls {
public:
    /// `panels` is needed only because a click on a workshop opens its page of the colony's book.
    Controls(const Relief& relief, Camera& camera, PanelState& panels, RequestQueue& requests, const Settings& settings)
        : relief_(relief), camera_(camera), panels_(panels), requests_(requests), input_(settings) {}

    /// Drops the dead from the selection, and pans. Call first each frame.
    void update(const Frame& frame);
    /// Acts on a mouse event. For a key, returns the action that it is bound to.
    [[nodiscard]] std::optional<Action> handle(const Frame& frame, const InputEvent& event, bool over_panel);
    void set_tool(Tool::Kind kind, Ref<WeaponDef> weapon = {});
    /// While following, the camera stays on the selection until it is panned.
    void toggle_following();
    [[nodiscard]] bool is_following() const { return is_following_; }

    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] Selection& selection() { return selection_; }
    [[nodiscard]] const Tool& tool() const { return tool_; }
    [[nodiscard]] Tool& tool() { return tool_; }
    [[nodiscard]] const InputState& input() const { return input_; }

    /// Where on the map the mouse points. While it is over a panel, that is where it last pointed.
    [[nodiscard]] Point cursor() const { return pointed_.at; }
    [[nodiscard]] bool is_pointing() const { return (!over_panel_ && is_on_map_) || drag_start_; }
    [[nodiscard]] TilePos hovered(const Frame& frame) const { return frame.game.world.bounds().clamp(pointed_.tile); }
    /// Of that tile, the place that is in view.
    [[nodiscard]] Place hovered_place(const Frame& frame) const { return relief_.shown_place(hovered(frame)); }
    [[nodiscard]] const Relief& relief() const { return relief_; }
    [[nodiscard]] const Unit* hovered_unit(const Frame& frame) const;
    [[nodiscard]] const Vehicle* hovered_vehicle(const Frame& frame) const;
    [[nodiscard]] TileRect dragged_area(const Frame& frame) const {
        return TileRect::spanning(drag_origin(frame), hovered(frame));
    }
    /// What the tool would order if the button were let go now.
    [[nodiscard]] std::optional<Command> tool_order(const Frame& frame) const;
    /// Those that the sandbox's tool would put something on. A large drag is thinned out.
    [[nodiscard]] std::vector<TilePos> sandbox_tiles(const Frame& frame) const;
    [[nodiscard]] std::optional<std::pair<Pixel, Pixel>> selection_box() const;
    /// The selection's best shot at the enemy under the cursor, or at the tile if Ctrl is held.
    [[nodiscard]] std::optional<AimPreview> aiming(const Frame& frame) const;
    [[nodiscard]] std::span<const OrderMarker> order_markers() const { return markers_; }

    /// The line that is being drawn for the other players.
    [[nodiscard]] std::span<const LinePoint> drawing() const { return drawing_; }
    /// What a right click would order now, or the right drag that is under way.
    [[nodiscard]] std::optional<Command> right_click_order(const Frame& frame) const;
    [[nodiscard]] std::span<const MovePreview> move_previews() const { return previews_.all(); }
    /// Whether the right button is down, and will give an order when it is let go.
    [[nodiscard]] bool is_ordering_move() const { return line_start_.has_value(); }
    /// The tiles of the cross-section: along the aimed shot, or else from left to right through the cursor.
    [[nodiscard]] std::vector<TilePos> section(const Frame& frame) const;

    /// Whether the command puts a door in a planned wall. The door then takes that plan's place.
    [[nodiscard]] static bool replaces_planned_wall(const Frame& frame, const Command& command);

private:
    [[nodiscard]] TilePos drag_origin(const Frame& frame) const {
        return frame.game.world.bounds().clamp(drag_start_.value_or(pointed_).tile);
    }
    void find_pointed();
    void drag(gesture::Drag drag);
    void place_in_sandbox(const Frame& frame);
    void press(const Frame& frame, gesture::Press press);
    void release(const Frame& frame);
    void extend_drawing(const Frame& frame);
    /// A drag sends its line, and a click a ping.
    void finish_signal(const Frame& frame);
    void place_node(const Frame& frame, order::Road road);
    void finish_selecting(const Frame& frame);
    void issue_right_click_order(const Frame& frame);
    void update_move_previews(const Frame& frame);
    void move_camera(const Frame& frame);
    void share_pointer(const Frame& frame);

    const Relief& relief_;
    Camera& camera_;
    PanelState& panels_;
    RequestQueue& requests_;
    InputState input_;
    Selection selection_;
    Tool tool_;
    Hit pointed_;
    bool is_on_map_ = false;
    std::optional<Hit> drag_start_;
    /// The right button is down, and has no order to give.
    bool is_orbiting_ = false;
    std::optional<Place> line_start_;
    /// Where the tool was last used, until the cursor leaves that tile.
    std::optional<TilePos> just_done_;
    MovePreviews previews_;
    TilePos plotted_for_;
    Seconds plotted_age_{};
    bool pressed_twice_ = false;
    bool over_panel_ = false;
    std::vector<OrderMarker> markers_;
    /// Not empty while the button is down for a signal.
    std::vector<LinePoint> drawing_;
    bool is_following_ = false;
};

}  // namespace gabion::render
