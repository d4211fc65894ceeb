#pragma once

#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

namespace evocard::connect6 {

/// A line's first word, in lower case, and the rest of it.
struct Request {
  std::string command;
  std::string argument;

  /// The argument without its spaces, so that a move may be typed as two stones.
  [[nodiscard]] std::string joined_argument() const;
  void require_no_argument() const;
};

/// Hands each line that is not blank to `respond`, until that returns false, the line is `quit` or
/// `exit`, or the input ends. An InputError from it becomes an error line.
void converse(std::istream& input, std::ostream& output,
              const std::function<bool(const Request&)>& respond);

}  // namespace evocard::connect6
