#include "app/game/shell.hpp"

#include <random>

#include "app/files/picture.hpp"
#include "app/files/shelves.hpp"
#include "render/ui/wording.hpp"

namespace gabion::game {

Shell::Shell(Launch launch, sf::Vector2u size, play::SeatFile& seat, std::unique_ptr<Sitting> sitting)
    : launch_(std::move(launch)), seat_(seat), window_({size.x, size.y}, "Gabion"), sitting_(std::move(sitting)) {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    window_.setPosition(
        sf::Vector2i(sf::Vector2u(std::max(desktop.width, size.x), std::max(desktop.height, size.y)) - size) / 2);
    window_.setFramerateLimit(60);
    menu_.introduce(launch_.manner.name.empty() ? seat.name() : launch_.manner.name, launch_.manner.password);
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
            sitting_->update(now());
            if (const auto coming = sitting_->download(); !coming && !sitting_->has_game()) {
                // A join asked for on the command line fails there.
                if (launch_.joins()) return fail(coming.error());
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
        view_->follow(frame, sitting_->take_happenings(), render::Pixel(window_.getSize()));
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
    if (sitting_) sitting_->leave(now());
    if (sitting_) pass_on_news();
    return trouble_.empty() ? Status() : fail(trouble_);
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
        launch_.join.clear();
        launch_.rejoin = false;
    }
    pass_on_news();
    view_->follow(frame, sitting_->take_happenings(), render::Pixel(window_.getSize()));
    for (const sf::Event& event : inputs) {
        gui_.handle(event);
        if (event.type != sf::Event::KeyPressed || !render::Gui::is_typing())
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

void Shell::look_for_games() {
    offers_.can_rejoin = !seat_.addresses().empty();
    offers_.games.clear();
    if (!menu_.wants_games()) return lookout_.reset();
    if (!lookout_) {
        if (const Status listening = lookout_.emplace().listen(launch_.manner.bind); !listening)
            report(listening.error());
    }
    for (const net::Lookout::Sighting& game : lookout_->games(now()))
        offers_.games.push_back({game.address.text(), game.notice.summary(), game.address.text()});
}

void Shell::show_menu() {
    if (sitting_) {
        if (render::MainMenu::show_joining(render::real(sitting_->download().value_or(Fixed{})))) leave();
        return;
    }
    look_for_games();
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
    launch.rejoin = choice->kind == Kind::rejoin;
    launch.manner.name = menu_.name();
    launch.manner.password = menu_.password();
    launch.manner.spectate = choice->spectate;
    start(sit_down(launch, seat_));
}

void Shell::start(Result<std::unique_ptr<Sitting>> sitting) {
    if (!sitting) return report(sitting.error());
    trouble_.clear();
    leave();
    lookout_.reset();
    sitting_ = std::move(*sitting);
}

void Shell::grant(render::Requests& requests) {
    sitting_->grant(requests);
    const render::Frame frame = sitting_->frame(now());
    if (requests.save_as)
        sitting_->save(trimmed(*requests.save_as).empty()
                           ? files::new_file(files::Shelf::saves, frame.game.world.scenario.name)
                           : files::file_called(files::Shelf::saves, *requests.save_as));
    if (requests.leave) {
        trouble_.clear();
        leave();
    } else if (requests.play_from_here) {
        start(play_on(frame.game, frame.side, launch_, seat_));
    } else if (requests.quick_load && frame.company) {
        report("a shared game cannot be swapped for a save: leave it, and host the save");
    } else if (requests.quick_load) {
        sitting_->finish_saving();
        Launch launch;
        launch.opening.source = files::file_called(files::Shelf::saves, render::kQuickSave).value_or("").string();
        start(sit_down(launch, seat_));
    }
}

void Shell::pass_on_news() {
    for (const play::News& news : sitting_->take_news()) {
        if (news.is_trouble)
            report(news.text);
        else if (view_)
            view_->tell(news.text);
    }
}

void Shell::leave() {
    if (!sitting_) return;
    view_.reset();
    if (sitting_->has_game()) {
        const render::Frame frame = sitting_->frame(now());
        if (!frame.replay && frame.match.started && !frame.game.world.over())
            sitting_->save(files::file_called(files::Shelf::saves, "Last game"));
    }
    sitting_->leave(now());
    pass_on_news();
    sitting_.reset();
    // --record names one game's replay, and the next game must not write over it.
    launch_.manner.record.clear();
    launch_.join.clear();
    launch_.rejoin = false;
    offers_ = gather_offers(launch_.opening.mods);
}

void Shell::report(const std::string& trouble) {
    trouble_ = render::capitalised(trouble);
    if (view_) view_->tell(trouble_, render::kDanger);
}

}  // namespace gabion::game
