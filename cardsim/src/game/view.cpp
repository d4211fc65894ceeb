#include "evocard/cardsim/view.hpp"

#include <algorithm>
#include <functional>

#include "game/card_checks.hpp"
#include "rules/board.hpp"
#include "rules/decks.hpp"

namespace evocard::cardsim {
namespace {

bool is_secret_of(Side side, const detail::Attachment& attachment, const detail::Program& program) {
  return attachment.owner == side && program[attachment.id].is(detail::Tag::secret);
}

/// What a hero listens for gives away its secrets, its hand and its deck, so it is derived again
/// with them.
void relisten(detail::State& state, const detail::Program& program, Side side) {
  detail::Player& player = state.players[side];
  derive_deck_listeners(player, program);
  player.hand_listens = true;
  update_listening(state, program, hero_of(side));
  state.board_changed = false;  // No secret is an aura.
}

void hide_history(detail::Piles& piles, const detail::Program& program) {
  using namespace detail;
  for (int index = 0; index < piles.history_size(); ++index) {
    PastCard past = piles.past(index);
    if (past.fate == Fate::opening_hand) past.id = hidden_card;
    if (past.fate == Fate::played && program[past.id].is(Tag::secret))
      past.id = card_id(Placeholder::secret);
    piles.set_past(index, past);
  }
}

/// Sorts the deck, and gives its changes new marks from those of `real`. The old marks would tell
/// of changes that the viewer has not seen.
void show_deck(detail::State& state, const detail::State& real, Side side, auto is_shown) {
  using namespace detail;
  Piles& piles = state.players[side].piles;
  const Piles& real_piles = real.players[side].piles;
  const int size = real_piles.deck_size();
  if (!real_piles.has_marks()) {
    const std::span<CardId> ids = piles.new_deck(size);
    for (int place = 0; place < size; ++place)
      ids[place] = is_shown(real_piles.deck()[place]) ? real_piles.deck()[place] : hidden_card;
    std::ranges::sort(ids, std::greater());
    return;
  }
  InlineVector<HeldCard, max_deck> cards;
  for (int place = 0; place < size; ++place) {
    const HeldCard card = deck_card(real, side, place);
    cards.push_back(is_shown(card.id) ? card : plain(hidden_card));
  }
  std::ranges::sort(cards, std::greater());
  for (int place = 0; place < size; ++place)
    piles.set_in_deck(place, marked(state, cards[place]).value_or(DeckCard{cards[place].id, {}}));
}

void show_decks(detail::State& state, const GameState& game, Side viewer) {
  using namespace detail;
  const State& real = state_of(game);
  state.deck_changes.clear();
  state.offer.marks = {};
  show_deck(state, real, viewer, [](CardId /*card*/) { return true; });
  show_deck(state, real, other(viewer), [&](CardId card) {
    return game.cards()[card].casts_when_drawn && !game.cards()[card].collectible;
  });
  for (int index = 0; state.active == viewer && index < state.offer.cards.size(); ++index) {
    const DeckCard card{real.offer.cards[index], real.offer.marks[index]};
    state.offer.marks[index] = marked(state, unmarked(real, card)).value_or(DeckCard{}).mark;
  }
  state.deck_changes.wipe_spare();
  for (Player& player : state.players) player.piles.wipe_spare();
}

/// The cards that the view shows of that deck go to random places among the guessed ones.
void fill_deck(detail::Piles& piles, std::span<const CardId> guessed, Random& random) {
  detail::DeckCards shown;
  for (int place = 0; place < piles.deck_size() - std::ssize(guessed); ++place)
    shown.push_back(piles.in_deck(place));
  std::ranges::copy(guessed, piles.new_deck(static_cast<int>(guessed.size())).begin());
  for (const detail::DeckCard card : shown)
    piles.insert_in_deck(random.below(piles.deck_size() + 1), card);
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
  hide_history(opponent.piles, program);
  opponent.hand.wipe_spare();
  for (detail::Attachment& attachment : state.attachments) {
    if (is_secret_of(other(viewer), attachment, program))
      attachment.id = card_id(Placeholder::secret);
    if (attachment.id == program.notes.secret_card && attachment.owner != viewer)
      attachment.memory = static_cast<std::uint16_t>(hidden_card);
  }
  state.attachments.wipe_spare();
  if (state.active != viewer) {
    std::ranges::fill(state.offer.cards, card_id(Placeholder::hidden));
    state.offer.taken_from = {};
    state.offer.first_ingredient = CardId::none;
    state.paused.clear();  // It would name a spell that was picked.
    if (program[state.in_play.card.id].is(detail::Tag::secret)) {
      state.in_play = {.card = detail::plain(card_id(Placeholder::secret)),
                       .started = state.in_play.started};
    }
  }
  state.paused.wipe_spare();
  state.offer.cards.wipe_spare();
  show_decks(state, game, viewer);
  relisten(state, program, other(viewer));
}

int View::hidden_hand_size() const { return visible_.player(other(viewer_)).hand().size(); }
int View::hidden_deck_size() const {
  return static_cast<int>(std::ranges::count(visible_.player(other(viewer_)).deck(), hidden_card));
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
  fill_deck(opponent.piles, hidden.deck, random);
  auto secret = hidden.secrets.begin();
  for (detail::Attachment& attachment : state.attachments) {
    if (is_secret_of(other(viewer_), attachment, program) && secret != hidden.secrets.end()) {
      attachment.id = *secret++;
    }
  }
  relisten(state, program, other(viewer_));
  detail::Piles& own = state.players[viewer_].piles;
  detail::DeckCards deck = own.deck_cards();
  random.shuffle(deck);
  own.set_deck(deck);
  return game;
}

}  // namespace evocard::cardsim
