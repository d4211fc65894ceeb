#include "evocard/cardplay/tournament.hpp"

#include <csignal>
#include <fstream>

#include <boost/crc.hpp>
#include <nlohmann/json.hpp>

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/cardplay/tournament_state.hpp"
#include "evocard/cardsim/record.hpp"
#include "evocard/decks/built_in.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/run_folder.hpp"

using namespace evocard;
using namespace evocard::cardplay;

namespace {

Tournament small_tournament(std::vector<Entrant> agents, int games) {
  Tournament tournament{std::move(agents), decks::built_in(cardsim::CardPool::built_in())};
  tournament.decks.resize(3);
  tournament.conditions = {.games = games, .threads = 1};
  return tournament;
}

Standings standings_of(const Tournament& tournament) {
  return play_tournament(cardsim::CardPool::built_in(), tournament);
}

Standings standings_in(const RunFolder::Request& folder, Tournament tournament) {
  tournament.files.folder = std::make_shared<RunFolder>(folder);
  return standings_of(tournament);
}

/// Everything but the clock's readings.
std::string timeless(TournamentCounts standings) {
  for (ThinkingTime& time : standings.thinking) time.seconds = 0;
  return encode_tournament_state({.settings = {}, .standings = std::move(standings)});
}

std::vector<cardsim::Record> recorded_games(const std::filesystem::path& path) {
  std::vector<cardsim::Record> records;
  cardsim::read_records(path, [&](cardsim::Record record) {
    records.push_back(std::move(record));
    return true;
  });
  return records;
}

/// Concedes at its first decision.
struct Quitter : agents::Agent {
  cardsim::Move choose(const cardsim::View& /*view*/, Random& /*random*/) override {
    throw agents::Forfeit("gave up");
  }
};

}  // namespace

TEST_CASE("A tournament takes the caller's own agents, and the built-in decks by default") {
  const auto& cards = cardsim::CardPool::built_in();
  const Standings own = play_tournament({.agents = {{"mine", agents::parse_agent("greedy", cards)},
                                                    "random",
                                                    {"quitter", std::make_unique<Quitter>}},
                                         .conditions = {.games = 18}});
  const Standings named = play_tournament(cards, {.agents = {"greedy", "random"},
                                                  .decks = decks::built_in(cards),
                                                  .conditions = {.games = 18}});
  CHECK(own.pairings.at(0) == named.pairings.at(0));
  CHECK(own.deck_names == named.deck_names);
  CHECK(own.score(2, 0) == arena::PairedScore{.pairs = {9}});
  CHECK(own.ratings.at(0).value > own.ratings.at(1).value);
  CHECK(own.ratings.at(1).value > own.ratings.at(2).value);
  CHECK_THAT(to_text(own),
             mentions("18       0      0  mine against quitter\n") && mentions("quitter gave up"));

  CHECK_THROWS_WITH(play_tournament({{"greedy", {"nobody", [] { return nullptr; }}}}),
                    mentions("the maker of 'nobody' gave no agent"));
  CHECK_THROWS_WITH(play_tournament({.agents = {"greedy", "random"}, .conditions = {.games = 0}}),
                    mentions("at least 1 game"));
}

TEST_CASE("A tournament of the caller's own agents resumes, but not with a built-in namesake") {
  const testing::Scratch scratch;
  const agents::AgentMaker maker = agents::parse_agent("random", cardsim::CardPool::built_in());
  Tournament tournament = small_tournament({{"greedy", maker}, {"my agent", maker}}, 4);
  standings_in({scratch / "run"}, tournament);
  RunFolder::Request folder{scratch / "run"};
  folder.resume = true;
  tournament.conditions.games = 8;
  CHECK(timeless(standings_in(folder, tournament)) == timeless(standings_of(tournament)));
  tournament.agents[0] = "greedy";
  CHECK_THROWS_WITH(standings_in(folder, tournament),
                    mentions("agent 1 was greedy (not built in)"));
}

TEST_CASE("Games are spread evenly over the pairings of decks, or over the mirrors") {
  Tournament tournament = small_tournament({"greedy", "random"}, 36);
  tournament.schedule.mirror = GENERATE(false, true);
  const Standings standings = standings_of(tournament);
  for (int x = 0; x < 3; ++x) {
    for (int y = 0; y < 3; ++y)
      CHECK(standings.decks[x][y].games() == (tournament.schedule.mirror ? 12 * (x == y) : 4));
  }
  const arena::Pairing& pairing = standings.pairings.at(0);
  CHECK(pairing.wins + pairing.draws + pairing.losses == 36);
  CHECK(pairing.score.points() == pairing.wins + pairing.draws / 2.0);
  CHECK(pairing.score.estimate().low > 0.6);
}

