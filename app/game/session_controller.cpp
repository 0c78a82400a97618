#include "app/game/session_controller.hpp"

namespace gabion::game {

void SessionController::pass_on(render::Requests requests, runner::GameRunner& runner) {
    net::Session& session = runner.session();
    for (Command& command : requests.commands) session.issue(std::move(command));
    for (const MatchRequest& wanted : requests.match_requests) {
        if (const Status asked = session.ask(wanted); !asked) runner.notify({asked.error(), true});
    }
    if (requests.pointer) session.point(std::move(*requests.pointer));
    if (requests.decline_art) runner.decline_art();
    if (requests.go_on_alone) session.go_on_alone();
    if (!requests.reply) return;
    const Status taken = session.accept_reply(*requests.reply);
    runner.notify(
        {taken ? "Calling your friend. If nobody comes within a minute, you need a relay." : taken.error() + '.',
         !taken});
}

Result<Fixed> SessionController::download() const {
    if (!status_.failure.empty()) return fail(status_.failure);
    return status_.download.value_or(has_game() ? kOne : Fixed{});
}

render::Frame SessionController::frame_of(const Game& game, net::Time since_step) const {
    using Phase = net::Session::Phase;
    using Reach = runner::Access::Reach;
    const Player* own = status_.match.find(status_.seat);
    const bool watches = own != nullptr && own->role == Role::spectator;
    render::Frame frame{.game = game,
                        .match = status_.match,
                        .seat = status_.seat,
                        .side = watches ? vantage_.value_or(kFirstSide) : status_.side,
                        .turn_fraction = fraction_of_turn(since_step),
                        .world_generation = status_.world_generation,
                        .watches = watches,
                        .sees_all = (watches && !vantage_) || game.world.scenario.sandbox,
                        .stoppage = status_.phase == Phase::ended ? "the host has ended the game" : status_.failure,
                        .has_replay = !status_.replay.empty(),
                        .has_replay_so_far = !status_.replay_so_far.empty()};
    if (!status_.is_online) return frame;
    const runner::Access& access = status_.access;
    frame.net = render::NetStatus{.pointers = status_.pointers,
                                  .latencies = status_.latencies,
                                  .invite = access.invite,
                                  .addresses = access.addresses,
                                  .reach = access.report,
                                  .is_open_to_internet = access.reach == Reach::asking || access.has_way_in,
                                  .takes_replies = access.takes_replies,
                                  .is_relayed = status_.path == net::Path::relayed,
                                  .awaited = status_.awaited,
                                  .is_searching = status_.phase == Phase::searching,
                                  .is_stranded = status_.phase == Phase::stranded,
                                  .download = status_.download,
                                  .is_saved = status_.is_saved,
                                  .art_received = status_.host_art.received,
                                  .art_size = status_.host_art.size};
    return frame;
}

}  // namespace gabion::game
