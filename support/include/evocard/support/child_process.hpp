#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace evocard {

/// A shell command that we talk to in lines and do not trust. It shares our standard error, and no
/// other file of ours.
///
/// It runs in a process group of its own. The whole group is killed when this object is destroyed,
/// and also when our program ends in any other way, even by SIGKILL.
///
/// Any thread may start a child or use one. Threads that share a child take turns, line by line.
class ChildProcess {
 public:
  using Clock = std::chrono::steady_clock;
  using Deadline = Clock::time_point;

  /// After anything but `ok` the conversation may be out of step, so start a new child.
  enum class IoStatus { ok, timed_out, closed, too_long };

  struct Line {
    IoStatus status;
    std::string text;  ///< Without its LF or CRLF. Empty unless the status is `ok`.
  };

  /// Runs `command` with /bin/sh. A command that does not exist shows as `closed`.
  /// Throws std::system_error if the system has no processes or pipes to spare.
  explicit ChildProcess(const std::string& command);
  ChildProcess(ChildProcess&&) noexcept;
  ChildProcess& operator=(ChildProcess&&) noexcept;
  ~ChildProcess();

  /// Sends `line` and a line feed. Never raises SIGPIPE.
  [[nodiscard]] IoStatus write_line(std::string_view line, Deadline deadline);

  /// The next line, of at most `limit` bytes. The child's last line needs no line feed.
  /// Lines that have already arrived are returned even after the deadline, so a caller that skips
  /// lines must watch the clock itself. Throws Interrupted if SIGTERM, SIGINT or SIGHUP ended the
  /// child, since that is no fault of its own.
  [[nodiscard]] Line read_line(Deadline deadline, std::size_t limit);

  /// The processor time that the group has used so far, in steps of about 10 ms. It is read from
  /// /proc, and is zero without it.
  [[nodiscard]] double cpu_seconds() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// What the child did, to follow its name in a message: "did not answer in time".
std::string_view describe(ChildProcess::IoStatus status);

}  // namespace evocard
