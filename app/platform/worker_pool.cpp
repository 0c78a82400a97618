#include "app/platform/worker_pool.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

namespace gabion::platform {
namespace {

/// Each worker takes the next task that nobody has. One that wakes after the last is taken does nothing, and so is not
/// waited for.
struct Batch {
    Batch(std::size_t tasks, const Executor::Task& each) : count(tasks), task(each) {}

    void work(std::size_t worker) {
        for (std::size_t number = next++; number < count; number = next++) {
            task(number, worker);
            ++done;
        }
    }

    std::size_t count;
    /// It lives until `done` reaches `count`.
    const Executor::Task& task;
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
};

}  // namespace

class WorkerPool::Helpers : public boost::asio::thread_pool {
public:
    using thread_pool::thread_pool;
    ~Helpers() { join(); }

    /// A tick's batches come closer together than it takes to sleep and wake, so a helper stays up a little for the
    /// next.
    void linger(std::size_t batch) const {
        constexpr std::chrono::microseconds kLongest{500};
        const auto until = std::chrono::steady_clock::now() + kLongest;
        while (batches_posted <= batch && std::chrono::steady_clock::now() < until) std::this_thread::yield();
    }

    std::atomic<std::size_t> batches_posted = 0;
};

std::size_t usual_threads() {
    constexpr std::size_t kMostThatHelp = 8;
    return std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, kMostThatHelp);
}

WorkerPool::WorkerPool(std::size_t threads) : threads_(std::clamp<std::size_t>(threads, 1, kMostThreads)) {}

WorkerPool::~WorkerPool() = default;

void WorkerPool::run(std::size_t count, const Task& task) {
    if (threads_ == 1) return Executor::run(count, task);
    if (!helpers_) helpers_ = std::make_unique<Helpers>(threads_ - 1);
    const auto batch = std::make_shared<Batch>(count, task);
    for (std::size_t worker = 1; worker < std::min(threads_, count); ++worker) {
        boost::asio::post(*helpers_, [batch, worker, &helpers = *helpers_, number = helpers_->batches_posted + 1] {
            batch->work(worker);
            helpers.linger(number);
        });
    }
    ++helpers_->batches_posted;
    batch->work(0);
    // A task is over in less time than it takes to sleep and wake.
    while (batch->done < count) std::this_thread::yield();
}

}  // namespace gabion::platform
