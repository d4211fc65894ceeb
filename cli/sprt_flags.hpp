#pragma once

#include <optional>

#include "command.hpp"
#include "evocard/arena/sprt.hpp"

namespace evocard::cli {

/// --sprt and the four flags that tune it.
class SprtFlags {
 public:
  Command& add_to(Command& command);

  /// The test, if one was asked for. Throws InputError.
  [[nodiscard]] std::optional<arena::Sprt> sprt() const;

 private:
  bool enabled_ = false;
  arena::Sprt sprt_;
};

}  // namespace evocard::cli
