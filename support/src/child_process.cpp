#include "evocard/support/child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "evocard/support/descriptor.hpp"
#include "evocard/support/interrupt.hpp"
#include "evocard/support/text.hpp"

namespace evocard {
// Named, because GCC objects to members of anonymous types in a file that a unity build includes.
inline namespace process {

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

/// Close-on-exec from the start, so that a child of another thread never holds an end open.
Pipe open_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// A shell that is killed, with its whole process group, and reaped on destruction.
class Shell {
 public:
  /// A `group` of zero starts a new one. Without `output` the shell has no standard output.
  Shell(const char* script, pid_t group, const Descriptor& input, const Descriptor* output) {
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, input.number(), STDIN_FILENO);
    if (output != nullptr) {
      posix_spawn_file_actions_adddup2(&streams, output->number(), STDOUT_FILENO);
    } else {
      posix_spawn_file_actions_addclose(&streams, STDOUT_FILENO);
    }
    posix_spawn_file_actions_addclosefrom_np(&streams, STDERR_FILENO + 1);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    posix_spawnattr_setpgroup(&attributes, group);

    std::array<const char*, 4> words{"sh", "-c", script, nullptr};
    const int error = posix_spawn(&id_, "/bin/sh", &streams, &attributes,
                                  const_cast<char**>(words.data()), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start /bin/sh");
    group_ = group == 0 ? id_ : group;
  }
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  ~Shell() {
    kill(-group_, SIGKILL);
    kill(id_, SIGKILL);  // It may have left the group.
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  [[nodiscard]] pid_t group() const { return group_; }

  /// Whether a signal that asks a program to stop has ended it. Call it once its output has closed,
  /// which is a moment before its status can be read.
  [[nodiscard]] bool was_told_to_stop() const {
    siginfo_t ending{};
    for (int waits = 0; waits < 500 && ending.si_pid == 0; ++waits) {
      if (waitid(P_PID, id_, &ending, WEXITED | WNOHANG | WNOWAIT) != 0) return false;
      if (ending.si_pid == 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    // A shell reports its command's signal as 128 more than the number.
    const int number = ending.si_status - (ending.si_code == CLD_EXITED ? 128 : 0);
    return number == SIGTERM || number == SIGINT || number == SIGHUP;
  }

 private:
  pid_t id_ = 0;
  pid_t group_ = 0;
};

/// False if the deadline passes first. If the whole job is suspended, the deadline moves on.
bool wait_until_ready(const Descriptor& descriptor, short event, ChildProcess::Deadline& deadline) {
  using std::chrono::milliseconds;
  constexpr milliseconds longest_pause(100);
  while (true) {
    const auto started = ChildProcess::Clock::now();
    const auto left = std::chrono::ceil<milliseconds>(deadline - started);
    const auto pause = std::clamp(left, milliseconds(0), longest_pause);
    pollfd request{descriptor.number(), event, 0};
    if (poll(&request, 1, static_cast<int>(pause.count())) > 0) return true;
    const auto waited = ChildProcess::Clock::now() - started;
    if (waited > 5 * longest_pause) deadline += waited;
    if (started + waited >= deadline) return false;
  }
}

/// Blocks SIGPIPE in this thread alone, since a library must not change the program's handlers.
ssize_t write_without_sigpipe(const Descriptor& descriptor, std::string_view bytes) {
  sigset_t broken_pipe;
  sigset_t before;
  sigemptyset(&broken_pipe);
  sigaddset(&broken_pipe, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
  const ssize_t count = write(descriptor.number(), bytes.data(), bytes.size());
  const int cause = errno;
  const timespec at_once{};
  sigtimedwait(&broken_pipe, nullptr, &at_once);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  errno = cause;
  return count;
}

/// The clock ticks of a process and of the children it has reaped, if it is in `group`. See
/// proc(5).
long ticks_in_group(const std::filesystem::path& process, pid_t group) {
  std::string status;
  std::getline(std::ifstream(process / "stat"), status);
  // The second field is a name in brackets, which may hold spaces.
  const auto fields = split_words(std::string_view(status).substr(status.rfind(')') + 1));
  const auto field = [&](int number) { return parse_number<long>(fields[number - 3]).value_or(0); };
  if (fields.size() < 15 || field(5) != group) return 0;
  return field(14) + field(15) + field(16) + field(17);
}

}  // namespace process

struct ChildProcess::State {
  explicit State(const std::string& script)
      : guard("trap '' HUP INT TERM; read -r never; kill -s KILL 0", 0, lifeline.reader, nullptr),
        command(script.c_str(), guard.group(), input.reader, &output.writer) {
    lifeline.reader.close();
    input.reader.close();
    output.writer.close();
    fcntl(input.writer.number(), F_SETFL, O_NONBLOCK);
  }

  Pipe lifeline = open_pipe();
  Pipe input = open_pipe();
  Pipe output = open_pipe();
  /// Leads the group, and kills it when the lifeline closes, as it does however we end.
  Shell guard;
  Shell command;
  std::timed_mutex writing;
  std::timed_mutex reading;
  std::string unread;
};

ChildProcess::ChildProcess(const std::string& command) : state_(std::make_unique<State>(command)) {}
ChildProcess::ChildProcess(ChildProcess&&) noexcept = default;
ChildProcess& ChildProcess::operator=(ChildProcess&&) noexcept = default;
ChildProcess::~ChildProcess() = default;

ChildProcess::IoStatus ChildProcess::write_line(std::string_view line, Deadline deadline) {
  const std::unique_lock turn(state_->writing, deadline);
  if (!turn) return IoStatus::timed_out;
  const std::string bytes = std::string(line) + '\n';
  for (std::string_view left = bytes; !left.empty();) {
    if (!wait_until_ready(state_->input.writer, POLLOUT, deadline)) return IoStatus::timed_out;
    const ssize_t count = write_without_sigpipe(state_->input.writer, left);
    if (count < 0 && errno != EAGAIN && errno != EINTR) return IoStatus::closed;
    if (count > 0) left.remove_prefix(count);
  }
  return IoStatus::ok;
}

ChildProcess::Line ChildProcess::read_line(Deadline deadline, std::size_t limit) {
  const std::unique_lock turn(state_->reading, deadline);
  if (!turn) return {IoStatus::timed_out, {}};
  std::string& unread = state_->unread;
  std::size_t end = unread.find('\n');
  while (end == std::string::npos) {
    if (unread.size() - (unread.ends_with('\r') ? 1 : 0) > limit) return {IoStatus::too_long, {}};
    if (!wait_until_ready(state_->output.reader, POLLIN, deadline))
      return {IoStatus::timed_out, {}};
    std::array<char, 4096> block{};
    const ssize_t count = read(state_->output.reader.number(), block.data(), block.size());
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0 && state_->command.was_told_to_stop())
      throw Interrupted("a program that evocard had started was told to stop");
    if (count <= 0 && unread.empty()) return {IoStatus::closed, {}};
    const std::size_t searched = unread.size();
    unread += count > 0 ? std::string_view(block.data(), count) : "\n";
    end = unread.find('\n', searched);
  }
  std::string text = unread.substr(0, end);
  unread.erase(0, end + 1);
  if (text.ends_with('\r')) text.pop_back();
  if (text.size() > limit) return {IoStatus::too_long, {}};
  return {IoStatus::ok, std::move(text)};
}

double ChildProcess::cpu_seconds() const {
  long ticks = 0;
  std::error_code no_proc;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", no_proc)) {
    if (parse_number<pid_t>(entry.path().filename().string())) {
      ticks += ticks_in_group(entry.path(), state_->guard.group());
    }
  }
  return static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

std::string_view describe(ChildProcess::IoStatus status) {
  switch (status) {
    case ChildProcess::IoStatus::ok: break;
    case ChildProcess::IoStatus::timed_out: return "did not answer in time";
    case ChildProcess::IoStatus::closed: return "ended without an answer";
    case ChildProcess::IoStatus::too_long: return "wrote a line that is too long";
  }
  return "answered";
}

}  // namespace evocard
