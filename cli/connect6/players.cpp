#include <iostream>

#include "connect6_commands.hpp"
#include "evocard/connect6/dialogue.hpp"

namespace evocard::cli {
namespace {

struct Connect6EngineFlags {
  int milliseconds = 0;
  int nodes = 0;
  std::string weights = "tuned";
  std::string book = "built-in";
  std::string search = "mtdf";
  std::string colour = "black";

  void add_to(Command& command) {
    command
        .option("--ms", milliseconds, {0, 3'600'000},
                "Milliseconds a move; 0 is 1000, or no limit with --nodes")
        .option("--nodes", nodes, {0, 2'000'000'000},
                "Nodes a move, which repeats exactly; 0 is no limit")
        .option("--weights", weights, connect6_weights_help)
        .option("--book", book, "An opening book's file, 'built-in' or 'none'")
        .choice("--search", search,
                {connect6::algorithm_names.begin(), connect6::algorithm_names.end()},
                "The search algorithm");
  }

  [[nodiscard]] connect6::Engine engine() const {
    const auto& names = connect6::algorithm_names;
    const bool unlimited = milliseconds == 0 && nodes == 0;
    return {connect6::load_weights(weights),
            connect6::Book::load(book),
            {.nodes = nodes,
             .milliseconds = unlimited ? connect6::Engine::default_milliseconds : milliseconds},
            static_cast<connect6::Algorithm>(std::ranges::find(names, search) - names.begin())};
  }
};

void add_connect6_engine(Command connect6) {
  Command command =
      connect6.add("engine", "Speak the protocol of Cloudict and ConnectMore",
                   "printf 'new white\\nmove JJ\\n' | evocard connect6 engine --ms 100");
  auto& flags = command.make_options<Connect6EngineFlags>();
  flags.add_to(command);
  command.runs([&flags] {
    connect6::Engine engine = flags.engine();
    connect6::speak_protocol(engine, std::cin, std::cout);
    return Status::done;
  });
}

void add_connect6_play(Command connect6) {
  Command command = connect6.add("play", "Play against the engine in the terminal",
                                 "evocard connect6 play --colour white --ms 200");
  auto& flags = command.make_options<Connect6EngineFlags>();
  command.choice("--colour,--color", flags.colour, {"black", "white"}, "Your colour; Black opens");
  flags.add_to(command);
  command.runs([&flags] {
    connect6::Engine engine = flags.engine();
    const auto person = flags.colour == "black" ? connect6::black : connect6::white;
    connect6::play_with_person(engine, person, std::cin, std::cout);
    return Status::done;
  });
}

}  // namespace

void add_connect6_players(Command connect6) {
  add_connect6_play(connect6);
  add_connect6_engine(connect6);
}

}  // namespace evocard::cli
