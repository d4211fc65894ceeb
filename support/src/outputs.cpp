#include "evocard/support/outputs.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "evocard/support/cluster.hpp"
#include "evocard/support/files.hpp"
#include "file_place.hpp"

namespace evocard {
// Named, because GCC objects to members of anonymous types in a file that a unity build includes.
inline namespace ledger {

namespace fs = std::filesystem;

/// The device and the inode, which all names of a file share.
using FileIdentity = std::pair<dev_t, ino_t>;

std::optional<FileIdentity> regular_file_identity(const fs::path& path) {
  const auto status = status_of(path);
  if (!status || !S_ISREG(status->st_mode)) return std::nullopt;
  return FileIdentity(status->st_dev, status->st_ino);
}

struct ClaimedFile {
  std::string name;  ///< As the user gave it.
  std::optional<struct stat> status;
};

/// What this process reads and writes.
struct Ledger {
  std::mutex mutex;
  bool in_command = false;
  std::map<fs::path, ClaimedFile> outputs;
  std::map<FileIdentity, std::string> in_use;  ///< By the command, with what it is to it.
  std::vector<std::string> failures;
};

Ledger& the_ledger() {
  static Ledger ledger;
  return ledger;
}

/// Whether `path` is `folder` or lies in it.
bool is_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

void enter_output(const fs::path& file, const std::string& name) {
  Ledger& ledger = the_ledger();
  const std::scoped_lock lock(ledger.mutex);
  const auto identity = regular_file_identity(file);
  if (identity && ledger.in_use.contains(*identity))
    throw InputError("{}: cannot write: it is also {}", name, ledger.in_use.at(*identity));
  for (const auto& [other, claimed] : ledger.outputs) {
    if (other == file) throw InputError("{}: cannot write: it is named for two outputs", name);
    if (is_within(file, other) || is_within(other, file))
      throw InputError("{}: cannot write: it clashes with the output {}", name, claimed.name);
  }
  ledger.outputs.emplace(file, ClaimedFile{name, status_of(file)});
}

/// A file may not exist yet, and is replaced when it is written, so the lock is on one byte of its
/// folder, chosen by its name. A folder opens only for reading and so takes only shared locks: each
/// claimant takes one, and then looks for another's. Where locks are not supported, all succeed.
bool try_lock_name(const Descriptor& folder, std::int64_t name_hash) {
  const auto apply = [&](int command, short type) {
    struct flock range{};
    range.l_type = type;
    range.l_start = name_hash;
    range.l_len = 1;
    return fcntl(folder.number(), command, &range) == 0 ? range.l_type : F_UNLCK;
  };
  apply(F_OFD_SETLK, F_RDLCK);
  if (apply(F_OFD_GETLK, F_WRLCK) == F_UNLCK) return true;
  apply(F_OFD_SETLK, F_UNLCK);
  return false;
}

}  // namespace ledger

OutputClaim::OutputClaim(const fs::path& path) {
  try {
    on_first_rank([&] {
      acquire(path);
      return std::string();
    });
  } catch (...) {
    release();
    throw;
  }
}

void OutputClaim::acquire(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (fs::is_directory(status) || !path.has_filename())
    throw InputError("{}: cannot write: it is a folder", path.string());
  if (fs::exists(status) && access(path.c_str(), W_OK) != 0) throw write_failure(path);
  if (fs::is_other(status)) return;

  const FilePlace place(path);
  enter_output(place.file(), path.string());
  file_ = place.file();
  oldest_folder_ = file_.parent_path();
  while (!fs::exists(oldest_folder_)) oldest_folder_ = oldest_folder_.parent_path();
  fs::create_directories(file_.parent_path(), error);
  errno = error.value();
  if (error) throw write_failure(path);

  lock_ = Descriptor(open(file_.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  if (!acquire_patiently([&] { return try_lock_name(lock_, place.name_hash()); }))
    throw InputError("{}: cannot write: a command that is still running writes it", path.string());
  if (!place.create_partial()) throw write_failure(path);
  fs::remove(place.partial());
}

void OutputClaim::release() {
  if (file_.empty()) return;
  Ledger& ledger = the_ledger();
  const std::scoped_lock lock(ledger.mutex);
  ledger.outputs.erase(file_);
  fs::path folder = file_.parent_path();
  while (folder != oldest_folder_ && rmdir(folder.c_str()) == 0) folder = folder.parent_path();
}

CommandOutputs::CommandOutputs() {
  // Children would inherit SIG_IGN, but not a handler.
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, [](int) {});
  // A closed stream's number would go to the next file that is opened, with all that is printed.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) >= 0) continue;
    if (stream == STDOUT_FILENO) throw write_failure("standard output");
    open("/dev/null", O_RDWR);
  }
  Ledger& ledger = the_ledger();
  ledger.in_command = true;
  for (const auto& [stream, role] : {std::pair("/dev/stdin", "standard input"),
                                     {"/dev/stdout", "standard output"},
                                     {"/dev/stderr", "standard error"}}) {
    if (const auto identity = regular_file_identity(stream)) ledger.in_use.emplace(*identity, role);
  }
}

CommandOutputs::~CommandOutputs() {
  while (!claims_.empty()) claims_.pop_back();  // Later ones may lie in folders that earlier made.
  Ledger& ledger = the_ledger();
  ledger.in_command = false;
  ledger.in_use.clear();
  ledger.failures.clear();
}

std::vector<std::string> CommandOutputs::failed_writes() const {
  std::vector<std::string> failures = the_ledger().failures;
  // After an earlier failure, errno still has its cause unless the flush gives a newer one.
  if (!std::cout.flush() || std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    failures.emplace_back(write_failure("standard output").what());
  return failures;
}

std::optional<struct stat> status_when_claimed(const fs::path& file) {
  Ledger& ledger = the_ledger();
  const std::scoped_lock lock(ledger.mutex);
  const auto claimed = ledger.outputs.find(file);
  return claimed == ledger.outputs.end() ? std::nullopt : claimed->second.status;
}

void note_input(const fs::path& path) {
  Ledger& ledger = the_ledger();
  const std::scoped_lock lock(ledger.mutex);
  const auto identity = ledger.in_command ? regular_file_identity(path) : std::nullopt;
  if (!identity) return;
  for (const auto& [file, claimed] : ledger.outputs) {
    if (regular_file_identity(file) == identity)
      throw InputError("{}: cannot write: it is also the input {}", claimed.name, path.string());
  }
  ledger.in_use.emplace(*identity, "the input " + path.string());
}

bool write_result(const fs::path& path, std::string_view bytes) {
  try {
    write_file(path, bytes);
    return true;
  } catch (const InputError& error) {
    Ledger& ledger = the_ledger();
    const std::scoped_lock lock(ledger.mutex);
    if (!ledger.in_command) throw;
    ledger.failures.emplace_back(error.what());
    return false;
  }
}

}  // namespace evocard
