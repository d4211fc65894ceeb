#include "finals.hpp"

#include <algorithm>
#include <map>

#include "evocard/cardplay/comparison.hpp"
#include "evocard/support/executor.hpp"

namespace evocard::cardplay {
namespace {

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

  /// Successive halving, with the same games in every round.
  std::vector<cardsim::Deck> race(std::vector<DeckStyle> styles) {
    constexpr std::size_t starters = 48;
    constexpr std::size_t finalists = 3;
    constexpr long final_games_a_round = 3;
    for (std::size_t size = starters;; size /= 2) {
      std::ranges::sort(styles, std::greater(), [](const DeckStyle& style) {
        return std::pair(style.score.points(), style.deck.cards);
      });
      styles.resize(std::min(size, styles.size()));
      std::vector<cardsim::Deck> decks;
      decks.reserve(styles.size());
      for (const DeckStyle& style : styles) decks.push_back(style.deck);
      if (decks.size() <= finalists) return decks;
      play("Racing", usual_, decks, final_games_a_round * building_.final_games / std::ssize(decks),
           Deals::shared, [&](std::size_t deck, const FieldPair& pair) {
             styles[deck].score.add(pair.points[0], pair.points[1]);
           });
    }
  }

  /// The search has as much say as the pilot, so a deck that only the pilot likes does not win.
  cardsim::Deck choose(const std::vector<cardsim::Deck>& finalists) {
    if (finalists.size() == 1) return finalists.front();
    std::vector<double> merits(finalists.size());
    const auto judge = [&](const FieldGames& games, int count) {
      play("Choosing", games, finalists, count, Deals::shared,
           [&](std::size_t deck, const FieldPair& pair) {
             merits[deck] += (pair.points[0] + pair.points[1]) / static_cast<double>(count);
           });
    };
    judge(usual_, building_.final_games);
    if (building_.search_games > 0) judge(searching_, building_.search_games);
    return finalists[std::ranges::max_element(merits) - merits.begin()];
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
  std::vector<cardsim::Deck> finalists = finals.race(styles);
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
