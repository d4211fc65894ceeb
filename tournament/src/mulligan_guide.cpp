#include "mulligan_guide.hpp"

#include <algorithm>
#include <utility>

#include "evocard/agents/paired_mulligan.hpp"
#include "evocard/agents/referee.hpp"

namespace evocard::cardplay {
namespace {

/// What the games of one opening hand say of its cards. A second copy is left out.
struct HandVerdicts {
  struct Verdict {
    cardsim::CardId card;
    float gain;
  };
  InlineVector<Verdict, cardsim::max_hand> verdicts;
};

/// One deal, to be played with the pilot's mulligan and with each card's fate reversed.
class OpeningHand {
 public:
  OpeningHand(const Pilots& pilots, const agents::SeededGame& dealt, cardsim::Side side)
      : pilots_(pilots), dealt_(dealt), side_(side) {}

  [[nodiscard]] HandVerdicts judge() const {
    HandVerdicts found;
    const std::optional<Played> usual = play(0);
    if (!usual) return found;
    const cardsim::Hand hand = dealt_.game.player(side_).hand();
    for (int index = 0; index < hand.size(); ++index) {
      const cardsim::CardId card = hand[index].id();
      if (std::ranges::count(found.verdicts, card, &HandVerdicts::Verdict::card) > 0) continue;
      const std::optional<Played> other = play(1 << index);
      if (!other) continue;
      const float change = other->points - usual->points;
      found.verdicts.push_back({card, (other->replaced >> index & 1) != 0 ? -change : change});
    }
    return found;
  }

 private:
  struct Played {
    int replaced = 0;
    float points = 0;
  };

  [[nodiscard]] std::optional<Played> play(int reversed) const {
    agents::SeededGame seeded = dealt_;
    cardsim::Game& game = seeded.game;
    const std::array players{pilots_.deck(), pilots_.opponents()};
    Played played;
    for (int turn = 0; !game.over();) {
      // Each turn has streams of its own, so that games which differ go on sharing their luck.
      if (std::exchange(turn, game.turn()) != game.turn()) {
        seeded.chance = cardsim::Chance(derive_seed(seeded.seed, turn, 0));
        seeded.streams[game.active()] = Random(derive_seed(seeded.seed, turn, 1));
      }
      try {
        const bool is_own = game.active() == side_;
        cardsim::Move move = seeded.choice_of(*players[is_own ? 0 : 1]);
        if (is_own && move.kind() == cardsim::Move::Kind::mulligan) {
          played.replaced = move.index() ^ reversed;
          Random places(derive_seed(seeded.seed, 0, 0));
          agents::PairedMulligan(game.mover(), places).redeal(played.replaced, game);
          move = cardsim::Move::mulligan(0);
        }
        seeded.play(move);
      } catch (const agents::Forfeit&) {
        return std::nullopt;
      }
    }
    played.points = game.winner() ? (game.winner() == side_ ? 1.0F : 0.0F) : 0.5F;
    return played;
  }

  const Pilots& pilots_;
  const agents::SeededGame& dealt_;
  cardsim::Side side_;
};

}  // namespace

void measure_mulligans(const cardsim::CardPool& cards, const Matchups& matchups,
                       const Pilots& pilots, const cardsim::Deck& deck, const Executor& executor,
                       const std::function<void(long)>& progress, std::span<CardResults> results) {
  const long opponents = std::ssize(matchups.opponents);
  const long hands = matchups.mulligan_games * opponents;
  const auto side_of = [&](long hand) { return static_cast<cardsim::Side>(hand / opponents % 2); };
  const auto judge = [&](long hand) {
    constexpr int stream = -2;  // No opponent has this number.
    const cardsim::Side side = side_of(hand);
    const cardsim::Deck& other = matchups.opponents[hand % opponents];
    const agents::SeededGame dealt(cards, side == 0 ? deck : other, side == 0 ? other : deck,
                                   derive_seed(matchups.conditions.seed, stream, hand),
                                   matchups.conditions.rules);
    return OpeningHand(pilots, dealt, side).judge();
  };
  for (CardResults& card : results) card.keeping_against.resize(opponents);
  constexpr long block = 512;
  for (long hand = 0; hand < hands; progress(hand)) {
    const auto judged = executor.map(std::min(block, hands - hand), [&, hand](std::size_t index) {
      return judge(hand + static_cast<long>(index));
    });
    for (const HandVerdicts& one : judged) {
      for (const auto [id, gain] : one.verdicts) {
        // A card that an effect has put into the deck is not among the results.
        const auto card = std::ranges::find(results, id, &CardResults::card);
        if (card == results.end()) continue;
        card->keeping[side_of(hand)].add(gain, std::nullopt);
        card->keeping_against[hand % opponents][side_of(hand)].add(gain, std::nullopt);
      }
      ++hand;
    }
  }
}

}  // namespace evocard::cardplay
