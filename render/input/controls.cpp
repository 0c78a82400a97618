// The mouse, and what the cursor points at.
#include "render/input/controls.hpp"

#include "sim/combat/firing.hpp"
#include "sim/commands/commands.hpp"
#include "sim/space/goods.hpp"
#include "sim/space/hulls.hpp"
#include "sim/space/line.hpp"

namespace gabion::render {

void Controls::update(const Frame& frame) {
    constexpr float kPanPixelsPerSecond = 900;
    std::erase_if(selection_, [&](Id<Unit> id) {
        return !frame.game.world.units.holds(id) || !frame.shows(frame.game.world.units[id]);
    });
    if (just_done_ != hovered(frame)) just_done_.reset();
    plot_marches(frame);
    camera_.pan(hands_.panning() * (kPanPixelsPerSecond * frame.elapsed.count()));
    follows = follows && !selection_.empty() && hands_.panning() == Pixel();
    if (follows)
        camera_.look_at(blend(camera_.centre(), point_of(frame.game.world.units[selection_.front()].at),
                              std::min(1.F, frame.elapsed.count() * 6)));
    if (frame.company) {
        const auto steps = [](float tiles) {
            return static_cast<std::uint16_t>(std::clamp(tiles, 0.F, real(kLargestMap)) * Pointer::kStepsPerTile);
        };
        requests.pointer = {frame.seat, steps(cursor().x), steps(cursor().y)};
        for (const Id<Unit> id : selection_) {
            if (id.index <= UINT16_MAX) requests.pointer->selection.push_back(static_cast<std::uint16_t>(id.index));
        }
    }
    for (Echo& echo : echoes_) echo.age += frame.elapsed;
    std::erase_if(echoes_, [](const Echo& echo) { return echo.age > Echo::kLife; });
    refusal_age_ += frame.elapsed;
    if (refusal_age_ > Seconds(3)) refusal_.clear();
}

void Controls::handle(const Frame& frame, const sf::Event& event, bool over_panel) {
    const Gesture gesture = hands_.read(event);
    over_panel_ = over_panel;
    if (const auto* action = std::get_if<Action>(&gesture)) act(frame, *action);

    if (const auto* drag = std::get_if<gesture::Drag>(&gesture)) camera_.pan(-drag->way);
    if (const auto* let_go = std::get_if<gesture::Release>(&gesture); let_go != nullptr) {
        if (let_go->button == Button::left) release(frame);
        if (let_go->button == Button::right && line_start_) give_obvious_order(frame);
    }
    if (over_panel) return;
    if (const auto* pressed = std::get_if<gesture::Press>(&gesture)) press(frame, *pressed);
    if (const auto* wheel = std::get_if<gesture::Wheel>(&gesture))
        camera_.zoom_by(std::pow(1.25F, wheel->notches), hands_.cursor());
}

void Controls::press(const Frame& frame, gesture::Press press) {
    if (press.button == Button::left && hands_.modifiers().alt) {
        ask(frame, wish::Ping{hovered(frame)});
    } else if (press.button == Button::left) {
        drag_start_ = cursor();
        pressed_twice_ = press.twice;
    } else if (press.button == Button::right && !tool_.nodes.empty()) {
        if (tool_.nodes.size() == 1 || give(frame, order::Road{tool_.nodes})) tool_.nodes.clear();
    } else if (press.button == Button::right && tool_.kind != Tool::Kind::select) {
        take_up(Tool::Kind::select);
    } else if (press.button == Button::right && !squad(frame).empty()) {
        line_start_ = hovered(frame);
    }
}

void Controls::release(const Frame& frame) {
    if (!drag_start_) return;
    auto command = pending(frame);
    if (auto* road = command ? std::get_if<order::Road>(&*command) : nullptr) {
        // A drag lays one stretch.
        if (tool_.nodes.empty() && steps_between(drag_origin(frame), hovered(frame)) > 2)
            give(frame, std::move(*road));
        else
            place_node(frame, std::move(*road));
    } else if (command) {
        const bool given = give(frame, std::move(*command));
        if (given) echoes_.push_back({hovered(frame)});
        if (given) just_done_ = hovered(frame);
        const bool one_use = tool_.kind == Tool::Kind::attack_move || tool_.kind == Tool::Kind::throw_weapon ||
                             tool_.kind == Tool::Kind::face;
        if (given && one_use && !hands_.modifiers().shift) take_up(Tool::Kind::select);
    } else {
        finish_selecting(frame);
    }
    drag_start_.reset();
}

/// A second click on the last node lays the road.
void Controls::place_node(const Frame& frame, order::Road road) {
    if (road.nodes.size() == tool_.nodes.size()) {
        if (give(frame, std::move(road))) tool_.nodes.clear();
    } else if (road.nodes.size() == 1 || commands::check(frame.game, frame.side, road)) {
        tool_.nodes = std::move(road.nodes);
    }
}

void Controls::finish_selecting(const Frame& frame) {
    if (!hands_.modifiers().shift) selection_.clear();
    const auto box = selection_box();
    const Unit* clicked = hovered_unit(frame);
    chosen_tile_ = box || clicked != nullptr ? std::nullopt : std::optional(hovered(frame));
    const Vehicle* vehicle = box ? nullptr : hovered_vehicle(frame);
    chosen_vehicle_ = vehicle != nullptr && clicked == nullptr ? vehicle->id : Id<Vehicle>{};
    const Structure* piece = chosen_tile_ ? frame.game.piece(*chosen_tile_, Slot::structure) : nullptr;
    for (const RecipeDef& recipe : frame.game.rules.recipes.rows) {
        if (piece != nullptr && piece->side == frame.side && piece->kind == recipe.station) page = Page::bills;
    }
    for (const Unit& unit : frame.game.world.units) {
        const bool boxed = box && unit.side == frame.side &&
                           sf::FloatRect(box->first, box->second - box->first).contains(point_of(unit.at));
        const bool alike = clicked != nullptr && pressed_twice_ && unit.kind == clicked->kind &&
                           unit.side == clicked->side && camera_.tiles().contains(unit.tile());
        if (box ? boxed
                : (&unit == clicked || alike ||
                   (clicked != nullptr && clicked->vehicle && unit.vehicle == clicked->vehicle)))
            select(unit, true);
    }
}

std::optional<Command> Controls::obvious_order(const Frame& frame) const {
    const Squad own = squad(frame);
    if (own.empty() || tool_.kind != Tool::Kind::select || drag_start_ || frame.watches ||
        (!is_pointing(frame) && !line_start_))
        return std::nullopt;
    const auto [queue, at_spot, alt] = hands_.modifiers();
    const TilePos tile = hovered(frame);
    const Unit* other = hovered_unit(frame);
    if (line_start_ && steps_between(*line_start_, tile) > 1) return order::FormLine{own, *line_start_, tile, queue};
    if (at_spot) return order::FireAt{own, tile, queue};
    if (other != nullptr && other->side != frame.side && !other->downed) return order::Target{own, other->id, queue};
    const Vehicle* vehicle = hovered_vehicle(frame);
    if (vehicle != nullptr &&
        std::any_of(own.begin(), own.end(), [&](Id<Unit> id) { return !frame.game.world.units[id].vehicle; }))
        return order::Board{own, vehicle->id, queue};
    if (const order::Cart cart{own, tile, queue};
        space::pile_at(frame.game, tile, [](const Pile& /*any*/) { return true; }) != nullptr &&
        commands::check(frame.game, frame.side, cart))
        return cart;
    const bool casualty = other != nullptr && other->side == frame.side && other->downed;
    const order::DoNow now{own, casualty ? other->tile() : tile};
    const bool lone_worker = own.size() == 1 && !frame.game.world.units[own.front()].drafted;
    if ((casualty || lone_worker) && commands::check(frame.game, frame.side, now)) return now;
    return order::Move{own, tile, false, queue};
}

void Controls::give_obvious_order(const Frame& frame) {
    if (auto command = obvious_order(frame); command && give(frame, std::move(*command)))
        echoes_.push_back({hovered(frame)});
    line_start_.reset();
}

void Controls::plot_marches(const Frame& frame) {
    plotted_age_ += frame.elapsed;
    if (std::exchange(plotted_for_, hovered(frame)) == hovered(frame) && plotted_age_ < Seconds(0.25F)) return;
    plotted_age_ = {};
    marches_.clear();
    const auto command = obvious_order(frame);
    if (!command || !commands::check(frame.game, frame.side, *command)) return;
    if (const auto* move = std::get_if<order::Move>(&*command))
        marches_.plot(frame.game, frame.side, commands::places_for(frame.game, *move));
    if (const auto* line = std::get_if<order::FormLine>(&*command))
        marches_.plot(frame.game, frame.side, commands::places_for(frame.game, *line));
}

bool Controls::give(const Frame& frame, Command command) {
    Status passed = commands::respect_claims(frame.match, frame.game.world, frame.seat, command);
    if (frame.watches) passed = fail(frame.replay ? "A replay takes no orders." : "A spectator gives no orders.");
    if (!frame.match.started) passed = fail("The game has not started.");
    if (passed) passed = commands::check(frame.game, frame.side, command);
    refuse(passed ? "" : passed.error());
    if (passed) requests.commands.push_back(std::move(command));
    return passed.has_value();
}

bool Controls::ask(const Frame& frame, Wish wish) {
    const Status passed = frame.replay ? Status() : commands::check(frame.match, frame.game.world, frame.seat, wish);
    refuse(passed ? "" : passed.error());
    if (passed) requests.wishes.push_back(std::move(wish));
    return passed.has_value();
}

void Controls::refuse(std::string reason) {
    refusal_ = std::move(reason);
    refusal_age_ = {};
}

void Controls::select(const Unit& unit, bool add) {
    if (!add) selection_.clear();
    if (std::find(selection_.begin(), selection_.end(), unit.id) == selection_.end()) selection_.push_back(unit.id);
}

void Controls::take_up(Tool::Kind kind, Ref<WeaponDef> weapon) {
    tool_.kind = kind;
    tool_.weapon = weapon;
    tool_.nodes.clear();
    drag_start_.reset();
}

Squad Controls::squad(const Frame& frame) const {
    Squad own = selection_;
    std::erase_if(own, [&](Id<Unit> id) { return frame.game.world.units[id].side != frame.side; });
    return own;
}

const Unit* Controls::hovered_unit(const Frame& frame) const {
    const Unit* nearest = nullptr;
    float least = std::max(0.65F, 9 / camera_.zoom());
    frame.game.caches.units.for_each_in(
        frame.game.near(hovered(frame), floored(least) + 1), [&](const space::Index::Entry& entry) {
            const Unit& unit = frame.game.world.units.slots[entry.slot];
            if (const float far = length_of(point_of(unit.at) - cursor()); far < least && frame.shows(unit))
                std::tie(nearest, least) = std::pair(&unit, far);
        });
    const Vehicle* vehicle = nearest == nullptr ? hovered_vehicle(frame) : nullptr;
    return vehicle != nullptr && !vehicle->crew.empty() ? frame.game.world.units.find(vehicle->crew.back()) : nearest;
}

const Vehicle* Controls::hovered_vehicle(const Frame& frame) const {
    const Vehicle* vehicle = space::vehicle_at(frame.game, hovered(frame));
    return vehicle != nullptr && frame.shows(*vehicle) ? vehicle : nullptr;
}

const Vehicle* Controls::chosen_vehicle(const Frame& frame) const {
    const Vehicle* vehicle = frame.game.world.vehicles.find(
        selection_.empty() ? chosen_vehicle_ : frame.game.world.units[selection_.front()].vehicle);
    return vehicle != nullptr && frame.shows(*vehicle) && (chosen_tile_ || !selection_.empty()) ? vehicle : nullptr;
}

std::optional<Command> Controls::pending(const Frame& frame) const {
    // What has just been placed is not called in the way of itself.
    if (!is_pointing(frame) || (!drag_start_ && just_done_ == hovered(frame))) return std::nullopt;
    TilePos tile = hovered(frame);
    // A road's node snaps to one that is there already, to make a junction.
    for (const Stretch& laid : tool_.kind == Tool::Kind::road ? frame.game.world.roads : std::span<const Stretch>()) {
        for (const TilePos node : {laid.from, laid.to}) tile = steps_between(node, hovered(frame)) <= 2 ? node : tile;
    }
    return tool_.command(frame.game.rules, squad(frame), drag_origin(frame), tile, hands_.modifiers().shift);
}

std::optional<std::pair<Point, Point>> Controls::selection_box() const {
    if (!drag_start_ || tool_.kind != Tool::Kind::select || length_of(cursor() - *drag_start_) * camera_.zoom() < 6)
        return std::nullopt;
    const Point a = *drag_start_;
    const Point b = cursor();
    return std::pair(Point(std::min(a.x, b.x), std::min(a.y, b.y)), Point(std::max(a.x, b.x), std::max(a.y, b.y)));
}

std::optional<Controls::Aiming> Controls::aiming(const Frame& frame) const {
    constexpr std::size_t kMostWeighed = 40;
    const Context& game = frame.game;
    const Unit* enemy = hovered_unit(frame);
    const bool at_spot = hands_.modifiers().control;
    if (!is_pointing(frame) || tool_.kind != Tool::Kind::select ||
        (!at_spot && (enemy == nullptr || enemy->side == frame.side)))
        return std::nullopt;
    Squad shooters = squad(frame);
    shooters.resize(std::min(shooters.size(), kMostWeighed));
    std::optional<Aiming> best;
    for (const Id<Unit> id : shooters) {
        const Unit& unit = game.world.units[id];
        const Ref<WeaponDef> weapon = combat::weapon_in_hand(game, unit);
        if (!weapon || !unit.able()) continue;
        const combat::Shot shot = at_spot ? combat::shot_at(game, unit, unit.stance, weapon, hovered(frame))
                                          : combat::shot_at(game, unit, unit.stance, weapon, *enemy, enemy->stance);
        combat::Preview seen = combat::preview(game, shot);
        if (!best || std::pair(seen.chance, seen.sees) > std::pair(best->seen.chance, best->seen.sees))
            best = {&unit, shot, std::move(seen)};
    }
    return best;
}

std::vector<TilePos> Controls::section(const Frame& frame) const {
    if (const auto aimed = aiming(frame)) return space::tiles_along(aimed->shot.from.tile, aimed->shot.to.tile);
    const TileRect map = frame.game.world.bounds();
    return space::tiles_along(map.clamp(hovered(frame) - TilePos{12, 0}), map.clamp(hovered(frame) + TilePos{12, 0}));
}

}  // namespace gabion::render
