#include <ostream>

#include "conversation.hpp"
#include "evocard/connect6/dialogue.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"

namespace evocard::connect6 {
namespace {

constexpr std::string_view instructions =
    "Six in a line win. Type your stones as column then row, such as JJ or KJ IL.\n"
    "You may also type hint, undo, print, help or quit.\n";

class TerminalGame {
 public:
  TerminalGame(Engine& engine, Colour person, std::ostream& output)
      : engine_(engine), person_(person), output_(output) {
    output_ << instructions;
    answer();
  }

  /// False once the game is over.
  bool respond(const Request& request) {
    if (request.command == "help") {
      output_ << instructions;
    } else if (request.command == "print") {
      show();
    } else if (request.command == "hint") {
      Game trial = game_;
      output_ << "Try " << to_string(engine_.play(trial)) << ".\n";
    } else if (request.command == "undo") {
      undo();
    } else {
      game_.play(move_in(request));
      answer();
    }
    return !game_.is_over();
  }

 private:
  static Move move_in(const Request& request) {
    if (request.command == "move") return parse_move(request.joined_argument());
    const std::string line(trim(request.command + ' ' + request.argument));
    return parse_move(Request{"move", line}.joined_argument());
  }

  void undo() {
    const std::span<const Move> moves = game_.moves();
    if (moves.size() < 2) throw InputError("you have no move to take back");
    game_ = Game(moves.first(moves.size() - 2));
    show();
  }

  void answer() {
    if (!game_.is_over() && game_.board().to_move() != person_) {
      output_ << "I play " << to_string(engine_.play(game_)) << ".\n";
    }
    show();
  }

  void show() {
    output_ << game_.diagram();
    if (game_.is_over()) {
      output_ << "The game is over: " << game_.ending() << ".\n";
    } else {
      output_ << fmt::format("Your move as {} ({}), {}:\n", name_of(person_),
                             person_ == black ? 'X' : 'O',
                             game_.moves().empty() ? "one stone" : "two stones");
    }
  }

  Engine& engine_;
  Colour person_;
  std::ostream& output_;
  Game game_;
};

}  // namespace

void play_with_person(Engine& engine, Colour person, std::istream& input, std::ostream& output) {
  TerminalGame game(engine, person, output);
  converse(input, output, [&](const Request& request) { return game.respond(request); });
}

}  // namespace evocard::connect6
