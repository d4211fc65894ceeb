#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace evocard::fuzz {

struct Parser {
  /// Reads the input and uses the result. It may throw InputError, and must do nothing else wrong.
  void (*use)(std::string_view input);
  /// Valid inputs to start from.
  std::vector<std::string> (*samples)();
};

const std::map<std::string, Parser>& parsers();

}  // namespace evocard::fuzz
