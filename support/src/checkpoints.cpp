#include "evocard/support/detail/checkpoints.hpp"

#include <algorithm>
#include <array>

#include "evocard/support/detail/files.hpp"
#include "evocard/support/detail/text.hpp"
#include "evocard/support/error.hpp"

namespace evocard {
namespace {

/// Of evolutions and tournaments. Older ones come first, so that a kill while they are being
/// removed cannot bring back an older state.
constexpr std::array run_files{"checkpoint.previous.bin",
                               "checkpoint.previous.json",
                               "checkpoint.bin",
                               "checkpoint.json",
                               "history.csv",
                               "settings.json"};

bool is_there(const std::filesystem::path& path) {
  std::error_code ignored;  // Writing to the folder reports the same cause.
  return std::filesystem::exists(path, ignored);
}

}  // namespace

Checkpoints::Checkpoints(std::filesystem::path folder, std::string_view extension,
                         std::size_t limit)
    : folder_(std::move(folder)),
      latest_(folder_ / fmt::format("checkpoint{}", extension)),
      previous_(folder_ / fmt::format("checkpoint.previous{}", extension)),
      limit_(limit) {}

void Checkpoints::start_anew(bool overwrite) const {
  for (const char* name : run_files) {
    if (!is_there(folder_ / name)) continue;
    if (!overwrite) {
      throw InputError(
          "{} already holds a run: add --resume to go on with it or --overwrite to replace it, "
          "or choose another folder",
          folder_.string());
    }
    std::filesystem::remove(folder_ / name);
  }
}

std::string Checkpoints::read(const std::filesystem::path& path, const Check& check) const {
  std::string bytes = read_bytes(path, limit_);
  try {
    check(bytes);
  } catch (const InputError& error) {
    throw InputError("{}: {}", path.string(), error.what());
  }
  return bytes;
}

std::string Checkpoints::resume(const Check& check) const {
  if (is_there(latest_)) {
    try {
      return read(latest_, check);
    } catch (const InputError& error) {
      if (!is_there(previous_)) throw;
      fmt::print(stderr, "{}\nGoing back to {}.\n", error.what(), previous_.string());
    }
  }
  if (is_there(previous_)) {
    std::string bytes = read(previous_, check);
    std::filesystem::remove(latest_);  // The next save would put it in place of the sound one.
    return bytes;
  }
  for (const std::string_view name : run_files) {
    if (name.starts_with("checkpoint") && is_there(folder_ / name))
      throw InputError("{} holds another command's run: choose another folder", folder_.string());
  }
  return "";
}

void Checkpoints::save(std::string_view bytes) const {
  if (bytes.size() > limit_) {
    throw InputError("{}: would pass the limit of {} MiB; make the run smaller", latest_.string(),
                     limit_ / mebibyte);
  }
  if (is_there(latest_)) std::filesystem::rename(latest_, previous_);
  write_file(latest_, bytes);
}

void require_same_settings(const std::filesystem::path& folder,
                           std::map<std::string, std::string> saved,
                           std::map<std::string, std::string> wanted) {
  for (const auto& [name, value] : saved) wanted.emplace(name, "not set");
  std::string changes;
  for (const auto& [name, now] : wanted) {
    const std::string& before = saved.emplace(name, "not set").first->second;
    if (before == now) continue;
    // Long values are shown from the word in which they begin to differ.
    const auto common = std::ranges::mismatch(now, before).in1 - now.begin();
    const bool are_short = excerpt(now) == now && excerpt(before) == before;
    const std::size_t from = are_short ? 0 : now.substr(0, common).rfind(' ') + 1;
    changes +=
        fmt::format("\n  {0} was {1}{2}, and is now {1}{3}", excerpt(name), from > 0 ? "..." : "",
                    excerpt(before.substr(from)), excerpt(now.substr(from)));
  }
  if (!changes.empty())
    throw InputError("{}: cannot resume with other settings:{}", folder.string(), changes);
}

}  // namespace evocard
