// Runs a shared game on a thread of its own, so that a slow or stalled window holds up nobody.
//
// The two threads share no world. The window is given a copy of the game, and then the turns that the session runs,
// which it runs again on its copy. A window that falls far behind is given a fresh copy instead. The only lock is held
// just long enough to hand these over, and to hand back tasks.
#pragma once

#include <functional>
#include <mutex>
#include <thread>

#include "app/runner/session_status.hpp"

namespace gabion::runner {

class SessionThread {
public:
    using Task = std::function<void(GameRunner&)>;

    struct Delivery {
        /// As of the last of the turns. Empty if nothing has been delivered since the last `take`.
        std::optional<SessionStatus> status;
        /// If set, it replaces the window's copy before the turns are run.
        std::optional<Game> game;
        std::vector<Turn> turns;
        std::vector<ChatMessage> chat;
    };

    explicit SessionThread(std::unique_ptr<GameRunner> runner);
    SessionThread(const SessionThread&) = delete;
    SessionThread& operator=(const SessionThread&) = delete;
    ~SessionThread() { leave(); }

    /// The task is run on the session's thread, in its turn.
    void post(Task task);
    /// Waits for the saves under way, and says whether the last one was written.
    [[nodiscard]] bool finish_saving();
    [[nodiscard]] Delivery take();
    [[nodiscard]] std::vector<Notification> take_notifications();
    /// Tells the others, and waits until the session is done and its files are written.
    void leave();

private:
    void run();
    void deliver();

    // Only the thread touches these.
    std::unique_ptr<GameRunner> runner_;
    std::optional<std::uint32_t> copied_generation_;
    bool is_leaving_ = false;

    std::mutex mutex_;
    std::vector<Task> tasks_;
    Delivery delivery_;
    std::vector<Notification> notifications_;
    /// The window has fallen behind. Turns are not kept for it, and it gets a copy once it has come back.
    bool is_window_away_ = false;

    std::thread thread_;
};

}  // namespace gabion::runner
