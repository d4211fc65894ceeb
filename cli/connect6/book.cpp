#include "evocard/connect6/book.hpp"

#include <mutex>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "connect6_commands.hpp"
#include "evocard/connect6/openings.hpp"
#include "evocard/support/files.hpp"
#include "output.hpp"

namespace evocard::cli {
namespace {

struct Connect6BookFlags {
  std::string out;
  std::string weights = "tuned";
  int nodes = 400'000;
  int turns = 2;
  int threads = 0;
  bool json = false;
};

std::string search_connect6_book(const Connect6BookFlags& flags) {
  ProgressBar bar("openings");
  std::mutex showing;
  long done = 0;
  return connect6::write_book(connect6::load_weights(flags.weights), {.nodes = flags.nodes},
                              flags.turns, Executor(flags.threads), [&] {
                                const std::scoped_lock lock(showing);
                                bar.show(++done, std::ssize(connect6::standard_openings()));
                              });
}

Status run_connect6_book(const Connect6BookFlags& flags) {
  const std::string text = search_connect6_book(flags);
  write_file(flags.out, text);
  const std::size_t openings = connect6::standard_openings().size();
  const std::size_t positions = connect6::Book::parse(text).positions();
  if (flags.json) {
    print_json({{"openings", openings}, {"positions", positions}});
  } else {
    fmt::print("Saved {} openings, {} positions in all, as {}\n", openings, positions, flags.out);
  }
  return Status::done;
}

}  // namespace

void add_connect6_book(Command connect6) {
  Command command = connect6.add("book", "Search the 44 standard openings and write a book",
                                 "evocard connect6 book --out book.txt --nodes 100000");
  auto& flags = command.make_options<Connect6BookFlags>();
  command.output("--out", flags.out, "The file to write")
      .required()
      .option("--nodes", flags.nodes, {10, 2'000'000'000}, "Search nodes a move")
      .option("--turns", flags.turns, {1, 20}, "Turns to add to each opening")
      .option("--weights", flags.weights, connect6_weights_help)
      .threads(flags.threads)
      .json(flags.json)
      .runs([&flags] { return run_connect6_book(flags); });
}

}  // namespace evocard::cli
