#include "evocard/cardplay/tournament.hpp"

#include <tuple>

#include "evocard/agents/referee.hpp"
#include "evocard/support/error.hpp"
#include "tournament/blocks.hpp"
#include "tournament/folder.hpp"
#include "tournament/record_writer.hpp"

namespace evocard::cardplay {
namespace {

/// The decks of the first and the second seat. Any `decks` rounds in a row from the start give each
/// deck each seat once, and `decks` such runs hold every ordered pairing once, the mirrors last.
std::array<int, 2> decks_of_round(long round, int decks, bool mirror) {
  const auto first = static_cast<int>(round % decks);
  const auto distance = static_cast<int>(mirror ? 0 : round / decks % decks + 1);
  return {first, (first + distance) % decks};
}

/// One game of a pair. In leg 0 `a` moves first and in leg 1 `b`; the arrays go by a and b.
struct Leg {
  enum class Ending : std::uint8_t { not_played, interrupted, finished, forfeited };
  Ending ending = Ending::not_played;
  double points = 0;  ///< Of a.
  std::array<ThinkingTime, 2> thinking{};
};
/// With the cause of its forfeit, and its record.
using LegReport = std::tuple<Leg, std::string, std::string>;

void check_playable(const Tournament& tournament) {
  if (tournament.agents.size() < 2 || tournament.agents.size() > max_tournament_agents) {
    throw InputError("a tournament takes 2 to {} agents, not {}", max_tournament_agents,
                     tournament.agents.size());
  }
  if (tournament.decks.empty() || tournament.decks.size() > max_tournament_decks) {
    throw InputError("a tournament takes 1 to {} decks, not {}", max_tournament_decks,
                     tournament.decks.size());
  }
  if (tournament.sprt && tournament.sprt->elo0 >= tournament.sprt->elo1)
    throw InputError("--elo0 must be below --elo1");
  if (tournament.resume && tournament.overwrite)
    throw InputError("give --resume or --overwrite, not both");
  if (tournament.resume && tournament.folder.empty())
    throw InputError("--resume needs the folder, as --out DIR");
}

Standings empty_standings(const Tournament& tournament) {
  const auto agents = static_cast<int>(tournament.agents.size());
  const std::size_t decks = tournament.decks.size();
  Standings standings;
  for (int a = 0; a < (tournament.gauntlet ? 1 : agents); ++a) {
    for (int b = a + 1; b < agents; ++b) standings.pairings.push_back({.a = a, .b = b});
  }
  standings.thinking.resize(agents);
  standings.decks.assign(decks, std::vector<PairedScore>(decks));
  return standings;
}

/// Pairs of games are numbered round by round, a round being one pair for each pairing. They are
/// played in any order and counted in that one.
class Director {
 public:
  Director(const cardsim::CardPool& cards, const Tournament& tournament)
      : cards_(cards), tournament_(tournament), conditions_(tournament.conditions) {
    for (const std::string& name : tournament.agents)
      makers_.push_back(agents::parse_agent(name, cards, conditions_.move_time_limit));
    state_.standings = empty_standings(tournament);
    if (!tournament.folder.empty()) folder_.emplace(cards, tournament, state_);
    if (!tournament.record.empty()) records_.emplace(tournament.record, state_.record_bytes);
  }

  Standings run() {
    const long end = (conditions_.games + 1L) / 2 * pairing_count();
    const long planned = conditions_.games * pairing_count();
    Blocks blocks(conditions_, planned, records_ ? Blocks::Results::large : Blocks::Results::small);
    while (state_.next_pair < end && any_open()) {
      if (folder_ && folder_->interrupted()) {
        throw Interrupted(fmt::format(
            "stopped after {} of {} games, which are saved in {}; to go on, run the same command "
            "with --resume",
            2 * state_.next_pair, planned, tournament_.folder.string()));
      }
      count_block(blocks.play(state_.next_pair, end, 2 * state_.next_pair,
                              [&](long pair, int leg) { return play(fixture_of(pair), leg); }));
      if (folder_) folder_->save(state_);
    }
    return std::move(state_.standings);
  }

 private:
  struct Fixture {
    long pairing;
    long round;
    std::array<int, 2> agents;  ///< a and b.
    std::array<int, 2> decks;   ///< By seat.
    Seed seed;
  };

  [[nodiscard]] long pairing_count() const { return std::ssize(state_.standings.pairings); }
  static bool is_open(const Pairing& pairing) { return pairing.verdict == Sprt::Verdict::open; }
  [[nodiscard]] bool any_open() const {
    return std::ranges::any_of(state_.standings.pairings, is_open);
  }

