#include "evocard/support/descriptor.hpp"

#include <cerrno>

#include <unistd.h>

namespace evocard {

void Descriptor::close() {
  if (number_ >= 0) ::close(std::exchange(number_, -1));
}

bool Descriptor::write_durably(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = write(number_, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return fsync(number_) == 0 || errno == EINVAL;  // Pipes and devices have nothing to wait for.
}

}  // namespace evocard
