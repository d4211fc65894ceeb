#pragma once

#include <array>
#include <filesystem>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/agents/agent.hpp"
#include "evocard/cardsim/record.hpp"

// A game as a person sees it.
namespace evocard::cardplay::tabletop {

/// Both sides and the viewer's hand, for a terminal.
std::string board_text(const cardsim::View& view);

/// For each side, and each of its minions after a move, the place from the left that the minion
/// had before. One that is new, transformed or taken from the other side has none.
using Origins = std::array<std::vector<std::optional<std::size_t>>, 2>;
Origins follow_minions(const cardsim::Game& before, const cardsim::Game& after);
/// For positions that the rules do not lead between: copies that look the most alike are paired.
Origins guess_origins(const cardsim::Position& before, const cardsim::Position& after);

/// What a move changed, in short sentences that name no card which the listener may not see.
std::vector<std::string> changes_in_words(const cardsim::Position& before, std::string_view move,
                                          const cardsim::Position& after, const Origins& origins,
                                          cardsim::Side listener, const cardsim::CardPool& cards);

struct Sitting {
  /// One is for both sides and two are the person's and the opponent's; from more, the seed picks.
  std::vector<cardsim::Deck> decks;
  std::string opponent = "mcts";
  std::string adviser = "mcts";       ///< The agent that gives hints.
  std::optional<cardsim::Side> seat;  ///< The person's; without it, the seed picks.
  Seed seed = 0;
  cardsim::GameOptions options = {};
  /// If given, it is written before each of the person's decisions, so that Ctrl-C loses nothing.
  std::filesystem::path record_file = {};
};

/// Plays one game, until its end or the end of `typed`. Hints do not change its course.
/// Throws InputError.
cardsim::Record play_person(const cardsim::CardPool& cards, const Sitting& sitting,
                            std::istream& typed, std::ostream& screen);

/// A page that steps through the game. It shows the record's own positions, also where the rules
/// do not give them.
std::string game_page(const cardsim::Record& record, const cardsim::CardPool& cards);

}  // namespace evocard::cardplay::tabletop
