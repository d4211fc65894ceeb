#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace evocard {

/// Something the user gave us cannot be used. The message names the file, the place and the cause.
class InputError : public std::runtime_error {
 public:
  template <class... Args>
  explicit InputError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace evocard
