// The engine as a program of its own, for interfaces such as ConnectMore that pass no arguments.

#include <exception>
#include <iostream>
#include <string_view>

#include "evocard/connect6/dialogue.hpp"

int main(int argc, char** argv) {
  using namespace evocard::connect6;
  if (argc > 1) {
    const bool asks_for_help = std::string_view(argv[1]) == "--help";
    (asks_for_help ? std::cout : std::cerr)
        << "evocard-connect6 speaks the protocol of Cloudict and ConnectMore, and takes no "
           "arguments.\nFor other settings, run: evocard connect6 engine --help\n";
    return asks_for_help ? 0 : 2;
  }
  try {
    Engine engine(tuned_weights(), Book::load("built-in"),
                  {.milliseconds = Engine::default_milliseconds}, Algorithm::mtdf);
    speak_protocol(engine, std::cin, std::cout);
    return std::cout ? 0 : 2;
  } catch (const std::exception& error) {
    std::cerr << "evocard-connect6: " << error.what() << '\n';
    return 2;
  }
}
