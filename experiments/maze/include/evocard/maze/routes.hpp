#pragma once

#include <span>

#include "evocard/maze/maze.hpp"

namespace evocard::maze {

// Variation of routes. A route here is simple: it starts at the start, bumps no wall, visits no
// cell twice, and stops if it meets the exit. A walker feels the walls beside it, and knows nothing
// of where the exit lies.

/// The simple route that these moves amount to: without bumps, loops, or anything past the exit.
Route simplified(const Maze& maze, std::span<const Move> moves);

/// Follows `route` for `kept` moves and wanders from there, until it is stuck, finds the exit, or
/// runs into a later part of `route`, which it then follows again.
Route branch(Random& random, const Maze& maze, const Route& route, std::size_t kept);

/// Branches at a random place. A route that has not found the exit mostly branches near its end.
Route mutate(Random& random, const Maze& maze, const Route& route);

/// Follows `head` to a random cell that both routes visit, and `tail` from there.
Route splice(Random& random, const Maze& maze, const Route& head, const Route& tail);

}  // namespace evocard::maze