  [[nodiscard]] Fixture fixture_of(long pair) const {
    const long round = pair / pairing_count();
    const Pairing& pairing = state_.standings.pairings[pair % pairing_count()];
    return {pair % pairing_count(),
            round,
            {pairing.a, pairing.b},
            decks_of_round(round, static_cast<int>(tournament_.decks.size()), tournament_.mirror),
            derive_seed(conditions_.seed, pairing.a, pairing.b, round)};
  }

  [[nodiscard]] LegReport play(const Fixture& fixture, int leg) const {
    if (2 * fixture.round + leg >= conditions_.games ||
        !is_open(state_.standings.pairings[fixture.pairing]))
      return {};
    if (folder_ && folder_->interrupted()) return {Leg{Leg::Ending::interrupted}, "", ""};

    const std::array seated{fixture.agents[leg], fixture.agents[1 - leg]};
    const std::array players{makers_[seated[0]](), makers_[seated[1]]()};
    cardsim::Record record;
    const agents::GameResult result =
        agents::play_game(cards_,
                          {{{*players[0], tournament_.decks[fixture.decks[0]]},
                            {*players[1], tournament_.decks[fixture.decks[1]]}}},
                          {fixture.seed, conditions_.rules, records_ ? &record : nullptr});
    Leg played{result.forfeit ? Leg::Ending::forfeited : Leg::Ending::finished, result.score(leg)};
    for (const cardsim::Side side : {0, 1})
      played.thinking[side ^ leg] = {result.seconds[side], result.turns[side]};

    std::string recorded;
    if (records_ && record.start.turn > 0) {  // Records begin after the mulligan.
      record.agents = {tournament_.agents[seated[0]], tournament_.agents[seated[1]]};
      recorded = records_->encode(record);
    }
    return {played, result.forfeit.value_or(""), std::move(recorded)};
  }

  void count_block(std::span<const LegReport> reports) {
    const auto was_interrupted = [](const LegReport& report) {
      return std::get<Leg>(report).ending == Leg::Ending::interrupted;
    };
    std::string recorded;
    for (; !reports.empty() && any_open(); reports = reports.subspan(2), ++state_.next_pair) {
      if (std::ranges::any_of(reports.first(2), was_interrupted)) {
        // Under mpirun the signal may have reached another rank alone.
        if (!folder_ || !folder_->interrupted()) throw Interrupted("a rank was told to stop");
        break;
      }
      const Fixture fixture = fixture_of(state_.next_pair);
      if (!is_open(state_.standings.pairings[fixture.pairing])) continue;
      count_pair(fixture, reports.first(2));
      for (const auto& [leg, cause, record] : reports.first(2)) recorded += record;
    }
    if (records_) records_->append(recorded);
    state_.record_bytes += recorded.size();
  }

  void count_pair(const Fixture& fixture, std::span<const LegReport> reports) {
    Standings& standings = state_.standings;
    Pairing& pairing = standings.pairings[fixture.pairing];
    std::array<std::optional<double>, 2> of_a;
    std::array<std::optional<double>, 2> of_first_deck;
    for (const int leg : {0, 1}) {
      const auto& [played, cause, record] = reports[leg];
      if (played.ending == Leg::Ending::not_played) continue;
      of_a[leg] = played.points;
      ++(played.points == 1 ? pairing.wins : played.points == 0 ? pairing.losses : pairing.draws);
      for (const int who : {0, 1}) {
        standings.thinking[fixture.agents[who]].seconds += played.thinking[who].seconds;
        standings.thinking[fixture.agents[who]].turns += played.thinking[who].turns;
      }
      if (played.ending == Leg::Ending::finished) {
        of_first_deck[leg] = leg == 0 ? played.points : 1 - played.points;
        continue;
      }
      const int loser = played.points == 0 ? 0 : 1;
      ++pairing.forfeits[loser];
      if (standings.forfeits.size() < max_listed_forfeits) {
        standings.forfeits.push_back({fixture.agents[loser], fixture.agents[1 - loser],
                                      2 * fixture.round + leg + 1, fixture.seed, cause});
      }
    }
    pairing.score.add(of_a[0], of_a[1]);
    standings.decks[fixture.decks[0]][fixture.decks[1]].add(of_first_deck[0], of_first_deck[1]);
    if (tournament_.sprt) pairing.verdict = tournament_.sprt->verdict(pairing.score);
  }

  const cardsim::CardPool& cards_;
  const Tournament& tournament_;
  const Conditions& conditions_;
  std::vector<agents::AgentMaker> makers_;
  TournamentState state_;
  std::optional<TournamentFolder> folder_;
  std::optional<RecordWriter> records_;
};

}  // namespace

Standings play_tournament(const cardsim::CardPool& cards, const Tournament& tournament) {
  check_playable(tournament);
  return Director(cards, tournament).run();
}

}  // namespace evocard::cardplay
