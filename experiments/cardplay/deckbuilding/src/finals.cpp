#include "finals.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "evocard/cardplay/comparison.hpp"
#include "evocard/support/executor.hpp"

namespace evocard::cardplay {
namespace {

/// A deck in a race.
struct Runner {
  cardsim::Deck deck;
  double points = 0;
  double games = 0;

  [[nodiscard]] double score() const { return points / games; }
};

void keep_best(std::vector<Runner>& runners, std::size_t count) {
  std::ranges::sort(runners, std::greater(), [](const Runner& runner) {
    return std::pair(runner.score(), runner.deck.cards);
  });
  runners.resize(std::min(count, runners.size()));
}

/// Each runner's share of a round that costs as much as three decks' full games.
long round_games(long full_games, std::span<const Runner> runners) {
  return 3 * full_games / std::ssize(runners);
}

/// The copies that would have to be swapped.
long cards_apart(const cardsim::Deck& one, const cardsim::Deck& other) {
  const cardsim::Deck aligned = aligned_with(one, other);
  return std::inner_product(one.cards.begin(), one.cards.end(), aligned.cards.begin(), 0L,
                            std::plus(), std::not_equal_to());
}

class Finals {
 public:
  Finals(const DeckBuilding& building, const FieldGames& usual, const FieldGames& searching,
         const gp::Options& options)
      : building_(building),
        usual_(usual),
        searching_(searching),
        executor_(options.threads),
        seed_(options.seed) {}

  /// Each deck has deals of its own, so that their luck does not add up in the QD-score.
  std::vector<DeckStyle> measure_styles(std::span<const cardsim::Deck> elites) {
    constexpr int share_of_final_games = 20;
    const gp::Grid grid({deck_map_axes.begin(), deck_map_axes.end()});
    std::vector<FieldRecord> records(elites.size());
    play("Mapping", usual_, elites, building_.final_games / share_of_final_games, Deals::own,
         [&](std::size_t deck, const FieldPair& pair) { records[deck].add(pair); });
    std::vector<DeckStyle> styles;
    for (std::size_t deck = 0; const FieldRecord& record : records) {
      const double turns = record.mean_turns();
      const double hand_size = record.mean_hand_size();
      styles.push_back(
          {elites[deck++], record.score, turns, hand_size, grid.cell_of({turns, hand_size})});
    }
    return styles;
  }

  /// The best few decks by the pilots, of which no two are nearly the same. Decks that are would
  /// share their blind spots, and leave the search nothing to choose.
  std::vector<cardsim::Deck> shortlist(std::span<const DeckStyle> styles) {
    constexpr std::size_t finalists = 6;
    std::vector<Runner> runners;
    runners.reserve(styles.size());
    for (const DeckStyle& style : styles)
      runners.push_back(
          {style.deck, style.score.points(), static_cast<double>(style.score.games())});
    for (const std::size_t size : {48, 24}) {
      keep_best(runners, size);
      run_round("Racing", usual_, runners, round_games(building_.final_games, runners));
    }
    keep_best(runners, runners.size());

    const int least_difference = std::min((building_.constraints.swaps.value_or(30) + 1) / 2, 3);
    std::vector<cardsim::Deck> decks;
    for (const Runner& runner : runners) {
      const auto is_near = [&](const cardsim::Deck& other) {
        return cards_apart(runner.deck, other) < least_difference;
      };
      if (decks.size() < finalists && std::ranges::none_of(decks, is_near))
        decks.push_back(runner.deck);
    }
    return decks;
  }

  /// Successive halving by the search. The pilots' score is only a prior, since a lead under them
  /// shrinks to about half under the search, and differs from deck to deck by several points.
  cardsim::Deck choose(const std::vector<cardsim::Deck>& finalists) {
    constexpr double prior_games = 80;
    std::vector<Runner> runners;
    runners.reserve(finalists.size());
    for (const cardsim::Deck& deck : finalists) runners.push_back({deck});
    run_round("Choosing", usual_, runners, building_.final_games);
    for (Runner& runner : runners)
      runner = {runner.deck, prior_games * runner.score(), prior_games};
    while (runners.size() > 1) {
      if (building_.search_games > 0)
        run_round("Searching", searching_, runners, round_games(building_.search_games, runners));
      keep_best(runners, (runners.size() + 1) / 2);
    }
    return runners.front().deck;
  }

