#include "evocard/cardplay/tournament.hpp"

#include <csignal>
#include <fstream>

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/cardplay/tournament_report.hpp"
#include "evocard/cardplay/tournament_state.hpp"
#include "evocard/cardsim/record.hpp"
#include "evocard/decks/built_in.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/run_folder.hpp"

using namespace evocard;
using namespace evocard::cardplay;

namespace {

Tournament small_tournament(std::vector<std::string> agents, int games) {
  Tournament tournament{std::move(agents), decks::built_in(cardsim::CardPool::built_in())};
  tournament.decks.resize(3);
  tournament.conditions = {.games = games, .threads = 1};
  return tournament;
}

Standings standings_of(const Tournament& tournament) {
  return play_tournament(cardsim::CardPool::built_in(), tournament);
}

Standings standings_in(const RunFolder::Request& folder, Tournament tournament) {
  tournament.folder = std::make_shared<RunFolder>(folder);
  return standings_of(tournament);
}

/// Everything but the clock's readings.
std::string timeless(Standings standings) {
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

}  // namespace

TEST_CASE("Games are spread evenly over the pairings of decks, or over the mirrors") {
  Tournament tournament = small_tournament({"greedy", "random"}, 36);
  tournament.mirror = GENERATE(false, true);
  const Standings standings = standings_of(tournament);
  for (int x = 0; x < 3; ++x) {
    for (int y = 0; y < 3; ++y)
      CHECK(standings.decks[x][y].games() == (tournament.mirror ? 12 * (x == y) : 4));
  }
  const Pairing& pairing = standings.pairings.at(0);
  CHECK(pairing.wins + pairing.draws + pairing.losses == 36);
  CHECK(pairing.score.points() == pairing.wins + pairing.draws / 2.0);
  CHECK(pairing.score.estimate().low > 0.6);
}

TEST_CASE("A pair shares its deal and swaps the agents, and its records replay") {
  const testing::Scratch scratch;
  Tournament tournament = small_tournament({"greedy", "random"}, 5);
  tournament.conditions.rules.mulligan = false;
  tournament.record = scratch / GENERATE("games.jsonl", "new/games.jsonl.gz");
  const Pairing pairing = standings_of(tournament).pairings.at(0);
  CHECK(testing::contents(tournament.record).starts_with('{') ==
        (tournament.record.extension() == ".jsonl"));
  const auto games = recorded_games(tournament.record);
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
  tournament.gauntlet = GENERATE(false, true);
  if (tournament.gauntlet) tournament.sprt = Sprt{.elo1 = 100};
  const Standings alone = standings_of(tournament);
  CHECK(alone.pairings.size() == (tournament.gauntlet ? 2 : 3));
  tournament.conditions.threads = 3;
  CHECK(timeless(standings_of(tournament)) == timeless(alone));
  tournament.conditions.seed = 2;
  CHECK(timeless(standings_of(tournament)) != timeless(alone));
}

TEST_CASE("The sequential test ends each pairing by itself, and says why") {
  Tournament tournament = small_tournament({"greedy", "random", "greedy"}, 1'000'000);
  tournament.sprt = Sprt{.elo1 = 50};
  const Standings standings = standings_of(tournament);
  CHECK(standings.pairings.at(0).verdict == Sprt::Verdict::elo1);
  CHECK(standings.pairings.at(1).verdict == Sprt::Verdict::elo0);
  CHECK(standings.pairings.at(2).verdict == Sprt::Verdict::elo0);
  CHECK(standings.pairings.at(0).score.games() < 100);
  CHECK_THAT(tournament_text(tournament, standings), mentions("a lead of 50 Elo rather than 0"));
  tournament.conditions.games = 4;
  CHECK_THAT(tournament_text(tournament, standings_of(tournament)),
             mentions("not settled at the limit of 4 games"));
}

TEST_CASE("After Ctrl-C, a crash or a damaged checkpoint, resuming ends in the same games") {
  const testing::Scratch scratch;
  Tournament tournament = small_tournament({"greedy", "random"}, 60);
  tournament.conditions.rules.turn_limit = 12;
  tournament.record = scratch / "whole.gz";
  const std::string whole = timeless(standings_of(tournament));

  RunFolder::Request folder{scratch / "run"};
  tournament.record = scratch / "pieces.gz";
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
  std::ofstream(tournament.record, std::ios::app) << "half a record";
  std::filesystem::resize_file(folder.path / "checkpoint.json", 100);
  tournament.conditions.progress = {};
  CHECK(standings_in(folder, tournament).pairings.at(0).score.games() == 50);

  tournament.conditions.games = 60;
  CHECK(timeless(standings_in(folder, tournament)) == whole);
  CHECK((testing::contents(tournament.record) == testing::contents(scratch / "whole.gz")));
  std::filesystem::resize_file(tournament.record, 100);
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
}
