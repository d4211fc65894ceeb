#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "embedded/cardplay_pages.hpp"
#include "evocard/cardplay/detail/table.hpp"
#include "evocard/cardsim/notation.hpp"
#include "evocard/report/detail/page.hpp"
#include "evocard/support/detail/text.hpp"

namespace evocard::cardplay::tabletop {

using namespace cardsim;

namespace {

using PageJson = nlohmann::ordered_json;

/// Adds to `known` what is printed on each card that the position shows.
void note_cards(const Position& position, const CardPool& cards, PageJson& known) {
  const auto note = [&](const std::string& id) {
    const std::optional<CardId> found = cards.find_id(id);
    if (!found || known.contains(id)) return;
    const Card& card = cards[*found];
    known[id] = {{"name", card.name},          {"text", cards.description(*found)},
                 {"cost", card.cost},          {"attack", card.attack},
                 {"health", card.health},      {"weapon", card.type == CardType::weapon},
                 {"legendary", card.legendary}};
  };
  std::ranges::for_each(position.offer, note);
  for (const Position::Player& player : position.players) {
    note(player.hero.id);
    note(player.power);
    if (player.weapon) note(player.weapon->id);
    std::ranges::for_each(player.secrets, note);
    std::ranges::for_each(player.board, note, &Position::Character::id);
    for (const Position::HandCard& held : player.hand) {
      note(held.id);
      std::ranges::for_each(held.mix, note);
    }
  }
}

/// For a move that the replay did not reach.
std::string words_from_position(const Position& position, const std::string& text,
                                const CardPool& cards) {
  const Game game = game_from(position, cards, UnknownCards::use_visible_stats);
  const std::optional<Move> move = parse_move(game, text);
  return move ? move_in_words(game, *move) : text;
}

}  // namespace

std::string game_page(const Record& record, const CardPool& cards) {
  std::vector<std::string> words;
  const Replay replayed = replay(record, cards, [&](const Game& game, Move move) {
    words.push_back(move_in_words(game, move));
  });

  PageJson known = PageJson::object();
  PageJson positions = PageJson::array();
  PageJson moves = PageJson::array();
  const auto add_position = [&](const Position& position) {
    note_cards(position, cards, known);
    positions.push_back(cardsim::to_json(position));
  };
  add_position(record.start);
  const Position* before = &record.start;
  for (const Record::Step& step : record.steps) {
    if (words.size() == moves.size())
      words.push_back(words_from_position(*before, step.move, cards));
    moves.push_back(
        {{"text", step.move},
         {"words", words[moves.size()]},
         {"changes", changes_in_words(*before, step.move, step.after, before->active, cards)}});
    add_position(step.after);
    before = &step.after;
  }

  PageJson data{{"decks", record.decks}, {"agents", record.agents}, {"cut", record.cut},
                {"cards", known},        {"positions", positions},  {"moves", moves}};
  if (record.winner) data["winner"] = *record.winner;
  if (const auto& mismatch = replayed.mismatch) {
    data["mismatch"] = {{"step", mismatch->step},
                        {"field", mismatch->field},
                        {"expected", mismatch->expected},
                        {"actual", mismatch->actual}};
  }
  const auto file = [](std::string_view name) {
    return embedded_file(embedded::cardplay_pages(), name);
  };
  const auto deck = [&](Side side) {
    return record.decks[side].empty() ? fmt::format("Player {}", side)
                                      : excerpt(record.decks[side]);
  };
  return report::render_page({.title = fmt::format("{} against {}", deck(0), deck(1)),
                              .markup = file("game.html"),
                              .script = file("game.js"),
                              .style = file("game.css")},
                             data);
}

}  // namespace evocard::cardplay::tabletop
