#include "evocard/agents/protocol.hpp"
#include "evocard/cardsim/notation.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"

namespace evocard::agents {

using namespace cardsim;

namespace {

/// "play 3" of "play 3 #1 >e0".
std::string_view without_aim(std::string_view move) {
  return trim(move.substr(0, move.find_first_of("@#>")));
}

/// How safe a move is to make without knowing what it does.
int blind_appeal(std::string_view move) {
  if (move.find(">f") != std::string_view::npos) return 0;
  if (move == "end") return 1;
  if (move.find('>') == std::string_view::npos) return move == "keep" ? 4 : 3;
  return move.ends_with(">eh") ? 4 : 2;
}

/// The moves that the other engine lists, and how ours correspond to them.
class ListedMoves {
 public:
  ListedMoves(const Game& game, std::span<const std::string> listed)
      : game_(game), listed_(listed) {}

  /// The move as an answer, if it is listed.
  [[nodiscard]] std::optional<std::string> answer_for(Move move) const {
    const std::string plain = move_text(game_, move.placed_at(Move::far_right));
    const auto found = std::ranges::find(listed_, plain, lower_case);
    if (found == listed_.end()) return std::nullopt;
    return move.place() < game_.places(move) - 1 ? move_text(game_, move) : *found;
  }

  /// The same card or attacker, used in a way that only the other engine knows. A card that we
  /// take for its visible stats may need a target there.
  [[nodiscard]] std::optional<std::string> stand_in_for(Move move) const {
    const std::string wanted = move_text(game_, move);
    std::vector<std::string> foreign;
    for (const std::string& text : listed_) {
      if (without_aim(text) == without_aim(wanted) && !parse_move(game_, text))
        foreign.push_back(text);
    }
    if (foreign.empty()) return std::nullopt;
    return std::ranges::max(foreign, {}, blind_appeal);
  }

 private:
  const Game& game_;
  std::span<const std::string> listed_;
};

std::optional<std::string> best_listed(Agent& agent, const View& view, const ListedMoves& listed,
                                       Random& random) {
  const Move chosen = agent.choose(view, random);
  if (auto answer = listed.answer_for(chosen)) return answer;
  if (auto answer = listed.stand_in_for(chosen)) return answer;
  for (const Candidate& candidate : agent.advise(view, random).candidates) {
    if (auto answer = listed.answer_for(candidate.move)) return answer;
  }
  return std::nullopt;
}

}  // namespace

Responder::Responder(AgentMaker maker, const CardPool& cards, Seed seed)
    : maker_(std::move(maker)), cards_(cards), random_(seed) {}

std::string Responder::answer(const Request& request) {
  // The protocol does not announce a new game, but within one the turn never goes back.
  if (!agent_ || request.position.turn < last_turn_) agent_ = maker_();
  last_turn_ = request.position.turn;

  const View view = view_from(request.position, cards_, UnknownCards::use_visible_stats);
  if (request.legal.size() > 1 && !view.visible().over()) {
    const ListedMoves listed(view.visible(), request.legal);
    if (auto answer = best_listed(*agent_, view, listed, random_)) return *answer;
  }
  return std::ranges::max(request.legal, {}, blind_appeal);
}

void Responder::serve(std::istream& requests, std::ostream& answers) {
  constexpr int max_blank_lines = 10'000;
  std::string buffer(max_request_bytes + 1, '\0');
  int blank_lines = 0;
  for (long number = 1; requests.peek() != std::istream::traits_type::eof(); ++number) {
    try {
      if (!requests.getline(buffer.data(), std::ssize(buffer)))
        throw InputError("longer than the limit of {} bytes", max_request_bytes);
      const std::string_view line(buffer.data(), requests.gcount() - (requests.eof() ? 0 : 1));
      blank_lines = trim(line).empty() ? blank_lines + 1 : 0;
      if (blank_lines > max_blank_lines)
        throw InputError("more than {} blank lines in a row", max_blank_lines);
      if (blank_lines == 0) answers << answer(parse_request(line)) << '\n' << std::flush;
    } catch (const InputError& error) {
      throw InputError("line {}: {}", number, error.what());
    }
  }
  if (!agent_) throw InputError("ended without a request");
}

}  // namespace evocard::agents
