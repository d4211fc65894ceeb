#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cardplay/card_flags.hpp"
#include "cardplay/commands.hpp"
#include "cardplay/match_flags.hpp"
#include "evocard/cardplay/matchups_report.hpp"
#include "evocard/cardplay/pilot.hpp"
#include "evocard/support/outputs.hpp"

namespace evocard::cli {
namespace {

constexpr int unset = -1;

struct MatchupsFlags {
  cardplay::Matchups matchups;
  MatchFlags match{{.games = 0}};
  CardFlags cards;
  std::vector<std::string> decks;
  std::string agent;
  std::string opponent;
  int impact_games = unset;
  int fit_games = unset;
  int search_games = unset;
  int mulligan_games = unset;
  bool compare = false;
  std::string html;
  bool json = false;
};

/// Whoever names an agent has chosen the pilots, so then nothing is fitted or checked unasked.
void fill_in_defaults(MatchupsFlags& flags) {
  cardplay::Matchups& matchups = flags.matchups;
  if (flags.decks.empty() && !flags.compare)
    throw InputError("a deck is required: a file, a deck code or a built-in name");
  matchups.decks = flags.cards.more_decks(flags.decks);
  matchups.opponents = flags.cards.decks();
  if (flags.decks.empty()) matchups.decks = matchups.opponents;
  if (!flags.agent.empty()) matchups.agent = flags.agent;
  if (!flags.opponent.empty()) matchups.opponent_agent = flags.opponent;
  matchups.conditions.known_decks = flags.cards.known_decks();
  matchups.keeps_points = flags.compare;

  const bool has_default_pilots = flags.agent.empty() && flags.opponent.empty();
  const bool has_extras = has_default_pilots && !flags.compare;
  const auto or_else = [](int typed, int usual) { return typed != unset ? typed : usual; };
  constexpr int usual_search_games = 290;
  constexpr int compared_games = 1000;
  flags.match.default_to(has_default_pilots && flags.compare ? compared_games
                                                             : matchups.conditions.games);
  const int usual_hands = 10 * std::min(flags.match.games(), 100'000'000);
  matchups.impact_games = or_else(flags.impact_games, flags.compare ? 0 : matchups.impact_games);
  matchups.mulligan_games =
      or_else(flags.mulligan_games, has_extras && flags.match.has_mulligan() ? usual_hands : 0);
  flags.search_games = or_else(flags.search_games, has_extras ? usual_search_games : 0);
  flags.fit_games = or_else(
      flags.fit_games, has_default_pilots ? cardplay::usual_pilot_games(matchups.decks.size()) : 0);
  matchups.conditions.rules.mulligan = flags.match.has_mulligan();
  check_matchups(flags.cards.cards(), matchups);
  if (flags.fit_games > 0 && !cardplay::takes_fitted_policy(matchups.agent) &&
      !cardplay::takes_fitted_policy(matchups.opponent_agent))
    throw InputError("--fit-games needs a tree or mcts agent that names no policy of its own");
}

/// The matchups as they were before the patch.
struct Unpatched {
  cardsim::CardPool cards;
  cardplay::Matchups matchups;
};

/// Nothing if the lists are to be compared. That is so without a patch, and if one of the lists
/// holds a new card.
std::optional<Unpatched> prepare_comparison(MatchupsFlags& flags) {
  cardplay::Matchups& matchups = flags.matchups;
  const bool has_lists = !flags.decks.empty() && matchups.decks.size() > 1;
  if (const std::optional<cardsim::CardPool> cards = flags.cards.unpatched_cards()) {
    try {
      Unpatched before{*cards, in_other_pool(matchups, flags.cards.cards(), *cards)};
      before.matchups.impact_games = before.matchups.mulligan_games = 0;
      check_matchups(before.cards, before.matchups);
      return before;
    } catch (const InputError&) {
      if (!has_lists) throw;
    }
  }
  if (!has_lists) throw InputError("--compare needs two decks, or a patch as --cards FILE");
  for (cardsim::Deck& deck : matchups.decks)
    deck = cardplay::aligned_with(matchups.decks.front(), deck);
  return std::nullopt;
}

/// Runs one stage of the work under the conditions as typed.
void with_bar(const char* label, const MatchFlags& match, cardplay::Matchups& matchups,
              const std::function<void()>& work) {
  ProgressBar bar(label);
  agents::KnownDecks known = std::move(matchups.conditions.known_decks);
  matchups.conditions = match.conditions(bar);
  matchups.conditions.known_decks = std::move(known);
  work();
  matchups.conditions.progress = {};
}

/// One pilot learns with and without a patch and plays both, so that only the patch differs.
void fit_pilots(MatchupsFlags& flags, std::optional<Unpatched>& before) {
  const int games = before ? (flags.fit_games + 1) / 2 : flags.fit_games;
  const auto fit = [&](const cardsim::CardPool& cards, cardplay::Matchups& matchups) {
    with_bar("Fitting", flags.match, matchups,
             [&] { flags.matchups.policy = fit_pilot(cards, matchups, games); });
  };
  if (before) fit(before->cards, before->matchups);
  fit(flags.cards.cards(), flags.matchups);
  if (before) before->matchups.policy = flags.matchups.policy;
}

Status run_matchups(MatchupsFlags& flags) {
  fill_in_defaults(flags);
  const cardsim::CardPool& cards = flags.cards.cards();
  cardplay::Matchups& matchups = flags.matchups;
  std::optional<Unpatched> before = flags.compare ? prepare_comparison(flags) : std::nullopt;
  if (flags.fit_games > 0) fit_pilots(flags, before);
  std::vector<cardplay::DeckResults> results;
  with_bar("Playing", flags.match, matchups, [&] { results = play_matchups(cards, matchups); });
  if (flags.search_games > 0) {
    with_bar("Checking", flags.match, matchups,
             [&] { check_with_search(cards, matchups, flags.search_games, results); });
  }
  cardplay::MatchupsReport report{cards, matchups, results};
  if (before) {
    with_bar("Comparing", flags.match, before->matchups, [&] {
      report.comparison = compare_patch(play_matchups(before->cards, before->matchups), results);
    });
  } else if (flags.compare) {
    report.comparison = compare_lists(results);
  }
  if (!flags.html.empty()) write_result(flags.html, report.page());
  if (flags.json) {
    print_json(report.json());
  } else {
    fmt::print("{}", report.text());
  }
  return Status::done;
}

}  // namespace

void add_matchups(Command program) {
  Command command = program.add(
      "matchups", "Rate decks, their cards and their mulligans, or compare lists and patches",
      "evocard matchups my_deck.txt --games 400 --html my_deck.html");
  auto& flags = command.make_options<MatchupsFlags>();
  command
      .option("deck", flags.decks, "Files, deck codes or built-in names, to play against --decks")
      .flag("--compare", flags.compare,
            "Compare each deck with the first or, given --cards, with itself before that patch; a "
            "patch needs no deck, and then meets all of --decks")
      .option("--agent", flags.agent,
              "The agent that plays the decks on trial; by default tree, fitted to the decks")
      .option("--opponent", flags.opponent,
              "The agent that plays against them; if only one is named, the other is plain tree")
      .option("--impact-games", flags.impact_games, {0, 1'000'000'000},
              "The most of --games to play again without each card; by default all, or 0 with "
              "--compare")
      .option("--mulligan-games", flags.mulligan_games, {0, 1'000'000'000},
              "Opening hands against each opponent for the mulligan guide; by default ten times "
              "--games, or 0 with --compare or if an agent is named")
      .option("--fit-games", flags.fit_games, {0, 1'000'000'000},
              "Games that first fit the policy to the decks; by default 40000 or more, or 0 if an "
              "agent is named")
      .option("--search-games", flags.search_games, {0, 1'000'000'000},
              "Games of a small search that check each deck's score; by default 290, or 0 with "
              "--compare or if an agent is named");
  flags.cards.add_decks_to(command);
  flags.cards.add_cards_to(command);
  flags.cards.add_base_cards_to(command);
  flags.cards.add_known_decks_to(command);
  flags.match
      .add_to(command,
              "Games for each deck against each opponent; by default 200, or 1000 with --compare "
              "if no agent is named")
      .output("--html", flags.html, "Write a page with the matrix and the cards")
      .json(flags.json);
  command.runs([&flags] { return run_matchups(flags); });
}

}  // namespace evocard::cli
