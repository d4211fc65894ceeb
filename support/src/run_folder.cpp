#include "evocard/support/run_folder.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <ranges>

#include <fcntl.h>
#include <fmt/ranges.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "evocard/support/cluster.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/serialization.hpp"
#include "evocard/support/text.hpp"
#include "evocard/support/version.hpp"
#include "file_place.hpp"
#include "own_files.hpp"
#include "settings.hpp"

namespace evocard {
namespace {

constexpr const char* lock_file = ".evocard.lock";
constexpr const char* settings_file = "settings.json";
/// Of evolutions and tournaments. Older ones come first and the settings last, so that a kill while
/// they are being removed cannot bring back an older state, or leave one unexplained.
constexpr std::array run_files{"checkpoint.previous.bin",
                               "checkpoint.previous.json",
                               "checkpoint.bin",
                               "checkpoint.json",
                               "history.csv",
                               settings_file};
// In settings.json, but free to differ when a run is resumed.
constexpr const char* version_note = "evocard version";
constexpr const char* results_note = "result files";

RunSettings recorded_in(const std::filesystem::path& folder) {
  return settings_in_lines(read_own_file(folder / settings_file, 8 * mebibyte));
}

}  // namespace

RunFolder::RunFolder(Request request) : request_(std::move(request)) {
  if (request_.resume && request_.overwrite) {
    throw InputError("{} and {} contradict each other; give one", request_.resume_name,
                     request_.overwrite_name);
  }
  try {
    on_first_rank([&] {
      lock();
      for (const std::string& name : request_.results) claims_.emplace_back(path() / name);
      for (const char* name : run_files) claims_.emplace_back(path() / name);
      check_request();
      return std::string();
    });
  } catch (...) {
    unlock();
    throw;
  }
}

RunFolder::~RunFolder() { unlock(); }

/// Claims hold on one machine, but a lock on a file of its own holds across a shared file system.
void RunFolder::lock() {
  std::error_code error;
  made_folder_ = std::filesystem::create_directories(path(), error);
  errno = error.value();
  if (error) throw write_failure(path());
  const std::filesystem::path name = path() / lock_file;
  const auto try_lock = [&] {
    Descriptor file(open(name.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!file) throw write_failure(path());
    if (flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return false;
    struct stat status{};
    if (fstat(file.number(), &status) != 0 || status.st_nlink == 0) return false;  // Just unlocked.
    lock_ = std::move(file);
    return true;
  };
  if (!acquire_patiently(try_lock))
    throw InputError("{}: another run is using this folder", path().string());
}

void RunFolder::unlock() {
  claims_.clear();
  if (!lock_) return;
  unlink((path() / lock_file).c_str());
  lock_.close();
  if (made_folder_) rmdir(path().c_str());  // It fails unless the run was refused.
}

void RunFolder::check_request() const {
  if (request_.resume || request_.overwrite) return;
  if (std::ranges::any_of(run_files, [&](const char* name) { return holds(name); })) {
    throw InputError(
        "{} already holds a run: add {} to go on with it or {} to replace it, or choose another "
        "folder",
        path().string(), request_.resume_name, request_.overwrite_name);
  }
  require_no_results();
}

void RunFolder::require_no_results() const {
  for (const std::string& name : request_.results) {
    if (!holds(name)) continue;
    throw InputError(
        "{} already holds {}, and no checkpoint to go on from: use {} to replace it, or choose "
        "another folder",
        path().string(), name, request_.overwrite_name);
  }
}

bool RunFolder::holds(std::string_view name) const {
  return std::filesystem::is_regular_file(path() / name);
}

std::string RunFolder::checkpoint_name(bool previous) const {
  return fmt::format("checkpoint{}{}", previous ? ".previous" : "", format_.extension);
}

RunSettings RunFolder::saved_settings(const Format& format) const {
  if (!request_.resume) return {};
  const auto read = [&] {
    for (const std::string_view name : run_files | std::views::reverse) {
      if (!name.starts_with("checkpoint") || !name.ends_with(format.extension) || !holds(name))
        continue;
      try {
        return format.settings_in(read_own_file(path() / name, format.max_checkpoint_bytes));
      } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): `load` reports the damage.
      }
    }
    return holds(settings_file) ? recorded_in(path()) : RunSettings();
  };
  RunSettings saved;
  from_bytes(on_first_rank([&] { return to_bytes(read()); }), saved);
  return saved;
}

std::string RunFolder::load(Format format, RunSettings settings) {
  format_ = std::move(format);
  settings_ = std::move(settings);
  if (!request_.resume) return "";
  return on_first_rank([&] {
    RunSettings saved;
    std::string checkpoint = newest_checkpoint(saved);
    if (checkpoint.empty()) {
      check_unsaved_run();
    } else {
      require_same(std::move(saved), settings_);
    }
    return checkpoint;
  });
}

std::string RunFolder::newest_checkpoint(RunSettings& saved) {
  const auto read = [&](const std::string& name) {
    std::string bytes = read_own_file(path() / name, format_.max_checkpoint_bytes);
    try {
      saved = format_.settings_in(bytes);
    } catch (const InputError& error) {
      throw InputError("{}: {}", (path() / name).string(), error.what());
    }
    return bytes;
  };
  const std::string previous = checkpoint_name(true);
  try {
    if (holds(checkpoint_name(false))) return read(checkpoint_name(false));
  } catch (const InputError& error) {
    if (!holds(previous)) throw;
    latest_is_damaged_ = true;
    std::string bytes = read(previous);
    fmt::print(stderr, "{}\nGoing back to {}.\n", error.what(), (path() / previous).string());
    return bytes;
  }
  return holds(previous) ? read(previous) : "";
}

/// Without a checkpoint, only a run that was stopped before its first one may start again.
void RunFolder::check_unsaved_run() const {
  for (const std::string_view name : run_files) {
    if (name.starts_with("checkpoint") && holds(name))
      throw InputError("{} holds another command's run: choose another folder", path().string());
  }
  if (holds(settings_file)) {
    RunSettings saved = recorded_in(path());
    for (const char* note : {version_note, results_note, format_.length_name.c_str()})
      saved.erase(note);
    require_same(std::move(saved), settings_in_lines(format_.settings_json(settings_)));
  }
  require_no_results();
}

void RunFolder::require_same(RunSettings saved, const RunSettings& wanted) const {
  if (format_.migrate) format_.migrate(saved);
  const std::string changes = settings_changes(saved, wanted);
  if (!changes.empty())
    throw InputError("{}: cannot resume with other settings:{}", path().string(), changes);
}

void RunFolder::remove_old_run() const {
  std::vector<std::string> names = request_.results;
  // Another command's run has other results.
  if (holds(settings_file) && std::filesystem::file_size(path() / settings_file) > 0) {
    const std::string listed = recorded_in(path())[results_note];
    for (const std::string_view name : split_words(listed)) {
      if (name.find('/') != std::string_view::npos || !holds(name)) continue;
      if (std::ranges::count(names, name) > 0) continue;
      const OutputClaim is_free(path() / name);
      names.emplace_back(name);
    }
  }
  names.insert(names.end(), run_files.begin(), run_files.end());
  for (const std::string& name : names) {
    if (holds(name)) std::filesystem::remove(path() / name);
  }
}

void RunFolder::begin(long length) {
  on_first_rank([&] {
    if (request_.overwrite) remove_old_run();
    // The next save would put it in the place of the sound one.
    if (latest_is_damaged_) std::filesystem::remove(path() / checkpoint_name(false));
    RunSettings recorded = settings_;
    recorded[format_.length_name] = std::to_string(length);
    recorded[version_note] = version();
    if (!request_.results.empty())
      recorded[results_note] = fmt::to_string(fmt::join(request_.results, " "));
    write_file(path() / settings_file, format_.settings_json(recorded));
    return std::string();
  });
}

void RunFolder::save(std::string_view checkpoint) const {
  const std::filesystem::path latest = path() / checkpoint_name(false);
  if (checkpoint.size() > format_.max_checkpoint_bytes) {
    throw InputError("{}: would pass the limit of {} MiB; make the run smaller", latest.string(),
                     format_.max_checkpoint_bytes / mebibyte);
  }
  replace_file(latest, checkpoint, path() / checkpoint_name(true));
}

Interrupted RunFolder::stopped_after(std::string_view progress) const {
  return Interrupted{
      fmt::format("stopped after {}; the run is saved in {}, and goes on if you repeat it with {}",
                  progress, path().string(), request_.resume_name)};
}

}  // namespace evocard
