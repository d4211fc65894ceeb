#include "fitting/self_play.hpp"

#include <ranges>

#include "fitting/arithmetic.hpp"

namespace evocard::cardplay {

using namespace cardsim;

namespace {

/// The λ of TD(λ), for each move. Below 0.9 the critic's bias costs more than its lower noise
/// gains.
constexpr float trace_decay = 0.94F;

/// A term that overflows would swamp every sum.
constexpr float largest_departure = 1e7F;

/// A silenced minion is no longer the card that it was.
void for_each_card(const GameState& game, Side side, const auto& visit) {
  for (const HeldCardRef held : game.player(side).hand()) visit(agents::Zone::hand, held.id());
  for (const Slot slot : game.characters() - game.silenced()) {
    if (is_hero(slot)) continue;
    visit(side_of(slot) == side ? agents::Zone::my_board : agents::Zone::enemy_board,
          game.character(slot).id());
  }
}

/// Plays games one after another, and adds each to a lesson.
class Student {
 public:
  explicit Student(const SelfPlay& setup)
      : setup_(setup),
        columns_(setup.columns),
        card_count_(setup.games.cards.id_count()),
        column_count_(setup.terms + setup.candidates),
        row_width_(in_whole_lanes(column_count_)),
        explorers_{explorer(), explorer()},
        card_departures_(agents::all_zones.size() * card_count_),
        presence_of_(card_departures_.size()) {
    lesson_.candidates = SeparateSums(setup.candidates);
    lesson_.candidate_products.resize(setup.candidates * in_whole_lanes(setup.basis));
    lesson_.worths = SeparateSums(card_departures_.size());
    lesson_.critic_gradient.resize(Critic::weight_count());
    lesson_.card_use = CardUse(card_count_);
  }

  void play(DeckPair decks, Side side, const Opponent* opponent, Seed seed) {
    plies_.clear();
    ply_ = 0;
    for (Explorer& each : explorers_) each.clear();
    SeenCards played;
    const auto note = [&](const Game& game, Move move) {
      if (game.turn() == 0) return;
      plies_.push_back({setup_.critic.judge(game, played), game.active()});
      played.note(game, move);
      ++ply_;
    };
    const std::unique_ptr<agents::Agent> fixed = opponent != nullptr ? opponent->make() : nullptr;
    const agents::GameResult result = setup_.games.play(
        explorers_[0], fixed ? *fixed : explorers_[1], fixed ? opponent->name : "self", decks, side,
        {.seed = seed, .before_move = note});
    lesson_.count.add(result.limit);
    assess_plies(static_cast<float>(result.score(0)));
    learn_from(explorers_[0], side);
    if (!fixed) learn_from(explorers_[1], other(side));
  }

  Lesson finish() { return std::move(lesson_); }

 private:
  struct Ply {
    Critic::Verdict verdict;
    Side mover;
    float advantage = 0;
  };

  Explorer explorer() {
    return {setup_.policy, *setup_.games.prior, setup_.earlier_use, lesson_.card_use, ply_};
  }

  void assess_plies(float first_players_points) {
    float outlook = first_players_points;
    for (Ply& ply : plies_ | std::views::reverse) {
      const auto for_mover = [&](float chance) { return ply.mover == 0 ? chance : 1 - chance; };
      ply.advantage = for_mover(outlook) - ply.verdict.chance;
      setup_.critic.add_gradient(ply.verdict, for_mover(outlook), lesson_.critic_gradient);
      outlook = trace_decay * outlook + (1 - trace_decay) * for_mover(ply.verdict.chance);
    }
  }

  /// A row for each option, with a column for each term and candidate.
  void evaluate_options(std::span<const GameState> options, Side side) {
    constexpr std::size_t batch = agents::Evaluator::batch_size;
    values_.resize(options.size() * row_width_);
    std::array<float, batch> column{};
    for (std::size_t first = 0; first < options.size(); first += batch) {
      const std::size_t count = std::min(batch, options.size() - first);
      columns_.read(options.subspan(first, count), side);
      for (std::size_t tree = 0; tree < column_count_; ++tree) {
        columns_.evaluate(tree, std::span(column).first(count));
        for (std::size_t row = 0; row < count; ++row)
          values_[(first + row) * row_width_ + tree] = column[row];
      }
    }
  }

  void learn_from(const Explorer& seat, Side side) {
    ++lesson_.seats;
    if (seat.options.empty()) return;
    evaluate_options(seat.options, side);
    for (const ExploredDecision& decision : seat.decisions) {
      const float residual =
          plies_[decision.ply].advantage / static_cast<float>(score_unit) - decision.predicted;
      add_worths(seat, decision, side, residual);
      if (decision.is_forced_trial) continue;
      find_departures(seat, decision);
      add_terms(seat.options[decision.first_option].player(side).hero_class(), residual);
      add_candidates(residual);
      if (setup_.candidates > 0) add_presences(seat.options[decision.first_option], side, residual);
      lesson_.residual_squares += residual * residual;
      ++lesson_.decisions;
    }
  }

