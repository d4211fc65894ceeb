#pragma once

#include <filesystem>
#include <string_view>

#include "evocard/maze/maze.hpp"

namespace evocard::maze {

/// Reads a grid of digits or a drawing; docs/maze.md gives the forms. Throws InputError, which
/// starts with `source`.
Maze parse_maze(std::string_view text, std::string_view source);

Maze read_maze(const std::filesystem::path& path);

/// The 15 by 10 maze of Mat Buckland's "AI Techniques for Game Programming".
Maze textbook_maze();

}  // namespace evocard::maze
