#pragma once

#include <map>
#include <string>

namespace evocard::cardplay {

/// How many games each of the rules' limits ended as a draw, by the limit's description.
using LimitDraws = std::map<std::string, long>;

/// A paragraph for a report, or nothing if no game reached a limit.
std::string limit_draws_text(const LimitDraws& draws);

}  // namespace evocard::cardplay