  /// The shares add up to zero, so taking differences from the first option changes nothing, but
  /// makes the departure exactly zero for a term that is the same in all.
  void find_departures(const Explorer& seat, const ExploredDecision& decision) {
    departures_.assign(row_width_, 0);
    const float* const first = values_.data() + decision.first_option * row_width_;
    for (std::size_t option = 1; option < decision.options; ++option) {
      const float share = seat.shares[decision.first_option + option];
      const float* const row = first + option * row_width_;
      for (std::size_t at = 0; at < column_count_; ++at)
        departures_[at] += share * (row[at] - first[at]);
    }
    for (float& each : departures_) each = std::clamp(each, -largest_departure, largest_departure);
  }

  void add_terms(HeroClass hero_class, float residual) {
    const std::size_t width = in_whole_lanes(setup_.terms);
    const int index = static_cast<int>(hero_class);
    auto sums = std::ranges::find(lesson_.classes, index, &TermSums::hero_class);
    if (sums == lesson_.classes.end()) {
      sums = lesson_.classes.insert(
          sums, {index, std::vector<float>(setup_.terms * width), std::vector<float>(width)});
    }
    add_scaled(sums->gradient.data(), residual, departures_.data(), width);
    // The products are symmetric, so each row needs only as far as the diagonal.
    for (std::size_t term = 0; term < setup_.terms; ++term) {
      if (departures_[term] == 0) continue;
      add_scaled(&sums->products[term * width], departures_[term], departures_.data(),
                 in_whole_lanes(term + 1));
    }
  }

  void add_candidates(float residual) {
    const std::size_t width = in_whole_lanes(setup_.basis);
    for (std::size_t index = 0; index < setup_.candidates; ++index) {
      const float departure = departures_[setup_.terms + index];
      if (departure == 0) continue;
      lesson_.candidates.squares[index] += departure * departure;
      lesson_.candidates.gradient[index] += departure * residual;
      add_scaled(lesson_.candidate_products.data() + index * width, departure, departures_.data(),
                 width);
    }
  }

  void add_presences(const GameState& game, Side side, float residual) {
    const std::size_t terms = std::min(setup_.terms, PresenceSums::terms);
    PresenceSums added;
    for (std::size_t term = 0; term < terms; ++term) {
      added.squares[term] = departures_[term] * departures_[term];
      added.gradient[term] = departures_[term] * residual;
    }
    for_each_card(game, side, [&](agents::Zone zone, CardId card) {
      PresenceSums*& sums = presence_of_[place_of(zone, card)];
      if (sums == nullptr) sums = &lesson_.presences[{zone, card}];
      add_scaled(sums->squares.data(), 1, added.squares.data(), PresenceSums::terms);
      add_scaled(sums->gradient.data(), 1, added.gradient.data(), PresenceSums::terms);
    });
  }

  [[nodiscard]] std::size_t place_of(agents::Zone zone, CardId card) const {
    return static_cast<std::size_t>(zone) * card_count_ + static_cast<std::size_t>(card);
  }

  /// The departure of a worth is that of the number of its card in its zone.
  void add_worths(const Explorer& seat, const ExploredDecision& decision, Side side,
                  float residual) {
    touched_.clear();
    for (std::size_t index = 0; index < decision.options; ++index) {
      const std::size_t option = decision.first_option + index;
      for_each_card(seat.options[option], side, [&](agents::Zone zone, CardId card) {
        touched_.push_back(place_of(zone, card));
        card_departures_[touched_.back()] += seat.shares[option];
      });
    }
    for (const std::size_t worth : touched_) {
      const float departure = std::exchange(card_departures_[worth], 0);
      if (std::abs(departure) < 1e-4F) continue;
      lesson_.worths.squares[worth] += departure * departure;
      lesson_.worths.gradient[worth] += departure * residual;
    }
  }

  const SelfPlay& setup_;
  agents::Evaluator columns_;
  std::size_t card_count_;
  std::size_t column_count_;
  std::size_t row_width_;
  Lesson lesson_;
  std::size_t ply_ = 0;
  std::array<Explorer, 2> explorers_;
  std::vector<Ply> plies_;
  std::vector<float> values_;
  std::vector<float> departures_;
  std::vector<float> card_departures_;      ///< All zero between decisions.
  std::vector<PresenceSums*> presence_of_;  ///< Into the lesson, by place.
  std::vector<std::size_t> touched_;
};

}  // namespace

Lesson SelfPlay::play(std::span<const Opponent* const> opponents, Random& random) const {
  Student student(*this);
  const DeckPair decks = games.draw_decks(random);
  for (int game = 0; const Opponent* opponent : opponents)
    student.play(decks, game++ % 2, opponent, random());
  return student.finish();
}

}  // namespace evocard::cardplay
