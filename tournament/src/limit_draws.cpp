#include "evocard/cardplay/limit_draws.hpp"

#include <fmt/core.h>

namespace evocard::cardplay {

std::string limit_draws_text(const LimitDraws& draws) {
  if (draws.empty()) return "";
  std::string text = "\nGames that ended at a limit, which score as draws:\n";
  for (const auto& [limit, games] : draws) text += fmt::format("  {} at {}\n", games, limit);
  return text;
}

}  // namespace evocard::cardplay
