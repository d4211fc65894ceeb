#include "evocard/connect6/referee.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>
#include <tuple>

#include "evocard/arena/match.hpp"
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

  [[nodiscard]] EngineUsage usage() const {
    return {moves_, std::max(process_.cpu_seconds() - cpu_at_start_, 0.0), wall_.count()};
  }

 private:
  using Clock = ChildProcess::Clock;
  using Seconds = std::chrono::duration<double>;
  static constexpr std::chrono::seconds least_to_start{10};

  /// Sends the lines and the question, and returns what follows `prefix` in the first line with it.
  std::string ask(std::vector<std::string> lines, const char* question, std::string_view prefix,
                  Clock::duration time) {
    const auto deadline = Clock::now() + time;
    const auto require = [](ChildProcess::IoStatus status) {
      if (status != ChildProcess::IoStatus::ok) throw InputError("{}", describe(status));
    };
    const bool is_setup = !greeted_ && !lines.empty();
    lines.emplace_back(question);
    for (const std::string& line : lines) require(process_.write_line(line, deadline));
    while (true) {
      const auto [status, text] = process_.read_line(deadline, 64 * kibibyte);
      require(status);
      if (text.starts_with(prefix)) return std::string(trim(text.substr(prefix.size())));
      if (is_setup && lower_case(trim(text)).starts_with("error")) {
        throw RefusedSetup("'{}' refused its set-up: {}", excerpt(entrant_.command), excerpt(text));
      }
      if (Clock::now() > deadline) require(ChildProcess::IoStatus::timed_out);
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

Colour colour_of_first_entrant(const arena::Fixture& fixture) {
  return fixture.leg == 0 ? black : white;
}

/// The moves, the winner, what the loser did if it forfeited, and what each entrant spent.
using RefereedGame =
    std::tuple<std::vector<Move>, std::optional<Colour>, std::string, std::array<EngineUsage, 2>>;

RefereedGame referee_game(Game game, std::array<RemoteEngine, 2>& engines, Colour of_first) {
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
    return {game.moves(), other(asked), fault.what(), {engines[0].usage(), engines[1].usage()}};
  }
  return {game.moves(), game.winner(), "", {engines[0].usage(), engines[1].usage()}};
}

void add_game(const arena::PlayedGame<RefereedGame>& game, MatchResult& result) {
  const auto& [moves, winner, forfeit, usage] = game.details;
  result.games.push_back({moves, colour_of_first_entrant(game.fixture), winner, forfeit});
  for (const int side : {0, 1}) {
    result.usage[side].moves += usage[side].moves;
    result.usage[side].cpu_seconds += usage[side].cpu_seconds;
    result.usage[side].wall_seconds += usage[side].wall_seconds;
  }
}

}  // namespace

MatchResult referee_match(const std::array<Entrant, 2>& entrants, const MatchOptions& options,
                          const Executor& executor,
                          const std::function<void(double points)>& on_game) {
  arena::MatchRunner runner(arena::gauntlet(2), {.games = options.games, .sprt = options.sprt},
                            executor);
  MatchResult result;
  for (const int side : {0, 1})
    result.names[side] = name_of_entrant(entrants[side], options.timeout_seconds);
  std::vector<Game> openings = standard_openings();
  Random(options.seed).shuffle(openings);

  std::mutex reporting;
  const auto play = [&](const arena::Fixture& fixture) {
    const Game opening = fixture.round < std::ssize(openings)
                             ? openings[fixture.round]
                             : varied_opening(derive_seed(options.seed, fixture.round));
    std::array<RemoteEngine, 2> engines{RemoteEngine(entrants[0], options.timeout_seconds),
                                        RemoteEngine(entrants[1], options.timeout_seconds)};
    const Colour colour = colour_of_first_entrant(fixture);
    const RefereedGame game = referee_game(opening, engines, colour);
    arena::GameResult ended{points_of(colour, std::get<std::optional<Colour>>(game))};
    if (!std::get<std::string>(game).empty()) ended.ending = arena::GameResult::Ending::forfeit;
    if (const std::scoped_lock lock(reporting); on_game) on_game(ended.points);
    return std::pair(ended, game);
  };
  while (!runner.finished() && !runner.interrupted()) {
    runner.play_block(play, [&](std::span<const arena::PlayedGame<RefereedGame>> pair) {
      for (const auto& game : pair) add_game(game, result);
    });
  }
  result.pairing = runner.pairings().front();

  const auto is_by_ending = [](const GameRecord& game) {
    return game.forfeit == describe(ChildProcess::IoStatus::closed);
  };
  if (runner.interrupted() ||
      (std::ranges::any_of(result.games, is_by_ending) && InterruptGuard::is_imminent()))
    throw Interrupted("the match was stopped, and has no result");
  return result;
}

}  // namespace evocard::connect6
