#include "app/game/shell.hpp"

#include <random>

#include "app/files/picture.hpp"
#include "render/ui/wording.hpp"

namespace gabion::game {

Shell::Shell(Launch launch, sf::Vector2u size, std::unique_ptr<Sitting> sitting)
    : launch_(std::move(launch)), window_({size.x, size.y}, "Gabion"), sitting_(std::move(sitting)) {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    window_.setPosition(
        sf::Vector2i(sf::Vector2u(std::max(desktop.width, size.x), std::max(desktop.height, size.y)) - size) / 2);
    window_.setFramerateLimit(60);
    offers_ = gather_offers(launch_.opening.mods);
}

net::Time Shell::now() const {
    return std::chrono::duration_cast<net::Time>(std::chrono::steady_clock::now() - opened_);
}

Status Shell::run() {
    GABION_TRY(atlas_.load(sprite_files(launch_.opening.mods)));
    if (!launch_.screenshot.empty()) return take_screenshot();
    for (net::Time last = now(); !closing_; window_.display()) {
        if (sitting_) {
            if (const Status updated = sitting_->update(now()); !updated) report(updated.error());
            if (const auto coming = sitting_->download(); !coming && !sitting_->has_game()) {
                // A join asked for on the command line fails there.
                if (!launch_.join.empty()) return fail(coming.error());
                sitting_.reset();
                report(coming.error());
            }
        }
        const net::Time before = std::exchange(last, now());
        draw_frame(std::min(render::Seconds(last - before), render::Seconds(0.25F)));
    }
    trouble_.clear();
    leave();
    return trouble_.empty() ? Status() : fail(trouble_);
}

Status Shell::take_screenshot() {
    const Tick wanted{launch_.at_tick};
    while (sitting_ && sitting_->hurry(wanted, now())) {
        // The view follows every tick, so that the smoke and the dead are in the picture.
        if (!sitting_->has_game()) continue;
        render::Frame frame = sitting_->frame(now());
        frame.elapsed = render::seconds(1_ticks);
        frame.between = 1;
        if (!view_) view_ = std::make_unique<render::PlayView>(atlas_, frame);
        view_->follow(frame, sitting_->take_events(), render::Pixel(window_.getSize()));
    }
    if (sitting_ && !sitting_->has_game()) return fail(sitting_->download().error());
    // Panels take two frames to find their sizes.
    for (std::int32_t pass = 0; pass < 3; ++pass) draw_frame({});
    sf::Texture picture;
    picture.create(window_.getSize().x, window_.getSize().y);
    picture.update(window_);
    sf::Image image = picture.copyToImage();
    const sf::Vector2i size(image.getSize());
    for (const TilePos pixel : TileRect{{0, 0}, {size.x - 1, size.y - 1}})
        image.setPixel(pixel.x, pixel.y, image.getPixel(pixel.x, pixel.y) + sf::Color::Black);
    GABION_TRY(files::write_png(launch_.screenshot, image.getPixelsPtr(), size.x, size.y, 4));
    return sitting_ ? sitting_->leave(now()) : Status();
}

void Shell::draw_frame(render::Seconds elapsed) {
    std::vector<sf::Event> inputs;
    for (sf::Event event{}; window_.pollEvent(event);) {
        closing_ = closing_ || event.type == sf::Event::Closed;
        inputs.push_back(event);
    }
    window_.clear(render::kPanel.lit(0.7F).colour());
    if (sitting_ && sitting_->has_game()) {
        show_game(inputs, elapsed);
    } else {
        for (const sf::Event& event : inputs) gui_.handle(event);
        draw_backdrop(elapsed);
        gui_.begin(render::Pixel(window_.getSize()), elapsed);
        show_menu();
        render::Gui::draw(window_);
    }
}

void Shell::show_game(std::span<const sf::Event> inputs, render::Seconds elapsed) {
    render::Frame frame = sitting_->frame(now());
    frame.elapsed = elapsed;
    if (!view_) {
        view_ = std::make_unique<render::PlayView>(atlas_, frame);
        if (sitting_->is_shared() && frame.seat == Seat{0})
            view_->tell(cat("Friends can join on UDP port ", launch_.port, ". Space starts the clock."),
                        render::kAccent);
        launch_.join.clear();
    }
    view_->follow(frame, sitting_->take_events(), render::Pixel(window_.getSize()));
    for (const sf::Event& event : inputs) {
        gui_.handle(event);
        view_->handle(frame, event, gui_.covers_cursor());
    }
    view_->draw_world(window_, frame);
    gui_.begin(render::Pixel(window_.getSize()), elapsed);
    render::Requests requests = view_->show_panels(frame);
    // The panels point at the view's textures, so they are drawn before a request can end it.
    render::Gui::draw(window_);
    grant(requests);
}

void Shell::draw_backdrop(render::Seconds elapsed) {
    if (!std::exchange(backdrop_tried_, true)) {
        if (auto scene = files::open_game({.source = "sandbox", .seed = 5})) backdrop_.emplace(std::move(*scene));
    }
    if (!backdrop_) return;
    const Match match;
    const render::Frame frame{backdrop_.value(), match, kNoSeat, kFirstSide, 1, elapsed};
    if (!backdrop_view_) backdrop_view_ = std::make_unique<render::PlayView>(atlas_, frame);
    backdrop_view_->follow(frame, {}, render::Pixel(window_.getSize()));
    backdrop_view_->draw_world(window_, frame);
}

void Shell::show_menu() {
    if (sitting_) {
        if (render::MainMenu::show_joining(render::real(sitting_->download().value_or(Fixed{})))) leave();
        return;
    }
    const auto choice = menu_.show(atlas_, offers_, trouble_);
    if (!choice) return;
    using Kind = render::MenuChoice::Kind;
    closing_ = choice->kind == Kind::quit;
    if (closing_) return;
    if (choice->kind == Kind::join && trimmed(choice->source).empty()) return report("type the host's address first");
    Launch launch = launch_;
    launch.opening = {choice->kind == Kind::join ? "" : choice->source,
                      launch_.opening.mods,
                      choice->seed,
                      choice->size,
                      choice->terrain,
                      {},
                      choice->difficulty,
                      choice->colonies};
    const auto is_chosen = [&](const render::Offer& offer) { return offer.source == choice->source; };
    if (!choice->seed && std::any_of(offers_.scenarios.begin(), offers_.scenarios.end(), is_chosen))
        launch.opening.seed = std::random_device()() % 1'000'000;
    launch.host = choice->kind == Kind::host;
    launch.join = choice->kind == Kind::join ? choice->source : "";
    if (!choice->name.empty()) launch.name = choice->name;
    start(launch);
}

void Shell::start(const Launch& launch) {
    auto sitting = sit_down(launch);
    if (!sitting) return report(sitting.error());
    trouble_.clear();
    leave();
    sitting_ = std::move(*sitting);
}

void Shell::grant(render::Requests& requests) {
    sitting_->grant(requests);
    if (requests.quick_save) save(file_called(Shelf::saves, "Quick save"));
    if (requests.save) save(new_file(Shelf::saves));
    if (requests.leave) {
        trouble_.clear();
        leave();
    } else if (requests.quick_load && sitting_->is_shared()) {
        report("a shared game cannot be swapped for a save: leave it, and host the save");
    } else if (requests.quick_load) {
        Launch launch;
        launch.opening.source = file_called(Shelf::saves, "Quick save").value_or("Quick save.save").string();
        start(launch);
    }
}

void Shell::save(const Result<files::Path>& path) {
    const render::Frame frame = sitting_->frame(now());
    const Status saved =
        path.and_then([&](const files::Path& file) { return files::save_game(file, frame.game, frame.match); });
    if (!saved)
        report(saved.error());
    else if (view_)
        view_->tell(cat("Saved as ", in_quotes(files::shown(path->stem())), '.'));
}

void Shell::leave() {
    if (!sitting_) return;
    view_.reset();
    if (sitting_->has_game()) {
        const render::Frame frame = sitting_->frame(now());
        if (!frame.replay_end && !frame.game.world.over()) save(file_called(Shelf::saves, "Last game"));
    }
    if (const Status left = sitting_->leave(now()); !left) report(left.error());
    sitting_.reset();
    // --record names one game's replay, and the next game must not write over it.
    launch_.record.clear();
    launch_.join.clear();
    offers_ = gather_offers(launch_.opening.mods);
}

void Shell::report(const std::string& trouble) {
    trouble_ = render::capitalised(trouble);
    if (view_) view_->tell(trouble_, render::kDanger);
}

}  // namespace gabion::game
