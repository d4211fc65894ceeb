#include "command.hpp"
#include "problems.hpp"

int main(int argc, char** argv) {
  using namespace evocard::cli;
  return run_program(argc, argv, []([[maybe_unused]] Command program) {
#ifdef EVOCARD_WITH_CARDPLAY
    add_cardplay_commands(program);
#endif
    [[maybe_unused]] const Command others = program.under("Other problems");
#ifdef EVOCARD_WITH_MAZE
    add_maze_commands(others);
#endif
#ifdef EVOCARD_WITH_BOIDS
    add_boids_commands(others);
#endif
#ifdef EVOCARD_WITH_FACES
    add_faces_commands(others);
#endif
#ifdef EVOCARD_WITH_CONNECT6
    add_connect6_commands(others);
#endif
  });
}
