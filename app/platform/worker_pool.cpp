#include "app/platform/worker_pool.hpp"

#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

// Boost 1.74 would otherwise use std::result_of, which libc++ lacks in C++20.
#define BOOST_ASIO_HAS_STD_INVOKE_RESULT 1
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include "sim/core/pool.hpp"

namespace gabion::platform {
namespace {

/// Each worker does its own share of the tasks, and then helps with the others'. So from one batch to the next it meets
/// the same units, which are still in its core's cache. One that wakes too late finds nothing, and is not waited for.
struct Batch {
    struct alignas(kCacheLine) Share {
        std::atomic<std::size_t> taken = 0;
    };

    Batch(std::size_t tasks, std::size_t workers, const Executor::Task& each)
        : count(tasks), task(each), shares(workers) {}

    void work(std::size_t worker) {
        for (std::size_t turn = 0; turn < shares.size(); ++turn) {
            const std::size_t share = (worker + turn) % shares.size();
            const std::size_t first = count * share / shares.size();
            const std::size_t end = count * (share + 1) / shares.size();
            for (std::size_t number = first + shares[share].taken++; number < end;
                 number = first + shares[share].taken++) {
                task(number, worker);
                ++done;
            }
        }
    }

    std::size_t count;
    /// It lives until `done` reaches `count`.
    const Executor::Task& task;
    std::vector<Share> shares;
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
    const auto batch = std::make_shared<Batch>(count, std::min(threads_, count), task);
    for (std::size_t worker = 1; worker < batch->shares.size(); ++worker) {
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
