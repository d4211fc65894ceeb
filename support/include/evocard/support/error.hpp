#pragma once

#include <stdexcept>
#include <string_view>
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

/// The action's result. If it throws InputError, the message gets `place` before it.
template <class Action>
auto at_place(std::string_view place, const Action& action) {
  try {
    return action();
  } catch (const InputError& error) {
    throw InputError("{}: {}", place, error.what());
  }
}

}  // namespace evocard
