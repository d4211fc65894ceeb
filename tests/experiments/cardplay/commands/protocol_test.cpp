#include "evocard/agents/protocol.hpp"

#include <sstream>

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/agents/referee.hpp"
#include "evocard/cardsim/notation.hpp"
#include "evocard/decks/built_in.hpp"
#include "evocard/support/error.hpp"

namespace evocard::agents::protocol_test {
namespace {

using namespace cardsim;
using namespace std::chrono_literals;

const CardPool& pool() { return CardPool::built_in(); }

/// Mages with a Chillwind Yeti each. The mover holds a Wisp and a minion that we do not know.
Position skirmish() {
  Position position{.turn = 9, .offer = {}, .players = {}};
  for (Position::Player& player : position.players) {
    player.hero_class = HeroClass::mage;
    player.hero = {"HERO_08", 0, 30, 30, 0, {}};
    player.power = "CS2_034";
    player.mana = player.crystals = 5;
    player.board = {{"CS2_182", 4, 5, 5, 0, {}}};
  }
  position.players[0].hand = {{"CS2_231", 0, 1, 1, {}}, {"NEW_999", 3, 3, 3, {}}};
  return position;
}

/// Prefers the moves in the order given.
class Opinionated : public Agent {
 public:
  explicit Opinionated(std::vector<std::string> liked) : liked_(std::move(liked)) {}

  Move choose(const View& view, Random& random) override { return advise(view, random).move; }
  Advice advise(const View& view, Random& /*random*/) override {
    std::vector<Candidate> candidates;
    candidates.reserve(liked_.size());
    for (const std::string& text : liked_)
      candidates.push_back({parse_move(view.visible(), text).value_or(Move::end()), {}});
    return {candidates.front().move, candidates, {}};
  }

