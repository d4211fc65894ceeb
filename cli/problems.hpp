#pragma once

#include "command.hpp"

namespace evocard::cli {

// Each is defined in the folder of its name.
void add_cardplay_commands(Command program);
void add_maze_commands(Command program);
void add_boids_commands(Command program);
void add_faces_commands(Command program);
void add_connect6_commands(Command program);

}  // namespace evocard::cli
