#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace evocard::maze {

struct Row {
  int line;
  std::string text;
};

/// The rows of a maze written as an array, in JSON, Python, C or MATLAB and with any line breaks.
/// There are none if the text is something else.
std::vector<Row> array_rows(std::string_view text);

}  // namespace evocard::maze
