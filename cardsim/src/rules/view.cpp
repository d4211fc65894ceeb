#include "evocard/cardsim/view.hpp"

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
  update_listening(state, program, detail::hero_of(side));
  state.board_changed = false;  // No secret is an aura.
}

}  // namespace

void SeenCards::note(const Game& game, Move move) {
  if (move.kind() != Move::Kind::play) return;
  const CardId card = game.state().players[game.active()].hand[move.index()].id;
  if (!game.cards().program()[card].is(detail::Tag::secret)) add(game.active(), card);
}

View::View(const Game& game, Side viewer, const SeenCards& seen)
    : visible_(game), seen_(seen), viewer_(viewer) {
  using detail::Placeholder;
  const detail::Program& program = game.cards().program();
  detail::State& state = visible_.state_;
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

int View::hidden_hand_size() const { return visible_.state().players[other(viewer_)].hand.size(); }
int View::hidden_deck_size() const { return visible_.state().players[other(viewer_)].deck.size(); }

int View::hidden_secret_count() const {
  return static_cast<int>(
      std::ranges::count_if(visible_.state().attachments, [&](const auto& attachment) {
        return is_secret_of(other(viewer_), attachment, visible_.cards().program());
      }));
}

Game View::sample(const HiddenCards& hidden, Random& random) const {
  Game game = visible_;
  detail::State& state = game.state_;
  const detail::Program& program = game.cards().program();
  detail::Player& opponent = state.players[other(viewer_)];
  assert(std::ssize(hidden.hand) == hidden_hand_size() &&
         std::ssize(hidden.deck) == hidden_deck_size());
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