 private:
  std::vector<std::string> liked_;
};

std::string answer_of(const std::vector<std::string>& liked, std::vector<std::string> legal) {
  Responder responder([&] { return std::make_unique<Opinionated>(liked); }, pool(), 1);
  return responder.answer({skirmish(), std::move(legal)});
}

std::string served(const std::string& input) {
  std::istringstream requests(input);
  std::ostringstream answers;
  Responder(parse_agent("greedy", pool()), pool(), 1).serve(requests, answers);
  return answers.str();
}

View skirmish_view() { return view_from(skirmish(), pool(), UnknownCards::use_visible_stats); }

GameResult game_of(const std::string& command, std::chrono::milliseconds limit = 60s) {
  const auto program = parse_agent("exec:" + command, pool(), limit)();
  const auto opponent = parse_agent("random", pool())();
  const Deck deck = decks::built_in(pool()).front();
  return play_game(pool(), {{{*program, deck}, {*opponent, deck}}}, {});
}

}  // namespace

TEST_CASE("The responder answers only with listed moves, whatever its agent wants") {
  CHECK(answer_of({"play 0 @0"}, {"end", "play 0"}) == "play 0 @0");
  CHECK(answer_of({"play 0 @1"}, {"end", "play 0"}) == "play 0");
  CHECK(answer_of({"attack f0 >eh", "power >e0", "play 0"}, {"end", "play 0", "power >e0"}) ==
        "power >e0");
  CHECK(answer_of({"attack f0 >eh", "end"}, {"attack f0 >e0", "end"}) == "end");
  CHECK(answer_of({"play 1", "end"}, {"end", "play 1 >f0", "play 1 >e0"}) == "play 1 >e0");
  CHECK(answer_of({"play 0"}, {"end", "power >fh"}) == "end");
  CHECK(answer_of({"end"}, {"pick 0", "pick 1"}) == "pick 0");
}

TEST_CASE("The responder keeps its agent until the turn goes back") {
  int made = 0;
  Responder responder([&] { return ++made, parse_agent("random", pool())(); }, pool(), 1);
  Request request{skirmish(), {"end", "play 0"}};
  for (const int turn : {3, 3, 5, 1, 3}) {
    request.position.turn = turn;
    responder.answer(request);
  }
  CHECK(made == 2);
}

TEST_CASE("Every request of a game hides what it must, and gets a legal answer") {
  const std::vector<Deck> lists = decks::built_in(pool());
  const auto player = parse_agent("random", pool())();
  Responder responder(parse_agent(GENERATE("greedy", "tree", "mcts:iterations=4"), pool()), pool(),
                      1);
  const auto ask = [&](const Game& game, Move) {
    const Request request = parse_request(request_line(View(game, game.active())));
    const Position::Player& opponent = request.position.players[other(game.active())];
    const auto is_hidden = [](const std::string& id) { return id == "?"; };
    REQUIRE(std::ranges::all_of(opponent.hand, is_hidden, &Position::HandCard::id));
    REQUIRE(std::ranges::all_of(opponent.deck, is_hidden));
    REQUIRE(std::ranges::all_of(opponent.secrets, is_hidden));
    REQUIRE(std::ranges::is_sorted(request.position.players[game.active()].deck));
    REQUIRE(parse_move(game, responder.answer(request)));
  };
  for (std::size_t deck = 1; deck < lists.size(); deck += 2) {
    play_game(pool(), {{{*player, lists[deck]}, {*player, lists[deck + 1]}}},
              {.seed = deck, .before_move = ask});
  }
}

TEST_CASE("Requests may be saved in any way, and bad ones are refused by line and cause") {
  const std::string good = request_line(skirmish_view());
  CHECK(served("\xEF\xBB\xBF" + good + "\r\n\r\n" + good) == served(good + '\n' + good + '\n'));
  CHECK(std::ranges::count(served(good + '\n' + good), '\n') == 2);
  const std::string head = good.substr(0, good.find("\"legal\""));
  const auto [input, cause] = GENERATE_COPY(table<std::string, std::string>({
      {"", "without a request"},
      {good + "\nhello", "line 2: not JSON"},
      {good.substr(0, 100), "line 1: not JSON"},
      {"[]", "expected an object"},
      {R"({"position": {}, "legal": ["end"]})", "position: turn"},
      {head + R"("legal": []})", "legal: expected a list"},
      {head + R"("legal": ["end", 3]})", "legal[1]"},
      {head + R"("legal": ["end\nend"]})", "legal[0]"},
      {std::string(100, '['), "nested"},
      {std::string(20'000, '\n'), "blank lines"},
      {std::string(max_request_bytes + 1, 'x'), "longer than the limit"},
  }));
  CHECK_THROWS_WITH(served(input), mentions(cause));
}

TEST_CASE("A program that dies, floods or plays an illegal move forfeits") {
  const auto [command, cause] = GENERATE(table<std::string, std::string>({
      {"exit 3", "ended without an answer"},
      {"read -r request; echo keep", "ended without an answer"},
      {"echo 'play 9'", "answered 'play 9', which is not a legal move"},
      {"cat /dev/zero", "too long"},
      {"yes keep", "more than one line"},
  }));
  const GameResult result = game_of(command);
  CHECK(result.winner == 1);
  CHECK_THAT(result.forfeit.value_or(""), mentions(cause));
  CHECK_THROWS_AS(parse_agent("exec: ", pool()), InputError);
}

TEST_CASE("A program that hangs forfeits, and its children end with it") {
  const testing::Scratch scratch;
  CHECK(game_of("sleep 600", 50ms).forfeit == "did not answer in time");
  const std::string lock = scratch / "lock";
  const std::string holder = "exec 9>" + lock + "; flock 9; sleep 600 & echo nonsense; wait";
  CHECK_THAT(game_of(holder).forfeit.value_or(""), mentions("nonsense"));
  CHECK(testing::run_process({"flock", "--wait", "30", lock, "true"}).status == 0);
}

// Hidden because it waits for 15 seconds.
TEST_CASE("Nozdormu's limit is for a program's whole turn", "[.slow]") {
  Position position = skirmish();
  position.players[1].board[0].id = "EX1_560";
  const View view = view_from(position, pool(), UnknownCards::use_visible_stats);
  const auto program =
      parse_agent("exec:while read -r r; do sleep 9; echo end; done", pool(), 60s)();
  Random random(1);
  CHECK(program->choose(view, random) == Move::end());
  CHECK_THROWS_AS(program->choose(view, random), Forfeit);
}

}  // namespace evocard::agents::protocol_test
