#include "exec_agent.hpp"

#include "evocard/agents/protocol.hpp"
#include "evocard/cardsim/notation.hpp"
#include "evocard/support/child_process.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/outputs.hpp"
#include "evocard/support/text.hpp"
#include "shell_command.hpp"

namespace evocard::agents {
namespace {

class ExecAgent final : public Agent {
 public:
  ExecAgent(const std::string& command, std::chrono::milliseconds move_time_limit)
      : program_(command), move_time_limit_(move_time_limit) {}

  cardsim::Move choose(const cardsim::View& view, Random& /*random*/) override {
    const cardsim::Game& game = view.visible();
    if (std::exchange(turn_, game.turn()) != game.turn()) spent_this_turn_ = {};
    Timer::duration allowed = move_time_limit_;
    if (const auto limit = game.turn_time_limit())
      allowed = std::min(allowed, *limit - spent_this_turn_);

    const std::string request = request_line(view);
    const auto asked = Timer::now();
    const std::string answer = ask(request, asked + allowed);
    spent_this_turn_ += Timer::now() - asked;
    if (const auto move = parse_move(game, answer)) return *move;
    throw Forfeit(fmt::format("answered '{}', which is not a legal move", excerpt(answer)));
  }

 private:
  using Timer = ChildProcess::Clock;
  using Reply = ChildProcess::IoStatus;

  std::string ask(std::string_view request, ChildProcess::Deadline deadline) {
    if (std::exchange(has_answered_, true)) {
      const Reply unasked = program_.read_line(Timer::now(), max_move_bytes).status;
      if (unasked == Reply::ok || unasked == Reply::too_long)
        throw Forfeit("wrote more than one line for a move");
    }
    // A program that has ended may have answered first, so reading says what happened.
    if (program_.write_line(request, deadline) == Reply::timed_out)
      throw Forfeit("did not read its input in time");
    ChildProcess::Line line = program_.read_line(deadline, max_move_bytes);
    if (line.status != Reply::ok) throw Forfeit(std::string(describe(line.status)));
    return std::move(line.text);
  }

  ChildProcess program_;
  std::chrono::milliseconds move_time_limit_;
  bool has_answered_ = false;
  int turn_ = 0;
  Timer::duration spent_this_turn_{};
};

}  // namespace

AgentMaker exec_agent_maker(std::string_view command, std::chrono::milliseconds move_time_limit) {
  if (trim(command).empty())
    throw InputError("the agent exec needs a command, as in 'exec:python3 examples/bot.py'");
  for (const std::filesystem::path& file : files_read_by(command)) note_input(file);
  return [command = std::string(command), move_time_limit] {
    return std::make_unique<ExecAgent>(command, move_time_limit);
  };
}

}  // namespace evocard::agents
