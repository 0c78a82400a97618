#include "render/input/controls.hpp"

#include "sim/combat/firing.hpp"
#include "sim/commands/commands.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/hulls.hpp"
#include "sim/map/line.hpp"

namespace gabion::render {

void Controls::update(const Frame& frame) {
    selection_.drop_hidden(frame);
    if (just_done_ != hovered(frame)) just_done_.reset();
    update_move_previews(frame);
    move_camera(frame);
    if (frame.net) share_pointer(frame);
    for (OrderMarker& marker : markers_) marker.age += frame.elapsed;
    std::erase_if(markers_, [](const OrderMarker& marker) { return marker.age > OrderMarker::kLife; });
}

void Controls::move_camera(const Frame& frame) {
    constexpr float kPanPixelsPerSecond = 900;
    camera_.pan(input_.panning() * (kPanPixelsPerSecond * frame.elapsed.count()));
    is_following_ = is_following_ && !selection_.units().empty() && input_.panning() == Pixel();
    if (!is_following_) return;
    const Point followed = point_of(frame.game.world.units[selection_.units().front()].at);
    camera_.look_at(blend(camera_.centre(), followed, std::min(1.F, frame.elapsed.count() * 6)));
}

void Controls::toggle_following() {
    is_following_ = !is_following_ && !selection_.units().empty();
    if (selection_.units().empty()) requests_.refuse("Select somebody to follow.");
}

/// The other players are shown this one's cursor and selection.
void Controls::share_pointer(const Frame& frame) {
    const auto steps = [](float tiles) {
        return static_cast<std::uint16_t>(std::clamp(tiles, 0.F, real(kLargestMap)) * Pointer::kStepsPerTile);
    };
    Pointer pointer{frame.seat, steps(cursor().x), steps(cursor().y)};
    for (const Id<Unit> id : selection_.units()) {
        if (id.index <= UINT16_MAX) pointer.selection.push_back(static_cast<std::uint16_t>(id.index));
    }
    requests_.queued().pointer = std::move(pointer);
}

std::optional<Action> Controls::handle(const Frame& frame, const InputEvent& event, bool over_panel) {
    const Gesture gesture = input_.read(event);
    over_panel_ = over_panel;
    if (const auto* action = std::get_if<Action>(&gesture)) return *action;

    if (const auto* drag = std::get_if<gesture::Drag>(&gesture)) camera_.pan(-drag->way);
    if (const auto* let_go = std::get_if<gesture::Release>(&gesture); let_go != nullptr) {
        if (let_go->button == MouseButton::left) release(frame);
        if (let_go->button == MouseButton::right && line_start_) issue_right_click_order(frame);
    }
    if (over_panel) return std::nullopt;
    if (const auto* pressed = std::get_if<gesture::Press>(&gesture)) press(frame, *pressed);
    if (const auto* wheel = std::get_if<gesture::Wheel>(&gesture))
        camera_.zoom_by(std::pow(1.25F, wheel->notches), input_.cursor());
    return std::nullopt;
}

void Controls::press(const Frame& frame, gesture::Press press) {
    if (press.button == MouseButton::left && input_.modifiers().alt) {
        requests_.request(frame, match_request::Ping{hovered(frame)});
    } else if (press.button == MouseButton::left) {
        drag_start_ = cursor();
        pressed_twice_ = press.is_double;
    } else if (press.button == MouseButton::right && !tool_.nodes.empty()) {
        if (tool_.nodes.size() == 1 || requests_.issue(frame, order::Road{tool_.nodes})) tool_.nodes.clear();
    } else if (press.button == MouseButton::right && tool_.kind != Tool::Kind::select) {
        set_tool(Tool::Kind::select);
    } else if (press.button == MouseButton::right && !selection_.squad(frame).empty()) {
        line_start_ = hovered(frame);
    }
}

void Controls::release(const Frame& frame) {
    if (!drag_start_) return;
    auto command = tool_order(frame);
    if (auto* road = command ? std::get_if<order::Road>(&*command) : nullptr) {
        // A drag lays one stretch.
        if (tool_.nodes.empty() && steps_between(drag_origin(frame), hovered(frame)) > 2)
            requests_.issue(frame, std::move(*road));
        else
            place_node(frame, std::move(*road));
    } else if (command) {
        const bool given = requests_.issue(frame, std::move(*command));
        if (given) markers_.push_back({hovered(frame)});
        if (given) just_done_ = hovered(frame);
        if (given && tool_.is_single_use() && !input_.modifiers().shift) set_tool(Tool::Kind::select);
    } else {
        finish_selecting(frame);
    }
    drag_start_.reset();
}

/// A second click on the last node lays the road.
void Controls::place_node(const Frame& frame, order::Road road) {
    if (road.nodes.size() == tool_.nodes.size()) {
        if (requests_.issue(frame, std::move(road))) tool_.nodes.clear();
    } else if (road.nodes.size() == 1 || commands::check(frame.game, frame.side, road)) {
        tool_.nodes = std::move(road.nodes);
    }
}

void Controls::finish_selecting(const Frame& frame) {
    if (!input_.modifiers().shift) selection_.set_units({});
    const auto box = selection_box();
    const Unit* clicked = hovered_unit(frame);
    const auto tile = box || clicked != nullptr ? std::nullopt : std::optional(hovered(frame));
    const Vehicle* vehicle = tile ? hovered_vehicle(frame) : nullptr;
    selection_.choose(tile, vehicle != nullptr ? vehicle->id : Id<Vehicle>{});
    const Structure* piece = tile ? frame.game.piece(on_top(*tile), Slot::structure) : nullptr;
    for (const RecipeDef& recipe : frame.game.rules.recipes.rows) {
        if (piece != nullptr && piece->owner.user() == frame.side && piece->kind == recipe.station)
            panels_.book_page = BookPage::bills;
    }
    for (const Unit& unit : frame.game.world.units) {
        const bool boxed = box && unit.side == frame.side &&
                           sf::FloatRect(box->first, box->second - box->first).contains(point_of(unit.at));
        const bool alike = clicked != nullptr && pressed_twice_ && unit.kind == clicked->kind &&
                           unit.side == clicked->side && camera_.tiles().contains(unit.tile());
        const bool rides_along = clicked != nullptr && clicked->vehicle && unit.vehicle == clicked->vehicle;
        if (box ? boxed : (&unit == clicked || alike || rides_along)) selection_.select(unit, true);
    }
}

std::optional<Command> Controls::right_click_order(const Frame& frame) const {
    const Squad own = selection_.squad(frame);
    if (own.empty() || tool_.kind != Tool::Kind::select || drag_start_ || frame.watches ||
        (!is_pointing(frame) && !line_start_))
        return std::nullopt;
    const auto [queue, at_spot, alt] = input_.modifiers();
    const TilePos tile = hovered(frame);
    const Unit* other = hovered_unit(frame);
    if (line_start_ && steps_between(*line_start_, tile) > 1)
        return order::FormLine{own, on_top(*line_start_), on_top(tile), queue};
    if (at_spot) return order::FireAt{own, on_top(tile), queue};
    if (other != nullptr && other->side != frame.side && !other->downed) return order::Target{own, other->id, queue};
    const Vehicle* vehicle = hovered_vehicle(frame);
    if (vehicle != nullptr &&
        std::any_of(own.begin(), own.end(), [&](Id<Unit> id) { return !frame.game.world.units[id].vehicle; }))
        return order::Board{own, vehicle->id, queue};
    if (order::Cart cart{own, on_top(tile), queue};
        pile_at(frame.game, on_top(tile), [](const Pile& /*any*/) { return true; }) != nullptr &&
        commands::check(frame.game, frame.side, cart))
        return cart;
    const bool casualty = other != nullptr && other->side == frame.side && other->downed;
    order::DoNow now{own, on_top(casualty ? other->tile() : tile)};
    const bool lone_worker = own.size() == 1 && !frame.game.world.units[own.front()].drafted;
    if ((casualty || lone_worker) && commands::check(frame.game, frame.side, now)) return now;
    return order::Move{own, on_top(tile), false, queue};
}

void Controls::issue_right_click_order(const Frame& frame) {
    if (auto command = right_click_order(frame); command && requests_.issue(frame, std::move(*command)))
        markers_.push_back({hovered(frame)});
    line_start_.reset();
}

void Controls::update_move_previews(const Frame& frame) {
    plotted_age_ += frame.elapsed;
    if (std::exchange(plotted_for_, hovered(frame)) == hovered(frame) && plotted_age_ < Seconds(0.25F)) return;
    plotted_age_ = {};
    previews_.clear();
    const auto command = right_click_order(frame);
    if (!command || !commands::check(frame.game, frame.side, *command)) return;
    if (const auto* move = std::get_if<order::Move>(&*command))
        previews_.plot(frame.game, frame.side, commands::destinations_for(frame.game, *move));
    if (const auto* line = std::get_if<order::FormLine>(&*command))
        previews_.plot(frame.game, frame.side, commands::destinations_for(frame.game, *line));
}

void Controls::set_tool(Tool::Kind kind, Ref<WeaponDef> weapon) {
    tool_.kind = kind;
    tool_.weapon = weapon;
    tool_.nodes.clear();
    drag_start_.reset();
}

const Unit* Controls::hovered_unit(const Frame& frame) const {
    const Unit* nearest = nullptr;
    float least = std::max(0.65F, 9 / camera_.zoom());
    frame.game.caches.units.for_each_in(frame.game.near(hovered(frame), floored(least) + 1),
                                        [&](const ChunkIndex::Entry& entry) {
                                            const Unit& unit = frame.game.world.units.slots[entry.slot];
                                            const float distance = length_of(point_of(unit.at) - cursor());
                                            if (distance >= least || !frame.shows(unit)) return;
                                            nearest = &unit;
                                            least = distance;
                                        });
    const Vehicle* vehicle = nearest == nullptr ? hovered_vehicle(frame) : nullptr;
    return vehicle != nullptr && !vehicle->crew.empty() ? frame.game.world.units.find(vehicle->crew.back()) : nearest;
}

const Vehicle* Controls::hovered_vehicle(const Frame& frame) const {
    const Vehicle* vehicle = vehicle_at(frame.game, hovered(frame));
    return vehicle != nullptr && frame.shows(*vehicle) ? vehicle : nullptr;
}

std::optional<Command> Controls::tool_order(const Frame& frame) const {
    // What has just been placed is not called in the way of itself.
    if (!is_pointing(frame) || (!drag_start_ && just_done_ == hovered(frame))) return std::nullopt;
    TilePos tile = hovered(frame);
    // A road's node snaps to one that is there already, to make a junction.
    for (const Stretch& laid : tool_.kind == Tool::Kind::road ? frame.game.world.roads : std::span<const Stretch>()) {
        for (const TilePos node : {laid.from, laid.to}) tile = steps_between(node, hovered(frame)) <= 2 ? node : tile;
    }
    return tool_.command(frame.game.rules, selection_.squad(frame), drag_origin(frame), tile, input_.modifiers().shift);
}

std::optional<std::pair<Point, Point>> Controls::selection_box() const {
    if (!drag_start_ || tool_.kind != Tool::Kind::select || length_of(cursor() - *drag_start_) * camera_.zoom() < 6)
        return std::nullopt;
    const Point a = *drag_start_;
    const Point b = cursor();
    return std::pair(Point(std::min(a.x, b.x), std::min(a.y, b.y)), Point(std::max(a.x, b.x), std::max(a.y, b.y)));
}

std::optional<AimPreview> Controls::aiming(const Frame& frame) const {
    constexpr std::size_t kMostWeighed = 40;
    const Game& game = frame.game;
    const Unit* enemy = hovered_unit(frame);
    const bool at_spot = input_.modifiers().control;
    if (!is_pointing(frame) || tool_.kind != Tool::Kind::select ||
        (!at_spot && (enemy == nullptr || enemy->side == frame.side)))
        return std::nullopt;
    Squad shooters = selection_.squad(frame);
    shooters.resize(std::min(shooters.size(), kMostWeighed));
    std::optional<AimPreview> best;
    for (const Id<Unit> id : shooters) {
        const Unit& unit = game.world.units[id];
        const Ref<WeaponDef> weapon = combat::weapon_in_hand(game, unit);
        if (!weapon || !unit.able()) continue;
        const combat::Shot shot = at_spot ? combat::shot_at(game, unit, unit.stance, weapon, on_top(hovered(frame)))
                                          : combat::shot_at(game, unit, unit.stance, weapon, *enemy, enemy->stance);
        combat::ShotTrace seen = combat::trace_shot(game, shot);
        if (!best || std::pair(seen.chance, seen.sees) > std::pair(best->seen.chance, best->seen.sees))
            best = {&unit, shot, std::move(seen)};
    }
    return best;
}

std::vector<TilePos> Controls::section(const Frame& frame) const {
    if (const auto aimed = aiming(frame)) return tiles_along(aimed->shot.from.tile, aimed->shot.to.tile);
    const TileRect map = frame.game.world.bounds();
    return tiles_along(map.clamp(hovered(frame) - TilePos{12, 0}), map.clamp(hovered(frame) + TilePos{12, 0}));
}

}  // namespace gabion::render
