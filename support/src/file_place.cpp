#include "file_place.hpp"

#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "evocard/support/text.hpp"

namespace evocard {

FilePlace::FilePlace(const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  constexpr int most_links = 40;
  std::error_code error;
  file_ = fs::absolute(path, error);
  // weakly_canonical stops at a link whose file does not exist yet.
  for (int links = 0; links < most_links && fs::is_symlink(file_, error); ++links)
    file_ = file_.parent_path() / fs::read_symlink(file_);
  file_ = fs::weakly_canonical(file_, error);
  errno = error.value();
  if (error) throw write_failure(path);
}

std::int64_t FilePlace::name_hash() const {
  return static_cast<std::int64_t>(text_hash(file_.filename().native()) >> 2);
}

std::filesystem::path FilePlace::partial() const {
  return file_.parent_path() / fmt::format(".evocard-{:016x}.partial", name_hash());
}

Descriptor FilePlace::create_partial() const {
  std::optional<struct stat> old = status_of(file_);
  if (!old) old = status_when_claimed(file_);
  const std::filesystem::path path = partial();
  unlink(path.c_str());
  Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666));
  if (file && old) {
    // Only root may keep another user's ownership, but a member may keep the group.
    [[maybe_unused]] const bool kept = fchown(file.number(), old->st_uid, old->st_gid) == 0 ||
                                       fchown(file.number(), -1, old->st_gid) == 0;
    fchmod(file.number(), old->st_mode & ACCESSPERMS);
  }
  return file;
}

std::optional<struct stat> status_of(const std::filesystem::path& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? std::optional(status) : std::nullopt;
}

InputError write_failure(const std::filesystem::path& path) {
  const char* cause = std::strerror(errno);
  return InputError("{}: cannot write: {}", path.string(), cause);
}

}  // namespace evocard
