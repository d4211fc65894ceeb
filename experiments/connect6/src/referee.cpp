#include "evocard/connect6/referee.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>

#include "evocard/connect6/openings.hpp"
#include "evocard/support/child_process.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/interrupt.hpp"
#include "evocard/support/text.hpp"

namespace evocard::connect6 {
namespace {

/// The user's mistake, and so no engine's forfeit.
struct RefusedSetup : InputError {
  using InputError::InputError;
};

/// An entrant's process. Whatever it does wrong is thrown as InputError.
class RemoteEngine {
 public:
  RemoteEngine(const Entrant& entrant, double timeout_seconds)
      : entrant_(entrant),
        timeout_(std::chrono::ceil<Clock::duration>(Seconds(timeout_seconds))),
        process_(entrant.command) {}
  RemoteEngine(const RemoteEngine&) = delete;
  RemoteEngine& operator=(const RemoteEngine&) = delete;
  ~RemoteEngine() { static_cast<void>(process_.write_line("quit", Clock::now())); }

  /// Sets the engine up and returns its name. Starting is not counted as thinking.
  std::string greet() {
    const std::string name =
        ask(entrant_.setup, "name", "name ", std::max<Clock::duration>(timeout_, least_to_start));
    greeted_ = true;
    cpu_at_start_ = process_.cpu_seconds();
    return excerpt(name);
  }

  /// Sends the whole game, as ConnectMore does, so the engine needs no memory between turns.
  void play(Game& game) {
    std::vector<std::string> lines{"new xxx"};
    Colour colour = black;
    for (const Move move : game.moves()) {
      lines.push_back(fmt::format("{} {}", name_of(colour), to_string(move)));
      colour = other(colour);
    }
    const auto start = Clock::now();
    const std::string reply = ask(lines, "next", "move ", timeout_);
    wall_ += Clock::now() - start;
    ++moves_;
    try {
      game.play(parse_move(reply));
    } catch (const InputError& error) {
      throw InputError("played '{}', but {}", excerpt(reply), error.what());
    }
  }

  void add_usage_to(EntrantRecord& record) const {
    record.moves += moves_;
    record.wall_seconds += wall_.count();
    record.cpu_seconds += std::max(process_.cpu_seconds() - cpu_at_start_, 0.0);
  }

 private:
  using Clock = ChildProcess::Clock;
  using Seconds = std::chrono::duration<double>;
  static constexpr std::chrono::seconds least_to_start{10};

  /// Sends the lines and the question, and returns what follows `prefix` in the first line with it.
  std::string ask(std::vector<std::string> lines, const char* question, std::string_view prefix,
                  Clock::duration time) {
    const auto deadline = Clock::now() + time;
    const auto require = [](ChildProcess::Outcome outcome) {
      if (outcome != ChildProcess::Outcome::ok) throw InputError("{}", describe(outcome));
    };
    const bool is_setup = !greeted_ && !lines.empty();
    lines.emplace_back(question);
    for (const std::string& line : lines) require(process_.write_line(line, deadline));
    while (true) {
      const auto [outcome, text] = process_.read_line(deadline, 64 * kibibyte);
      require(outcome);
      if (text.starts_with(prefix)) return std::string(trim(text.substr(prefix.size())));
      if (is_setup && lower_case(trim(text)).starts_with("error")) {
        throw RefusedSetup("'{}' refused its set-up: {}", excerpt(entrant_.command), excerpt(text));
      }
      if (Clock::now() > deadline) require(ChildProcess::Outcome::timed_out);
    }
  }

  const Entrant& entrant_;
  Clock::duration timeout_;
  ChildProcess process_;
  bool greeted_ = false;
  int moves_ = 0;
  Seconds wall_{};
  double cpu_at_start_ = 0;
};

std::string name_of_entrant(const Entrant& entrant, double timeout_seconds) {
  try {
    return RemoteEngine(entrant, timeout_seconds).greet();
  } catch (const RefusedSetup&) {
    throw;
  } catch (const InputError& error) {
    throw InputError("'{}' is not a Connect6 engine: asked for its name, it {}",
                     excerpt(entrant.command), error.what());
  }
}

GameRecord referee_game(Game game, std::array<RemoteEngine, 2>& engines, Colour of_first) {
  const auto engine_of = [&](Colour colour) -> RemoteEngine& {
    return engines[colour == of_first ? 0 : 1];
  };
  Colour asked = black;
  try {
    for (const Colour colour : {black, white}) engine_of(asked = colour).greet();
    while (!game.is_over() && !game.is_dead_draw()) {
      engine_of(asked = game.board().to_move()).play(game);
    }
  } catch (const RefusedSetup&) {
    throw;
  } catch (const InputError& fault) {
    return {game.moves(), of_first, other(asked), fault.what()};
  }
  return {game.moves(), of_first, game.winner(), ""};
}

}  // namespace

MatchResult referee_match(const std::array<Entrant, 2>& entrants, const MatchOptions& options,
                          const Executor& executor,
                          const std::function<void(const Tally&)>& on_game) {
  MatchResult result;
  for (const int side : {0, 1}) {
    result.entrants[side].name = name_of_entrant(entrants[side], options.timeout_seconds);
  }
  std::vector<Game> openings = standard_openings();
  Random(options.seed).shuffle(openings);
  result.games.resize(options.games);
  std::mutex recording;
  executor.for_each_local(result.games.size(), [&](std::size_t index) {
    const std::size_t pair = index / 2;
    const Game opening =
        pair < openings.size() ? openings[pair] : varied_opening(derive_seed(options.seed, pair));
    std::array<RemoteEngine, 2> engines{RemoteEngine(entrants[0], options.timeout_seconds),
                                        RemoteEngine(entrants[1], options.timeout_seconds)};
    const GameRecord record = referee_game(opening, engines, index % 2 == 0 ? black : white);

    const std::scoped_lock lock(recording);
    result.games[index] = record;
    result.tally.add(record.winner, record.colour);
    if (!record.forfeit.empty()) ++result.entrants[record.winner == record.colour ? 1 : 0].forfeits;
    for (const int side : {0, 1}) engines[side].add_usage_to(result.entrants[side]);
    if (on_game) on_game(result.tally);
  });
  const auto is_by_ending = [](const GameRecord& game) {
    return game.forfeit == describe(ChildProcess::Outcome::closed);
  };
  if (std::ranges::any_of(result.games, is_by_ending) && InterruptGuard::is_imminent())
    throw Interrupted("the match was stopped, and has no result");
  return result;
}

}  // namespace evocard::connect6
