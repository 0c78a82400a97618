#include "render/input/controls.hpp"

#include "sim/combat/firing.hpp"
#include "sim/commands/commands.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/map/line.hpp"

namespace gabion::render {

void Controls::update(const Frame& frame) {
    selection_.drop_hidden(frame);
    move_camera(frame);
    find_pointed();
    if (just_done_ != hovered(frame)) just_done_.reset();
    update_move_previews(frame);
    if (frame.net) share_pointer(frame);
    for (OrderMarker& marker : markers_) marker.age += frame.elapsed;
    std::erase_if(markers_, [](const OrderMarker& marker) { return marker.age > OrderMarker::kLife; });
}

void Controls::move_camera(const Frame& frame) {
    constexpr float kPanPixelsPerSecond = 900;
    constexpr Radians kOrbitPerSecond = 100 * kDegree;
    const Pixel panning = glm::clamp(input_.panning() + input_.edge_panning(camera_.window()), -1.F, 1.F);
    camera_.pan(panning * (kPanPixelsPerSecond * frame.elapsed.count()));
    const float turning = input_.axis(Action::orbit_right, Action::orbit_left) +
                          (tool_.can_turn() ? 0 : input_.axis(Action::turn_right, Action::turn_left));
    const Radians step = kOrbitPerSecond * frame.elapsed.count();
    camera_.orbit_by(turning * step, input_.axis(Action::tilt_up, Action::tilt_down) * step / 2);
    is_following_ = is_following_ && !selection_.units().empty() && panning == Pixel();
    if (!is_following_) return;
    const Point followed = point_of(frame.game.world.units[selection_.units().front()].at);
    camera_.look_at(blend(camera_.centre(), followed, std::min(1.F, frame.elapsed.count() * 6)));
}

void Controls::find_pointed() {
    if (input_.cursor().x < 0) pointed_ = {camera_.target(), tile_at(camera_.centre())};
    if (input_.cursor().x < 0 || (over_panel_ && !drag_start_)) return;
    const auto hit = pick(relief_, camera_.ray_through(input_.cursor()),
                          tool_.picks_crowns() ? PickTarget::crowns : PickTarget::structures);
    const Vec3 beyond = camera_.level_point_at(input_.cursor());
    is_on_map_ = hit.has_value();
    pointed_ = hit.value_or(Hit{beyond, tile_at(beyond)});
}

void Controls::drag(gesture::Drag drag) {
    constexpr Radians kOrbitPerWindow = 200 * kDegree;
    const auto [shift, control, alt] = input_.modifiers();
    const Point angles = drag.way * (kOrbitPerWindow / camera_.window().y);
    if (drag.button == MouseButton::middle ? shift || control || alt : is_orbiting_)
        camera_.orbit_by(angles.x, angles.y * 0.6F);
    else if (drag.button == MouseButton::middle)
        camera_.drag(input_.cursor() - drag.way, input_.cursor());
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

    if (const auto* moved = std::get_if<gesture::Drag>(&gesture)) drag(*moved);
    if (std::holds_alternative<input_event::ButtonChange>(event) ||
        std::holds_alternative<input_event::MouseMove>(event))
        find_pointed();
    if (!drawing_.empty()) extend_drawing(frame);
    if (const auto* let_go = std::get_if<gesture::Release>(&gesture); let_go != nullptr) {
        if (let_go->button == MouseButton::left && !drawing_.empty()) finish_signal(frame);
        if (let_go->button == MouseButton::left) release(frame);
        if (let_go->button == MouseButton::right && line_start_) issue_right_click_order(frame);
        is_orbiting_ = false;
    }
    if (over_panel) return std::nullopt;
    if (const auto* pressed = std::get_if<gesture::Press>(&gesture)) press(frame, *pressed);
    if (const auto* wheel = std::get_if<gesture::Wheel>(&gesture))
        camera_.zoom_by(std::pow(1.25F, wheel->notches), input_.cursor());
    return std::nullopt;
}

void Controls::press(const Frame& frame, gesture::Press press) {
    if (press.button == MouseButton::left && (input_.modifiers().alt || tool_.kind == Tool::Kind::signal)) {
        drawing_.clear();
        extend_drawing(frame);
    } else if (press.button == MouseButton::left) {
        drag_start_ = pointed_;
        pressed_twice_ = press.is_double;
    } else if (press.button == MouseButton::right && !tool_.nodes.empty()) {
        if (tool_.nodes.size() == 1 || requests_.issue(frame, order::Road{tool_.nodes})) tool_.nodes.clear();
    } else if (press.button == MouseButton::right && tool_.kind != Tool::Kind::select) {
        set_tool(Tool::Kind::select);
    } else if (press.button == MouseButton::right && !selection_.squad(frame).empty()) {
        line_start_ = hovered_place(frame);
    } else if (press.button == MouseButton::right) {
        is_orbiting_ = true;
    }
}

void Controls::extend_drawing(const Frame& frame) {
    constexpr float kPixelsBetweenPoints = 10;
    constexpr auto kSteps = static_cast<float>(LinePoint::kStepsPerTile);
    const Point last_on_map = corner_of(frame.game.world.bounds().high) + Point(0.9F);
    const Point at = glm::clamp(cursor(), Point(0), last_on_map) * kSteps;
    const float least = std::max(2.F, kPixelsBetweenPoints / camera_.zoom() * kSteps);
    if (!drawing_.empty() && glm::distance(at, Point(drawing_.back().x, drawing_.back().y)) < least) return;
    // A long line goes in pieces.
    if (drawing_.size() == kLongestLine)
        requests_.request(frame, match_request::Draw{std::exchange(drawing_, {drawing_.back()})});
    drawing_.push_back({static_cast<std::uint16_t>(at.x), static_cast<std::uint16_t>(at.y)});
}

void Controls::finish_signal(const Frame& frame) {
    std::vector<LinePoint> line = std::exchange(drawing_, {});
    if (line.size() > 1)
        requests_.request(frame, match_request::Draw{std::move(line)});
    else
        requests_.request(frame, match_request::Ping{hovered(frame), tool_.ping});
}

bool Controls::replaces_planned_wall(const Frame& frame, const Command& command) {
    const Game& game = frame.game;
    const auto* build = std::get_if<order::Build>(&command);
    if (build == nullptr || frame.watches || !game.rules[build->structure].door || build->from != build->to ||
        !game.on_map(build->to))
        return false;
    const auto is_wall = [&](const Plan& plan) {
        return plan.side == frame.side && plan.work == WorkKind::build && game.rules[plan.structure].joins;
    };
    return build->under == Storey::top && plan_at(game, on_top(build->to), is_wall) != nullptr;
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
    } else if (command && replaces_planned_wall(frame, *command)) {
        const TilePos doorway = std::get<order::Build>(*command).to;
        if (requests_.issue(frame, order::Cancel{doorway, doorway}))
            requests_.queued().commands.push_back(std::move(*command));
    } else if (tool_.kind == Tool::Kind::copy) {
        tool_.copied = dragged_area(frame);
        set_tool(Tool::Kind::paste);
    } else if (command && tool_.kind == Tool::Kind::sandbox) {
        place_in_sandbox(frame);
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

std::vector<TilePos> Controls::sandbox_tiles(const Frame& frame) const {
    constexpr std::int32_t kMostPlaced = 256;
    const TileRect area = dragged_area(frame);
    const auto count_at = [&](std::int32_t gap) {
        return ((area.width() + gap - 1) / gap) * ((area.height() + gap - 1) / gap);
    };
    std::int32_t gap = 1;
    while (count_at(gap) > kMostPlaced) ++gap;
    std::vector<TilePos> tiles;
    for (std::int32_t y = area.low.y; y <= area.high.y; y += gap) {
        for (std::int32_t x = area.low.x; x <= area.high.x; x += gap) tiles.push_back({x, y});
    }
    return tiles;
}

/// A drag passes over the tiles that have no room, and is refused only if none has.
void Controls::place_in_sandbox(const Frame& frame) {
    bool is_any_placed = false;
    for (const TilePos tile : sandbox_tiles(frame)) {
        const Place place = relief_.shown_place(tile);
        if (auto command = tool_.command(frame.game.rules, {}, place, place, false))
            is_any_placed = requests_.issue(frame, std::move(*command)) || is_any_placed;
    }
    if (!is_any_placed) return;
    requests_.refuse("");
    markers_.push_back({hovered(frame)});
    just_done_ = hovered(frame);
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
    const auto place = box || clicked != nullptr ? std::nullopt : std::optional(hovered_place(frame));
    const Vehicle* vehicle = place ? hovered_vehicle(frame) : nullptr;
    selection_.choose(place, vehicle != nullptr ? vehicle->id : Id<Vehicle>{});
    const Structure* piece = place ? frame.game.piece(*place, Slot::structure) : nullptr;
    for (const RecipeDef& recipe : frame.game.rules.recipes.rows) {
        if (piece != nullptr && piece->owner.user() == frame.side && piece->kind == recipe.station)
            panels_.book_page = BookPage::bills;
    }
    if (piece != nullptr && frame.game.rules[piece->kind].use == Use::study) panels_.book_page = BookPage::research;
    if (clicked != nullptr && clicked->side == kVisitors && clicked->faction &&
        frame.game.world.settlement.has_visitors())
        panels_.book_page = BookPage::neighbours;
    for (const Unit& unit : frame.game.world.units) {
        const Vec3 middle = vec3_of(unit.at) + kUp * metres(frame.game.rules[unit.stance].middle);
        const auto is_in_box = [&](Vec3 point) {
            return glm::clamp(camera_.pixel_of(point), box->first, box->second) == camera_.pixel_of(point);
        };
        const bool boxed = box && unit.side == frame.side && !relief_.is_cut_away(unit.at) &&
                           (is_in_box(middle) || is_in_box(vec3_of(unit.at)));
        const bool alike = clicked != nullptr && pressed_twice_ && unit.kind == clicked->kind &&
                           unit.side == clicked->side && camera_.sees(middle, 0);
        const bool rides_along = clicked != nullptr && clicked->vehicle && unit.vehicle == clicked->vehicle;
        if (box ? boxed : (&unit == clicked || alike || rides_along)) selection_.select(unit, true);
    }
}

std::optional<Command> Controls::right_click_order(const Frame& frame) const {
    const Squad own = selection_.squad(frame);
    if (own.empty() || tool_.kind != Tool::Kind::select || drag_start_ || frame.watches ||
        (!is_pointing() && !line_start_))
        return std::nullopt;
    const auto [queue, at_spot, alt] = input_.modifiers();
    const Place place = hovered_place(frame);
    const Unit* other = hovered_unit(frame);
    if (line_start_ && steps_between(*line_start_, place) > 1) return order::FormLine{own, *line_start_, place, queue};
    if (at_spot) return order::FireAt{own, place, queue};
    if (other != nullptr && other->side != frame.side && !other->downed) return order::Target{own, other->id, queue};
    const Vehicle* vehicle = hovered_vehicle(frame);
    if (vehicle != nullptr &&
        std::any_of(own.begin(), own.end(), [&](Id<Unit> id) { return !frame.game.world.units[id].vehicle; }))
        return order::Board{own, vehicle->id, queue};
    if (order::Cart cart{own, place, queue};
        pile_at(frame.game, place, [](const Pile& /*any*/) { return true; }) != nullptr &&
        commands::check(frame.game, frame.side, cart))
        return cart;
    const bool casualty = other != nullptr && other->side == frame.side && other->downed;
    order::DoNow now{own, casualty ? other->place() : place};
    const bool lone_worker = own.size() == 1 && !frame.game.world.units[own.front()].drafted;
    if ((casualty || lone_worker) && commands::check(frame.game, frame.side, now)) return now;
    return order::Move{own, place, false, queue};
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
    // In the unit's own half widths, from the line up its middle. It may be hidden, and stand some way behind the
    // ground pointed at.
    float least = 1;
    const TileRect near = frame.game.near(hovered(frame), 14 + floored(12 / camera_.zoom()));
    frame.game.caches.units.for_each_in(near, [&](const ChunkIndex::Entry& entry) {
        const Unit& unit = frame.game.world.units.slots[entry.slot];
        const Vec3 foot = vec3_of(unit.at) + kUp * metres(frame.game.rules[unit.kind].hover);
        const Metres height = metres(frame.game.rules[unit.downed ? Stance::prone : unit.stance].height);
        const Pixel low = camera_.pixel_of(foot + kUp * 0.1F);
        const Pixel spine = camera_.pixel_of(foot + kUp * (height - 0.15F)) - low;
        const float along =
            std::clamp(glm::dot(input_.cursor() - low, spine) / std::max(glm::dot(spine, spine), 1.F), 0.F, 1.F);
        const float half_width = std::max((height < 0.6F ? 0.65F : 0.42F) * camera_.zoom_at(foot), 8.F);
        const float distance = length_of(input_.cursor() - low - spine * along) / half_width;
        if (distance >= least || !frame.shows(unit) || relief_.is_cut_away(unit.at)) return;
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
    if (!is_pointing() || (!drag_start_ && just_done_ == hovered(frame))) return std::nullopt;
    TilePos tile = hovered(frame);
    // A road's node snaps to one that is there already, to make a junction.
    for (const Stretch& laid : tool_.kind == Tool::Kind::road ? frame.game.world.roads : std::span<const Stretch>()) {
        for (const TilePos node : {laid.from, laid.to}) tile = steps_between(node, hovered(frame)) <= 2 ? node : tile;
    }
    auto command = tool_.command(frame.game.rules, selection_.squad(frame), relief_.shown_place(drag_origin(frame)),
                                 relief_.shown_place(tile), input_.modifiers().shift, relief_.storey());
    if (auto* tunnel = command ? std::get_if<order::Tunnel>(&*command) : nullptr;
        tunnel != nullptr && !tool_.entrance) {
        const Verdict goes_on = commands::check(frame.game, frame.side, *tunnel);
        const auto* cause = goes_on ? nullptr : std::get_if<RefusalCause>(&goes_on.error().cause);
        if (cause != nullptr && *cause == RefusalCause::tunnel_has_no_way_in)
            tunnel->entrance = order::Entrance::stairs;
    }
    return command;
}

std::optional<std::pair<Pixel, Pixel>> Controls::selection_box() const {
    if (!drag_start_ || tool_.kind != Tool::Kind::select) return std::nullopt;
    const Pixel start = camera_.pixel_of(drag_start_->at);
    if (length_of(input_.cursor() - start) < 6) return std::nullopt;
    return std::pair(glm::min(start, input_.cursor()), glm::max(start, input_.cursor()));
}

std::optional<AimPreview> Controls::aiming(const Frame& frame) const {
    constexpr std::size_t kMostWeighed = 40;
    const Game& game = frame.game;
    const Unit* enemy = hovered_unit(frame);
    const bool at_spot = input_.modifiers().control;
    if (!is_pointing() || tool_.kind != Tool::Kind::select ||
        (!at_spot && (enemy == nullptr || enemy->side == frame.side)))
        return std::nullopt;
    Squad shooters = selection_.squad(frame);
    shooters.resize(std::min(shooters.size(), kMostWeighed));
    std::optional<AimPreview> best;
    for (const Id<Unit> id : shooters) {
        const Unit& unit = game.world.units[id];
        const Ref<WeaponDef> weapon = combat::weapon_in_hand(game, unit);
        if (!weapon || !unit.able()) continue;
        const combat::Shot shot = at_spot ? combat::shot_at(game, unit, unit.stance, weapon, hovered_place(frame))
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
    const TilePos half = tile_at(Point(camera_.right()) * 12.F + Point(0.5F));
    return tiles_along(map.clamp(hovered(frame) - half), map.clamp(hovered(frame) + half));
}

}  // namespace gabion::render
