#include <ostream>

#include "conversation.hpp"
#include "embedded/connect6_data.hpp"
#include "evocard/connect6/dialogue.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"
#include "evocard/support/version.hpp"

namespace evocard::connect6 {
namespace {

class Protocol {
 public:
  Protocol(Engine& engine, std::ostream& output) : engine_(engine), output_(output) {}

  void respond(const Request& request) {
    const std::string& command = request.command;
    if (command == "new") {
      game_ = {};
      if (lower_case(request.argument) == "black") reply();
    } else if (command == "black" || command == "white") {
      game_.place(parse_move(request.joined_argument()), command == "black" ? black : white);
    } else if (command == "move") {
      game_.play(parse_move(request.joined_argument()));
      if (game_.is_over()) {
        output_ << "game over: " << game_.ending() << '\n';
      } else {
        reply();
      }
    } else if (command == "depth") {
      limit_depth(request.argument);
    } else {
      respond_to_word(request);
    }
  }

 private:
  void respond_to_word(const Request& request) {
    const auto is = [&](std::string_view command) {
      if (request.command == command) request.require_no_argument();
      return request.command == command;
    };
    if (is("next")) {
      reply();
    } else if (is("name")) {
      output_ << "name evocard " << version() << '\n';
    } else if (is("vcf") || is("unvcf")) {
      engine_.set_threat_search(is("vcf"));
    } else if (is("print")) {
      output_ << game_.diagram();
    } else if (is("help")) {
      output_ << embedded_file(embedded::connect6_data(), "help.txt");
    } else {
      throw InputError("'{}' is not a command; 'help' lists them", excerpt(request.command));
    }
  }

  void limit_depth(std::string_view text) {
    const int depth = parse_number<int>(text).value_or(0);
    if (depth < 1 || depth > deepest_search) {
      throw InputError("'{}' is not a depth from 1 to {}", excerpt(text), deepest_search);
    }
    engine_.limit_depth(depth);
  }

  void reply() {
    const Move move = engine_.play(game_);
    output_ << "move " << to_string(move) << '\n';
  }

  Engine& engine_;
  std::ostream& output_;
  Game game_;
};

}  // namespace

void speak_protocol(Engine& engine, std::istream& input, std::ostream& output) {
  Protocol protocol(engine, output);
  converse(input, output, [&](const Request& request) {
    protocol.respond(request);
    return true;
  });
}

}  // namespace evocard::connect6