  DeckVerdict verdict(const cardsim::Deck& deck, const FieldGames& games, int count) {
    std::vector<cardsim::Deck> decks{deck};
    if (building_.constraints.from) decks.push_back(*building_.constraints.from);
    DeckVerdict verdict{.against = std::vector<arena::PairedScore>(games.field.size())};
    std::array<float, 2> own{};
    play("Scoring", games, decks, count, Deals::shared, [&](std::size_t at, const FieldPair& pair) {
      const auto [first, second] = pair.points;
      if (at == 0) {
        own = pair.points;
        verdict.score.add(first, second);
        verdict.against[pair.opponent].add(first, second);
      } else {
        verdict.origin.add(first, second);
        verdict.gain.add(own[0] - first, own[1] - second);
      }
    });
    return verdict;
  }

  [[nodiscard]] std::int64_t games_played() const { return games_played_; }

 private:
  enum class Deals : std::uint8_t { own, shared };
  using Count = std::function<void(std::size_t deck, const FieldPair&)>;

  void run_round(std::string_view stage, const FieldGames& games, std::span<Runner> runners,
                 long count) {
    std::vector<cardsim::Deck> decks;
    decks.reserve(runners.size());
    for (const Runner& runner : runners) decks.push_back(runner.deck);
    play(stage, games, decks, count, Deals::shared, [&](std::size_t at, const FieldPair& pair) {
      runners[at].points += pair.points[0] + pair.points[1];
      runners[at].games += 2;
    });
  }

  /// Each call has seeds that no other has. It counts the first pair of every deck, then the
  /// second.
  void play(std::string_view stage, const FieldGames& games, std::span<const cardsim::Deck> decks,
            long count, Deals deals, const Count& count_pair) {
    constexpr int stream = -1;  // No generation has this number.
    const Seed seed = derive_seed(seed_, stream, ++calls_);
    std::vector<cardsim::Deck> aligned(decks.begin(), decks.end());
    if (deals == Deals::shared) {
      for (cardsim::Deck& deck : aligned) deck = aligned_with(decks.front(), deck);
    }
    const std::size_t total = decks.size() * pairs_for(count);
    constexpr std::size_t block = 512;
    for (std::size_t first = 0; first < total; first += block) {
      const auto pairs = executor_.map(std::min(block, total - first), [&](std::size_t index) {
        const std::size_t deck = (first + index) % decks.size();
        return games.play(aligned[deck], deals == Deals::own ? derive_seed(seed, -1, deck) : seed,
                          static_cast<long>((first + index) / decks.size()));
      });
      for (std::size_t index = first; const FieldPair& pair : pairs)
        count_pair(index++ % decks.size(), pair);
      games_played_ += 2 * std::ssize(pairs);
      if (building_.progress)
        building_.progress(stage, static_cast<long>(2 * (first + pairs.size())),
                           static_cast<long>(2 * total));
    }
  }

  const DeckBuilding& building_;
  const FieldGames& usual_;
  const FieldGames& searching_;
  Executor executor_;
  Seed seed_;
  int calls_ = 0;
  std::int64_t games_played_ = 0;
};

std::vector<DeckStyle> best_by_cell(std::span<const DeckStyle> styles) {
  std::map<std::vector<int>, const DeckStyle*> cells;
  for (const DeckStyle& style : styles) {
    const DeckStyle*& best = cells[style.cell];
    if (best == nullptr || style.score.points() > best->score.points()) best = &style;
  }
  std::vector<DeckStyle> map;
  map.reserve(cells.size());
  for (const auto& [cell, best] : cells) map.push_back(*best);
  return map;
}

}  // namespace

BuiltDeck play_finals(std::span<const cardsim::Deck> elites,
                      const std::optional<cardsim::Deck>& rival, const DeckBuilding& building,
                      const FieldGames& usual, const FieldGames& searching,
                      const gp::Options& options) {
  Finals finals(building, usual, searching, options);
  const std::vector<DeckStyle> styles = finals.measure_styles(elites);
  std::vector<cardsim::Deck> finalists = finals.shortlist(styles);
  if (rival && std::ranges::count(finalists, rival->cards, &cardsim::Deck::cards) == 0)
    finalists.push_back(*rival);

  BuiltDeck built;
  built.map = best_by_cell(styles);
  built.deck = finals.choose(finalists);
  built.verdict = finals.verdict(built.deck, usual, building.final_games);
  if (building.search_games > 0)
    built.with_search = finals.verdict(built.deck, searching, building.search_games);
  built.games_played = finals.games_played();
  return built;
}

}  // namespace evocard::cardplay
