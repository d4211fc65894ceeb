#include "command.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "config.hpp"
#include "evocard/support/cluster.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/interrupt.hpp"
#include "evocard/support/outputs.hpp"
#include "evocard/support/text.hpp"
#include "evocard/support/version.hpp"

namespace evocard::cli {
namespace {

/// The program's root, which owns what its commands need while they run.
struct Program : CLI::App {
  Program() : CLI::App("Evolves card-game AI, and solves other problems with the same core.") {}

  std::vector<std::shared_ptr<void>> options;
  std::vector<const std::string*> output_paths;
  std::function<Status()> chosen_action;
};

Program& program_of(CLI::App& app) {
  return app.get_parent() == nullptr ? static_cast<Program&>(app) : program_of(*app.get_parent());
}

/// It also rewrites the number, since CLI11 would read one with a leading zero as octal.
template <class Number>
CLI::Validator within(Range<Number> range) {
  const auto check = [range](std::string& text) {
    const auto value = parse_number<Number>(text);
    if (!value || !(*value >= range.low && *value <= range.high)) {
      return fmt::format("'{}' is not a {} from {} to {}", excerpt(text),
                         std::integral<Number> ? "whole number" : "number", range.low, range.high);
    }
    text = fmt::format("{}", *value);
    return std::string();
  };
  return {check, ""};
}

constexpr const char* not_empty_name = "not empty";

CLI::Validator not_empty() {
  return {[](const std::string& text) { return text.empty() ? "the value is empty" : ""; }, "",
          not_empty_name};
}

bool has_flag(const CLI::App& app, const std::string& flag) {
  return app.get_option_no_throw(flag) != nullptr ||
         std::ranges::any_of(app.get_subcommands({}),
                             [&](const CLI::App* command) { return has_flag(*command, flag); });
}

/// A formula may start with a minus, which a space hides from the parser. The only short flag is
/// -h.
void hide_leading_minus(const Program& program, std::string& word) {
  if (word.size() <= 2 || word[0] != '-' || word[1] == '-' || parse_number<double>(word)) return;
  if (const std::string flag = "-" + word.substr(0, word.find('=')); has_flag(program, flag))
    throw InputError("unknown flag '{}'; did you mean {}?", excerpt(word), flag);
  word.insert(0, " ");
}

/// The exit status, and the message if it is a failure.
using Ending = std::pair<int, std::string>;
constexpr int bad_input = static_cast<int>(Status::bad_input);

Ending parse_and_run(Program& program, CommandOutputs& outputs, int argc, char** argv) {
  try {
    std::vector<std::string> reversed(std::reverse_iterator(argv + argc),
                                      std::reverse_iterator(argv + 1));
    for (std::string& word : reversed) hide_leading_minus(program, word);
    program.parse(reversed);
    if (!program.chosen_action)
      return {bad_input, program.help() + "\nevocard: name one of the commands above\n"};
    for (const std::string* path : program.output_paths) {
      if (!path->empty()) outputs.claim(*path);
    }
    return {static_cast<int>(program.chosen_action()), ""};
  } catch (const CLI::Success& request) {
    return {program.exit(request), ""};
  } catch (const CLI::ParseError& error) {
    return {bad_input,
            fmt::format("evocard: {}\nRun with --help to see what it takes.\n", error.what())};
  } catch (const Interrupted& stop) {
    return {static_cast<int>(Status::interrupted), fmt::format("evocard: {}\n", stop.what())};
  } catch (const std::system_error& error) {
    // fmt throws this when standard output fails, which is reported with the other writes.
    errno = error.code().value();
    return {bad_input, std::ferror(stdout) != 0 ? "" : fmt::format("evocard: {}\n", error.what())};
  } catch (const std::exception& error) {
    return {bad_input, fmt::format("evocard: {}\n", error.what())};
  }
}

Ending run_with_outputs(Program& program, int argc, char** argv) {
  CommandOutputs outputs;
  Ending ending = parse_and_run(program, outputs, argc, argv);
  for (const std::string& failure : outputs.failed_writes())
    ending = {bad_input, fmt::format("{}evocard: {}\n", ending.second, failure)};
  return ending;
}

}  // namespace

Command Command::add(const std::string& name, const std::string& summary,
                     const std::string& example) {
  return Command(
      *app_->add_subcommand(name, summary)->group(heading_)->footer("Example:\n  " + example));
}

Command Command::under(const char* heading) const {
  Command group = *this;
  group.heading_ = heading;
  return group;
}

Command& Command::flag(const std::string& name, bool& value, const std::string& help) {
  app_->add_flag(name, value, help);
  return *this;
}

Command& Command::option(const std::string& name, std::string& value, const std::string& help) {
  app_->add_option(name, value, help)->check(not_empty())->capture_default_str();
  return *this;
}

Command& Command::option(const std::string& name, std::vector<std::string>& values,
                         const std::string& help) {
  app_->add_option(name, values, help)->check(not_empty());
  return *this;
}

Command& Command::option(const std::string& name, int& value, Range<int> range,
                         const std::string& help) {
  CLI::Option* const option = app_->add_option(name, value, help)->transform(within(range));
  if (value >= range.low && value <= range.high) option->capture_default_str();
  return *this;
}

Command& Command::option(const std::string& name, double& value, Range<double> range,
                         const std::string& help) {
  app_->add_option(name, value, help)->transform(within(range))->capture_default_str();
  return *this;
}

Command& Command::output(const std::string& name, std::string& path, const std::string& help) {
  program_of(*app_).output_paths.push_back(&path);
  return option(name, path, help);
}

Command& Command::may_be_empty() {
  app_->get_options().back()->get_validator(not_empty_name)->active(false);
  return *this;
}

Command& Command::choice(const std::string& name, std::string& value,
                         const std::vector<std::string>& choices, const std::string& help) {
  app_->add_option(name, value, help)
      ->transform(CLI::IsMember(choices, CLI::ignore_case))
      ->capture_default_str();
  return *this;
}

Command& Command::one_at_a_time() {
  app_->get_options().back()->allow_extra_args(false);
  return *this;
}

Command& Command::required() {
  app_->get_options().back()->required();
  return *this;
}

Command& Command::json(bool& value) {
  return flag("--json", value, "Print the result as one JSON value");
}

Command& Command::seed(Seed& value) {
  app_->add_option("--seed", value, "One seed gives one result")
      ->transform(within(Range<Seed>{Random::min(), Random::max()}))
      ->capture_default_str();
  return *this;
}

Command& Command::threads(int& value) {
  return option("--threads", value, {0, 1024}, "Threads to use; 0 is one for each core");
}

Command& Command::config() {
  if (app_->get_option_no_throw("--config") != nullptr) return *this;
  // CLI11's own set_config serves only the root command, and reads a file of any size.
  const auto read = [&app = *app_](const std::string& path) {
    const std::string text = read_text(path, 64 * kibibyte);
    try {
      apply_config(app, text);
    } catch (const InputError& error) {
      throw InputError("{}: {}", path, error.what());
    }
  };
  app_->add_option_function<std::string>("--config", read,
                                         "A file of flags, in lines such as: seed = 7");
  return *this;
}

void Command::runs(std::function<Status()> action) {
  // CLI11 calls a subcommand before its parent, so the innermost command is the one that runs.
  app_->callback([&program = program_of(*app_), action = std::move(action)] {
    if (!program.chosen_action) program.chosen_action = action;
  });
}

void Command::keep(std::shared_ptr<void> options) {
  program_of(*app_).options.push_back(std::move(options));
}

int run_program(int argc, char** argv, const std::function<void(Command)>& add_commands) {
  Program program;
  program.name("evocard");
  program.footer("Example:\n  evocard tournament tree greedy --games 100");
  program.set_version_flag("--version", std::string(version()));
  program.require_subcommand(0, 1);
  add_commands(Command(program));
  try {
    Cluster cluster;
    const auto [status, failure] = run_with_outputs(program, argc, argv);
    if (!failure.empty()) cluster.report_failure(failure, status);
    return status;
  } catch (const InputError& error) {
    std::fprintf(stderr, "evocard: %s\n", error.what());
    return bad_input;
  }
}

}  // namespace evocard::cli
