#include "evocard/cardsim/view.hpp"

#include <algorithm>
#include <functional>

#include "game/card_checks.hpp"
#include "rules/board.hpp"

namespace evocard::cardsim {
namespace {

bool is_secret_of(Side side, const detail::Attachment& attachment, const detail::Program& program) {
  return attachment.owner == side && program[attachment.id].is(detail::Tag::secret);
}

/// What a hero listens for gives away its secrets and its deck, so it is derived again with them.
void relisten(detail::State& state, const detail::Program& program, Side side) {
  detail::Player& player = state.players[side];
  player.deck_listeners = 0;
  for (const CardId card : player.deck) player.deck_listeners |= program[card].deck_listeners;
  update_listening(state, program, hero_of(side));
  state.board_changed = false;  // No secret is an aura.
}

}  // namespace

void SeenCards::note(const GameState& game, Move move) {
  if (move.kind() != Move::Kind::play) return;
  const Card& card = game.mover().hand()[move.index()].card();
  if (!card.secret) add(game.active(), card.index);
}

View::View(const GameState& game, Side viewer, const SeenCards& seen)
    : visible_(game), seen_(seen), viewer_(viewer) {
  if (viewer != 0 && viewer != 1) throw InputError("the viewer must be 0 or 1, not {}", viewer);
  using detail::Placeholder;
  const detail::Program& program = detail::program_of(game.cards());
  detail::State& state = detail::state_of(visible_);
  detail::Player& opponent = state.players[other(viewer)];
  std::ranges::fill(opponent.hand, detail::plain(card_id(Placeholder::hidden)));
  std::ranges::fill(opponent.deck, card_id(Placeholder::hidden));
  opponent.hand.wipe_spare();
  opponent.deck.wipe_spare();
  for (detail::Attachment& attachment : state.attachments) {
    if (is_secret_of(other(viewer), attachment, program))
      attachment.id = card_id(Placeholder::secret);
  }
  state.attachments.wipe_spare();
  if (state.active != viewer) {
    std::ranges::fill(state.offer.cards, card_id(Placeholder::hidden));
    state.offer.taken_from = {};
    state.offer.first_ingredient = CardId::none;
    state.paused.clear();  // It would name a spell that was picked.
    if (program[state.in_play.id].is(detail::Tag::secret)) {
      state.in_play = {.id = card_id(Placeholder::secret), .started = state.in_play.started};
    }
  }
  state.paused.wipe_spare();
  state.offer.cards.wipe_spare();
  relisten(state, program, other(viewer));

  auto& own_deck = state.players[viewer].deck;
  std::ranges::sort(own_deck, std::greater());
  own_deck.wipe_spare();
}

int View::hidden_hand_size() const { return visible_.player(other(viewer_)).hand().size(); }
int View::hidden_deck_size() const {
  return static_cast<int>(visible_.player(other(viewer_)).deck().size());
}
int View::hidden_secret_count() const { return visible_.player(other(viewer_)).secrets().size(); }

Game View::sample(const HiddenCards& hidden, Random& random) const {
  if (std::ssize(hidden.hand) != hidden_hand_size() ||
      std::ssize(hidden.deck) != hidden_deck_size() ||
      std::ssize(hidden.secrets) > hidden_secret_count()) {
    throw InputError(
        "the view hides {} cards in the hand, {} in the deck and {} Secrets, not {}, {} and {}",
        hidden_hand_size(), hidden_deck_size(), hidden_secret_count(), hidden.hand.size(),
        hidden.deck.size(), hidden.secrets.size());
  }
  const CardPool& cards = visible_.cards();
  detail::check_playable(cards, hidden.hand, "the hidden hand");
  detail::check_playable(cards, hidden.deck, "the hidden deck");
  detail::check_playable(cards, hidden.secrets, "the hidden Secrets");
  for (const CardId card : hidden.secrets) {
    if (!cards[card].secret) throw InputError("{} is not a Secret", cards[card].name);
  }
  return Game(sample_unchecked(hidden, random));
}

GameState View::sample_unchecked(const HiddenCards& hidden, Random& random) const {
  GameState game = visible_;
  detail::State& state = detail::state_of(game);
  const detail::Program& program = detail::program_of(game.cards());
  detail::Player& opponent = state.players[other(viewer_)];
  std::ranges::transform(hidden.hand, opponent.hand.begin(), detail::plain);
  std::ranges::copy(hidden.deck, opponent.deck.begin());
  auto secret = hidden.secrets.begin();
  for (detail::Attachment& attachment : state.attachments) {
    if (is_secret_of(other(viewer_), attachment, program) && secret != hidden.secrets.end()) {
      attachment.id = *secret++;
    }
  }
  relisten(state, program, other(viewer_));
  random.shuffle(state.players[viewer_].deck);
  return game;
}

}  // namespace evocard::cardsim