TEST_CASE("A pair shares its deal and swaps the agents, and its records replay") {
  const testing::Scratch scratch;
  Tournament tournament = small_tournament({"greedy", "random"}, 5);
  tournament.conditions.rules.mulligan = false;
  tournament.files.record = scratch / GENERATE("games.jsonl", "new/games.jsonl.gz");
  const arena::Pairing pairing = standings_of(tournament).pairings.at(0);
  CHECK(testing::contents(tournament.files.record).starts_with('{') ==
        (tournament.files.record.extension() == ".jsonl"));
  const auto games = recorded_games(tournament.files.record);
  REQUIRE(games.size() == 5);
  CHECK(games[0].start == games[1].start);
  CHECK(games[0].start != games[2].start);
  long wins = 0;
  for (int game = 0; game < 5; ++game) {
    CHECK(games[game].agents[game % 2] == "greedy");
    CHECK(!replay(games[game], cardsim::CardPool::built_in()).mismatch);
    wins += games[game].winner == game % 2;
  }
  CHECK(pairing.wins == wins);
}

TEST_CASE("An agent named twice splits every pair, and the turn limit makes draws") {
  Tournament tournament = small_tournament({"greedy", "greedy"}, 20);
  CHECK(standings_of(tournament).pairings.at(0).score == arena::PairedScore{.pairs = {0, 0, 10}});
  tournament.conditions.rules.turn_limit = 3;
  CHECK(standings_of(tournament).pairings.at(0).draws == 20);
}

TEST_CASE("A tournament gives one result at any number of threads, and another for a new seed") {
  Tournament tournament = small_tournament({"greedy", "thesis", "random"}, 61);
  tournament.schedule.gauntlet = GENERATE(false, true);
  if (tournament.schedule.gauntlet) tournament.schedule.sprt = arena::Sprt{.elo1 = 100};
  const Standings alone = standings_of(tournament);
  CHECK(alone.pairings.size() == (tournament.schedule.gauntlet ? 2 : 3));
  tournament.conditions.threads = 3;
  CHECK(timeless(standings_of(tournament)) == timeless(alone));
  tournament.conditions.seed = 2;
  CHECK(timeless(standings_of(tournament)) != timeless(alone));
}

TEST_CASE("The sequential test ends each pairing by itself, and says why") {
  Tournament tournament = small_tournament({"greedy", "random", "greedy"}, 1'000'000);
  tournament.schedule.sprt = arena::Sprt{.elo1 = 50};
  const Standings standings = standings_of(tournament);
  CHECK(standings.pairings.at(0).verdict == arena::Sprt::Verdict::elo1);
  CHECK(standings.pairings.at(1).verdict == arena::Sprt::Verdict::elo0);
  CHECK(standings.pairings.at(2).verdict == arena::Sprt::Verdict::elo0);
  CHECK(standings.pairings.at(0).score.games() < 100);
  CHECK_THAT(to_text(standings), mentions("a lead of 50 Elo rather than 0"));
  tournament.conditions.games = 4;
  CHECK_THAT(to_text(standings_of(tournament)), mentions("not settled at the limit of 4 games"));
}

TEST_CASE("After Ctrl-C, a crash or a damaged checkpoint, resuming ends in the same games") {
  const testing::Scratch scratch;
  Tournament tournament = small_tournament({"greedy", "random"}, 60);
  tournament.conditions.rules.turn_limit = 12;
  tournament.files.record = scratch / "whole.gz";
  const std::string whole = timeless(standings_of(tournament));

  RunFolder::Request folder{scratch / "run"};
  tournament.files.record = scratch / "pieces.gz";
  folder.resume = true;
  tournament.conditions.games = 50;
  tournament.conditions.progress = [](long played, long) {
    if (played == 21) std::raise(SIGINT);
  };
  CHECK_THROWS_WITH(standings_in(folder, tournament), mentions("stopped after 20 of 50 games"));
  tournament.conditions.progress = [](long played, long) {
    if (played == 45) throw std::runtime_error("crash");
  };
  CHECK_THROWS_WITH(standings_in(folder, tournament), "crash");
  std::ofstream(tournament.files.record, std::ios::app) << "half a record";
  std::filesystem::resize_file(folder.path / "checkpoint.json", 100);
  tournament.conditions.progress = {};
  CHECK(standings_in(folder, tournament).pairings.at(0).score.games() == 50);

  tournament.conditions.games = 60;
  CHECK(timeless(standings_in(folder, tournament)) == whole);
  CHECK((testing::contents(tournament.files.record) == testing::contents(scratch / "whole.gz")));
  std::filesystem::resize_file(tournament.files.record, 100);
  CHECK_THROWS_WITH(standings_in(folder, tournament), mentions("no longer all there"));
}

