#include "app/runner/session_thread.hpp"

#include <numeric>

#include "app/platform/stopwatch.hpp"

namespace gabion::runner {
namespace {

/// Moves items to the end of a list, of which only the latest are kept.
template <class T>
void append(std::vector<T>& list, std::vector<T> items, std::size_t most) {
    list.insert(list.end(), std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()));
    if (list.size() > most) list.erase(list.begin(), list.end() - static_cast<std::ptrdiff_t>(most));
}

}  // namespace

SessionThread::SessionThread(std::unique_ptr<GameRunner> runner) : runner_(std::move(runner)) {
    runner_->session().play().keep_turns();
    deliver();
    thread_ = std::thread([this] { run(); });
}

void SessionThread::post(Task task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
}

bool SessionThread::finish_saving() {
    std::promise<bool> written;
    post([&](GameRunner& runner) {
        const bool is_written = runner.finish_saving();
        deliver();
        written.set_value(is_written);
    });
    return written.get_future().get();
}

SessionThread::Delivery SessionThread::take() {
    const std::scoped_lock lock(mutex_);
    is_window_away_ = false;
    return std::exchange(delivery_, {});
}

std::vector<Notification> SessionThread::take_notifications() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(notifications_, {});
}

void SessionThread::leave() {
    if (!thread_.joinable()) return;
    post([this](GameRunner& runner) {
        runner.session().leave();
        is_leaving_ = true;
    });
    thread_.join();
}

void SessionThread::run() {
    constexpr net::Time kPause{2};
    const platform::Stopwatch clock;
    net::Session& session = runner_->session();
    for (; !is_leaving_ || !session.is_done(); std::this_thread::sleep_for(kPause)) {
        runner_->update(clock.elapsed());
        std::unique_lock lock(mutex_);
        const std::vector<Task> tasks = std::exchange(tasks_, {});
        lock.unlock();
        for (const Task& task : tasks) task(*runner_);
        session.send_now();
        deliver();
    }
    runner_->tidy(clock.elapsed());
    runner_->finish_saving();
    deliver();
}

void SessionThread::deliver() {
    // Running more ticks than this would take the window longer than a copy does.
    constexpr std::int32_t kLongestBacklog = 200;
    constexpr std::size_t kMostLines = 1000;
    net::Session& session = runner_->session();
    SessionStatus status = status_of(*runner_);
    std::vector<Turn> turns = session.play().take_turns();
    // The window's copy makes the same events.
    if (status.has_game) session.simulation().take_events();

    std::unique_lock lock(mutex_);
    append(delivery_.chat, session.play().take_chat(), kMostLines);
    append(notifications_, runner_->take_notifications(), kMostLines);
    if (is_window_away_) return;
    if (status.has_game && copied_generation_ != status.world_generation) {
        lock.unlock();
        Game copy = session.game();
        lock.lock();
        copied_generation_ = status.world_generation;
        delivery_.game = std::move(copy);
        delivery_.turns.clear();
    } else {
        append(delivery_.turns, std::move(turns), SIZE_MAX);
    }
    delivery_.status = std::move(status);
    const auto add_ticks = [](std::int32_t sum, const Turn& turn) {
        return sum + std::max<std::int32_t>(1, turn.ticks);
    };
    if (std::accumulate(delivery_.turns.begin(), delivery_.turns.end(), 0, add_ticks) <= kLongestBacklog) return;
    is_window_away_ = true;
    copied_generation_.reset();
    delivery_.status.reset();
    delivery_.game.reset();
    delivery_.turns.clear();
}

}  // namespace gabion::runner
