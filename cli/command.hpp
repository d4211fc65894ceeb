#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "evocard/support/random.hpp"

namespace CLI {
class App;
}

namespace evocard::cli {

enum class Status { done = 0, check_failed = 1, bad_input = 2, interrupted = 130 };

template <class Number>
struct Range {
  Number low;
  Number high;
};

/// One command and its flags. This keeps CLI11, which is slow to compile, in a single file, and
/// makes the flags that commands share look the same everywhere.
/// A name without dashes is a positional argument. A variable's value is the flag's default.
class Command {
 public:
  explicit Command(CLI::App& app) : app_(&app) {}

  /// A subcommand. `example` ends its --help.
  Command add(const std::string& name, const std::string& summary, const std::string& example);

  /// This command, for adding subcommands that its --help lists under a heading of their own.
  [[nodiscard]] Command under(const char* heading) const;

  Command& flag(const std::string& name, bool& value, const std::string& help);
  Command& option(const std::string& name, std::string& value, const std::string& help);
  Command& option(const std::string& name, std::vector<std::string>& values,
                  const std::string& help);
  /// A value outside the range stands for a default that the help text must explain.
  Command& option(const std::string& name, int& value, Range<int> range, const std::string& help);
  Command& option(const std::string& name, double& value, Range<double> range,
                  const std::string& help);
  /// A file that the command writes. If it is given, it is claimed before the command runs.
  Command& output(const std::string& name, std::string& path, const std::string& help);
  /// One of `choices`, typed in any letter case.
  Command& choice(const std::string& name, std::string& value,
                  const std::vector<std::string>& choices, const std::string& help);
  /// Makes the option that was added last compulsory.
  Command& required();
  /// Lets the text that was added last be empty. Otherwise that is refused, since it is what a
  /// script gives for a variable that is not set.
  Command& may_be_empty();
  /// Makes the list that was added last take one value each time that its flag is given.
  Command& one_at_a_time();

  Command& json(bool& value);
  Command& seed(Seed& value);
  Command& threads(int& value);
  /// --config FILE, with lines such as `games = 100` for this command's flags. Typed flags win.
  Command& config();

  /// A new `Options` for flags to fill. It lives as long as the command.
  template <class Options>
  Options& make_options() {
    const auto options = std::make_shared<Options>();
    keep(options);
    return *options;
  }

  /// What the command does once its flags are read.
  void runs(std::function<Status()> action);

 private:
  void keep(std::shared_ptr<void> options);

  CLI::App* app_;
  const char* heading_ = "Commands";
};

/// Lets `add_commands` describe the program, runs the command named by the arguments, and turns
/// errors into a message and an exit status.
int run_program(int argc, char** argv, const std::function<void(Command)>& add_commands);

}  // namespace evocard::cli
