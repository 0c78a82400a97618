#include "net/lockstep/replica.hpp"

#include <thread>

#include "sim/persist/transfer.hpp"
#include "sim/world/checksum.hpp"

namespace gabion::net {

void Replica::start(Game game, Match match) {
    seat_ = match.host;
    log_.reset(match);
    runner_.load({std::move(game), std::move(match)});
}

const TurnLog::Entry& Replica::close_turn(Turn turn, std::deque<ChatMessage>& chat, Time now) {
    constexpr std::size_t kMostChatLines = 8;
    message::ClosedTurn closed{.checksums = runner_.run_as_host(turn, now)};
    closed.turn = std::move(turn);
    if (latest().over) closed.checksums.push_back({world().tick, world_checksum(world())});
    for (; !chat.empty() && closed.chat.size() < kMostChatLines; chat.pop_front()) closed.chat.push_back(chat.front());
    const TurnLog::Entry& entry = log_.close(std::move(closed));
    runner_.apply_entry(entry);
    outbox_.confirm(latest().find(seat_)->sequence, now);
    log_.release(latest().turn);
    return entry;
}

PackedSnapshot Replica::pack() const {
    std::packaged_task<std::string()> task(
        [snapshot = persist::Snapshot{runner_.game().rules.as_files(), world(), latest()},
         ground = runner_.game().caches.tiles.ground]() mutable { return persist::pack(std::move(snapshot), ground); });
    PackedSnapshot packed = task.get_future();
    // The thread is left to finish by itself, so that a snapshot can be given up without waiting for it.
    if (packs_in_background_)
        std::thread(std::move(task)).detach();
    else
        task();
    return packed;
}

Status Replica::load_snapshot(persist::Restored snapshot, Time now) {
    const Player* own = snapshot.match.find(key_);
    if (own == nullptr || own->seat != seat_) return fail("the game has no seat for you");
    // A faulty world is run on to the snapshot's turn, so that the two can be compared and the replay has no gap.
    if (has_game() && latest().turn == snapshot.match.turn && latest().log_hash == snapshot.match.log_hash)
        run_all_turns(now);
    outbox_.confirm(own->sequence, now);
    log_.reset(snapshot.match);
    runner_.load(std::move(snapshot));
    return {};
}

bool Replica::run_next_turn(Time now) {
    const TurnLog::Entry* entry = has_game() ? log_.find(runner_.match().turn + 1) : nullptr;
    if (entry == nullptr) return false;
    runner_.run_as_client(*entry, now);
    if (const Player* own = runner_.match().find(key_)) outbox_.confirm(own->sequence, now);
    log_.release(runner_.match().turn);
    return true;
}

void Replica::run_all_turns(Time now) {
    while (run_next_turn(now)) {
    }
}

void Replica::become_authoritative(Time now) {
    run_all_turns(now);
    runner_.become_authoritative();
    seat_ = own_player()->seat;
}

}  // namespace gabion::net
