#include "app/platform/log.hpp"

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <exception>
#include <mutex>

#include <fmt/chrono.h>

#include "app/platform/stopwatch.hpp"

namespace gabion::platform {
namespace {

struct Log {
    std::mutex mutex;
    FileHandle file;
    std::size_t bytes_left = std::size_t{1} << 20U;
    std::atomic<bool> is_error_stream_closed = false;
};

Log& the_log() {
    static Log log;
    return log;
}

[[noreturn]] void log_uncaught_exception() {
    try {
        if (std::current_exception()) std::rethrow_exception(std::current_exception());
    } catch (const std::exception& error) {
        print_error(error.what());
    }
    std::abort();
}

}  // namespace

void open_log(FileHandle file) {
    const std::scoped_lock lock(the_log().mutex);
    report_crashes_to(file.get());
    the_log().file = std::move(file);
    std::set_terminate(log_uncaught_exception);
}

void log_line(std::string_view line) {
    Log& log = the_log();
    const std::scoped_lock lock(log.mutex);
    if (!log.file || line.size() >= log.bytes_left) return;
    const std::string text = fmt::format("{:%H:%M:%S} {}\n", local_time(std::time(nullptr)), line);
    log.bytes_left -= std::min(log.bytes_left, text.size());
    if (!write_and_flush(log.file, text)) log.bytes_left = 0;
}

void print_error(std::string_view line) {
    if (std::fprintf(stderr, "%.*s\n", static_cast<int>(line.size()), line.data()) < 0 && errno == EPIPE)
        the_log().is_error_stream_closed = true;
    log_line(line);
}

bool is_error_stream_closed() { return the_log().is_error_stream_closed; }

}  // namespace gabion::platform
