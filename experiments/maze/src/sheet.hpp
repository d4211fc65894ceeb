#pragma once

#include <span>
#include <vector>

#include "rows.hpp"

namespace evocard::maze {

/// A spreadsheet's rows as one symbol a cell, without margins and the numbers of rows and columns.
/// An empty cell is floor. `empty_lines` are those of nothing but separators, in order. There are
/// no rows if the text is not such a sheet.
std::vector<Row> sheet_rows(std::span<const Row> rows, std::span<const int> empty_lines);

}  // namespace evocard::maze
