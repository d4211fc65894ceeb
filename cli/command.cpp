#include "command.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "evocard/support/detail/text.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/interrupt.hpp"
#include "evocard/support/version.hpp"

namespace evocard::cli {
namespace {

/// The program's root, which owns what its commands need while they run.
struct Program : CLI::App {
  Program() : CLI::App("Evolves card-game AI, and solves other problems with the same core.") {}

  std::vector<std::shared_ptr<void>> options;
  std::function<Status()> chosen_action;
};

Program& program_of(CLI::App& app) {
  return app.get_parent() == nullptr ? static_cast<Program&>(app) : program_of(*app.get_parent());
}

template <class Number>
CLI::Validator within(Range<Number> range) {
  const auto check = [range](const std::string& text) {
    const auto value = parse_number<Number>(text);
    if (value && *value >= range.low && *value <= range.high) return std::string();
    return fmt::format("'{}' is not a {} from {} to {}", excerpt(text),
                       std::integral<Number> ? "whole number" : "number", range.low, range.high);
  };
  return {check, ""};
}

}  // namespace

Command Command::add(const std::string& name, const std::string& summary,
                     const std::string& example) {
  return Command(*app_->add_subcommand(name, summary)->footer("Example:\n  " + example));
}

Command& Command::flag(const std::string& name, bool& value, const std::string& help) {
  app_->add_flag(name, value, help);
  return *this;
}

Command& Command::option(const std::string& name, std::string& value, const std::string& help) {
  app_->add_option(name, value, help)->capture_default_str();
  return *this;
}

Command& Command::option(const std::string& name, std::vector<std::string>& values,
                         const std::string& help) {
  app_->add_option(name, values, help);
  return *this;
}

Command& Command::option(const std::string& name, int& value, Range<int> range,
                         const std::string& help) {
  app_->add_option(name, value, help)->check(within(range))->capture_default_str();
  return *this;
}

Command& Command::option(const std::string& name, double& value, Range<double> range,
                         const std::string& help) {
  app_->add_option(name, value, help)->check(within(range))->capture_default_str();
  return *this;
}

Command& Command::choice(const std::string& name, std::string& value,
                         const std::vector<std::string>& choices, const std::string& help) {
  app_->add_option(name, value, help)
      ->transform(CLI::IsMember(choices, CLI::ignore_case))
      ->capture_default_str();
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
      ->check(within(Range<Seed>{Random::min(), Random::max()}))
      ->capture_default_str();
  return *this;
}

Command& Command::threads(int& value) {
  return option("--threads", value, {0, 1024}, "Threads to use; 0 is one for each core");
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
    program.parse(argc, argv);
    if (program.chosen_action) return static_cast<int>(program.chosen_action());
    fmt::print(stderr, "{}\nevocard: name one of the commands above\n", program.help());
  } catch (const CLI::Success& request) {
    return program.exit(request);
  } catch (const CLI::ParseError& error) {
    fmt::print(stderr, "evocard: {}\nRun with --help to see what it takes.\n", error.what());
  } catch (const Interrupted& interruption) {
    fmt::print(stderr, "evocard: {}\n", interruption.what());
    return static_cast<int>(Status::interrupted);
  } catch (const std::exception& error) {
    fmt::print(stderr, "evocard: {}\n", error.what());
  }
  return static_cast<int>(Status::bad_input);
}

}  // namespace evocard::cli
