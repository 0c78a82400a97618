// Standard error, and the log that keeps what is written there.
#pragma once

#include <string_view>

#include "app/platform/file_access.hpp"

namespace gabion::platform {

/// From here on lines also go to that file, up to a megabyte, and so does the cause of a crash.
void open_log(FileHandle file);
/// To the log alone, with the time. It does nothing if there is no log.
void log_line(std::string_view line);
/// Writes a line to standard error and to the log.
void print_error(std::string_view line);
/// Whether `print_error` has found that nobody reads standard error any more.
[[nodiscard]] bool is_error_stream_closed();

/// Has the system write what it can of a crash to that file. Each system has its own.
void report_crashes_to(std::FILE* file);

}  // namespace gabion::platform