TEST_CASE("A folder is not overwritten unasked, nor resumed with other settings") {
  const testing::Scratch scratch;
  Tournament tournament = small_tournament({"greedy", "random"}, 4);
  RunFolder::Request folder{scratch / "run"};
  standings_in(folder, tournament);
  CHECK_THAT(testing::contents(scratch / "run/settings.json"), mentions(R"("seed": "1")"));
  CHECK_THROWS_WITH(standings_in(folder, tournament), mentions("already holds a run"));
  folder.resume = true;
  tournament.conditions.games = 2;
  CHECK_THROWS_WITH(standings_in(folder, tournament), mentions("already has 4 games"));
  tournament.agents[1] = "thesis";
  tournament.decks[2].cards.back() = tournament.decks[0].cards[0];
  CHECK_THROWS_WITH(
      standings_in(folder, tournament),
      mentions("agent 2 was random, and is now thesis") && mentions("deck 3 was ..."));
  folder.resume = false;
  folder.overwrite = true;
  CHECK(standings_in(folder, tournament).pairings.at(0).score.games() == 2);
}

TEST_CASE("A tournament's checkpoint of each version opens, and a changed one does not") {
  const std::string version = GENERATE("1", "2");
  const std::string file = testing::contents(testing::source_file(
      "tests/experiments/cardplay/data/tournament-checkpoint-v" + version + ".json"));
  const TournamentState state = decode_tournament_state(file);
  CHECK(state.settings.at("agent 2") == "exec:false");
  CHECK(state.next_pair == 2);
  CHECK(state.standings.pairings.at(0).score == arena::PairedScore{.pairs = {0, 0, 0, 0, 2}});
  CHECK(state.standings.forfeits.at(3).cause == "ended without an answer");

  const auto changed = [&](const std::string& from, const std::string& to) {
    return decode_tournament_state(std::string(file).replace(file.find(from), from.size(), to));
  };
  CHECK_THROWS_WITH(changed(R"("wins":4)", R"("wins":5)"), mentions("checksum"));
  CHECK_THROWS_WITH(changed(R"("version":)" + version, R"("version":3)"),
                    mentions("up to version 2"));
  CHECK_THROWS_AS(decode_tournament_state(file.substr(0, 200)), InputError);
  CHECK_THROWS_WITH(decode_tournament_state("[1]"), mentions("not the checkpoint"));

  nlohmann::json forged = nlohmann::json::parse(file);
  forged["state"]["next_pair"] = 1e30;
  const std::string text = forged["state"].dump();
  boost::crc_32_type crc;
  crc.process_bytes(text.data(), text.size());
  forged["crc32"] = crc.checksum();
  CHECK_THROWS_WITH(decode_tournament_state(forged.dump()),
                    mentions("1e+30 is not a whole number"));
}

TEST_CASE("With decks of their own, agents keep them in both seats") {
  Tournament tournament = small_tournament({"greedy", "greedy", "greedy"}, 20);
  const auto& cards = cardsim::CardPool::built_in();
  tournament.decks[1] = {"Coins", cardsim::HeroClass::priest, std::vector(30, cards.coin())};
  tournament.schedule.own_decks = true;
  const Standings standings = standings_of(tournament);
  CHECK(standings.score(0, 1).points() == 20);
  CHECK(standings.score(1, 2).points() == 0);
  CHECK(standings.deck_score(2, 0) == standings.score(2, 0));
  CHECK(standings.deck_score(1, 0) == standings.score(1, 0));
  CHECK_THAT(to_text(standings),
             mentions("greedy with AggroPirateWarrior against greedy with Coins"));

  tournament.schedule.mirror = true;
  CHECK_THROWS_WITH(standings_of(tournament), mentions("cannot play mirror games"));
  tournament.decks.pop_back();
  CHECK_THROWS_WITH(standings_of(tournament),
                    mentions("3 agents need 3 decks of their own, not 2"));
}
