// The mouse on the map: it selects, moves the camera, and turns clicks and drags into commands.
// It only ever reads the world. Keys and buttons go to `ActionHandler`.
#pragma once

#include "render/frame.hpp"
#include "render/input/move_previews.hpp"
#include "render/input/panel_state.hpp"
#include "render/input/request_queue.hpp"
#include "render/input/selection.hpp"
#include "render/input/tool.hpp"
#include "render/paint/camera.hpp"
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
    Controls(Camera& camera, PanelState& panels, RequestQueue& requests, const Settings& settings)
        : camera_(camera), panels_(panels), requests_(requests), input_(settings) {}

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

    [[nodiscard]] Point cursor() const { return camera_.point_at(input_.cursor()); }
    [[nodiscard]] bool is_pointing(const Frame& frame) const {
        return (!over_panel_ && input_.cursor().x >= 0 && frame.game.on_map(tile_at(cursor()))) || drag_start_;
    }
    [[nodiscard]] TilePos hovered(const Frame& frame) const {
        return frame.game.world.bounds().clamp(tile_at(cursor()));
    }
    [[nodiscard]] const Unit* hovered_unit(const Frame& frame) const;
    [[nodiscard]] const Vehicle* hovered_vehicle(const Frame& frame) const;
    [[nodiscard]] TileRect dragged_area(const Frame& frame) const {
        return TileRect::spanning(drag_origin(frame), hovered(frame));
    }
    /// What the tool would order if the button were let go now.
    [[nodiscard]] std::optional<Command> tool_order(const Frame& frame) const;
    [[nodiscard]] std::optional<std::pair<Point, Point>> selection_box() const;
    /// The selection's best shot at the enemy under the cursor, or at the tile if Ctrl is held.
    [[nodiscard]] std::optional<AimPreview> aiming(const Frame& frame) const;
    [[nodiscard]] std::span<const OrderMarker> order_markers() const { return markers_; }

    /// What a right click would order now, or the right drag that is under way.
    [[nodiscard]] std::optional<Command> right_click_order(const Frame& frame) const;
    [[nodiscard]] std::span<const MovePreview> move_previews() const { return previews_.all(); }
    /// The tiles of the cross-section: along the aimed shot, or else from west to east through the cursor.
    [[nodiscard]] std::vector<TilePos> section(const Frame& frame) const;

private:
    [[nodiscard]] TilePos drag_origin(const Frame& frame) const {
        return frame.game.world.bounds().clamp(tile_at(drag_start_.value_or(cursor())));
    }
    void press(const Frame& frame, gesture::Press press);
    void release(const Frame& frame);
    void place_node(const Frame& frame, order::Road road);
    void finish_selecting(const Frame& frame);
    void issue_right_click_order(const Frame& frame);
    void update_move_previews(const Frame& frame);
    void move_camera(const Frame& frame);
    void share_pointer(const Frame& frame);

    Camera& camera_;
    PanelState& panels_;
    RequestQueue& requests_;
    InputState input_;
    Selection selection_;
    Tool tool_;
    std::optional<Point> drag_start_;
    std::optional<TilePos> line_start_;
    /// Where the tool was last used, until the cursor leaves that tile.
    std::optional<TilePos> just_done_;
    MovePreviews previews_;
    TilePos plotted_for_;
    Seconds plotted_age_{};
    bool pressed_twice_ = false;
    bool over_panel_ = false;
    std::vector<OrderMarker> markers_;
    bool is_following_ = false;
};

}  // namespace gabion::render
