#pragma once

#include <string>
#include <vector>

#include "evocard/cardsim/position.hpp"

namespace evocard::cardsim {

struct TypedPosition {
  Position position;
  std::vector<std::string> warnings;  ///< What was ignored, or could have meant something else.
};

/// Other programs add keys of their own to a request, so there no key is taken for a slip.
enum class MisspeltKeys { refuse, warn };

/// Reads a position as a person may type it: cards by name, and what is printed on them left out.
/// A position that a program wrote in full comes out as `position_from_json` reads it.
/// docs/advice.md has the rules. Throws InputError with the field and the cause.
TypedPosition read_typed_position(const nlohmann::json& json, const CardPool& cards,
                                  MisspeltKeys misspelt = MisspeltKeys::refuse);

}  // namespace evocard::cardsim
