#include "evocard/cardplay/tournament.hpp"

#include <tuple>

#include "blocks.hpp"
#include "evocard/agents/agent_name.hpp"
#include "evocard/agents/referee.hpp"
#include "evocard/cardplay/record_writer.hpp"
#include "evocard/support/cluster.hpp"
#include "evocard/support/error.hpp"
#include "folder.hpp"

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
  std::optional<cardsim::Limit> limit = {};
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
    throw InputError("the sequential test's elo0 must be below its elo1");
}

Standings empty_standings(const Tournament& tournament) {
  const auto agents = static_cast<int>(tournament.agents.size());
  const std::size_t decks = tournament.decks.size();
  Standings standings;
  for (int a = 0; a < (tournament.gauntlet ? 1 : agents); ++a) {
    for (int b = a + 1; b < agents; ++b) standings.pairings.push_back({.a = a, .b = b});
  }
  standings.thinking.resize(agents);
  standings.decks.assign(decks, std::vector<arena::PairedScore>(decks));
  return standings;
}

/// Pairs of games are numbered round by round, a round being one pair for each pairing. They are
/// played in any order and counted in that one.
class Director {
 public:
  Director(const cardsim::CardPool& cards, const Tournament& tournament)
      : cards_(cards), tournament_(tournament), conditions_(tournament.conditions) {
    for (const std::string& name : tournament.agents) {
      makers_.push_back(agents::parse_agent(name, cards, conditions_.move_time_limit));
      recorded_names_.push_back(agents::shareable_name(name));
    }
    state_.standings = empty_standings(tournament);
    if (tournament.folder) {
      load_tournament(cards, tournament, state_);
      check_recorded(tournament.record, state_.recorded);
      interrupts_.emplace();
      tournament.folder->begin(conditions_.games);
    }
    if (!tournament.record.empty()) records_.emplace(tournament.record, state_.recorded);
  }

  Standings run() {
    const long end = (conditions_.games + 1L) / 2 * pairing_count();
    const long planned = conditions_.games * pairing_count();
    Blocks blocks(conditions_, planned, records_ ? Blocks::Results::large : Blocks::Results::small);
    while (state_.next_pair < end && any_open()) {
      const std::vector<LegReport> reports =
          blocks.play(state_.next_pair, end, 2 * state_.next_pair,
                      [&](long pair, int leg) { return play(fixture_of(pair), leg); });
      const std::span<const LegReport> counted = before_any_stop(reports);
      count_block(counted);
      if (counted.size() == reports.size()) continue;
      if (!tournament_.folder) throw Interrupted("an agent's program was told to stop");
      throw tournament_.folder->stopped_after(
          fmt::format("{} of {} games", 2 * state_.next_pair, planned));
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
    LegReport interrupted{Leg{Leg::Ending::interrupted}, "", ""};
    try {
      return interrupts_ && interrupts_->requested() ? interrupted : play_to_the_end(fixture, leg);
    } catch (const Interrupted&) {
      return interrupted;
    }
  }

  [[nodiscard]] LegReport play_to_the_end(const Fixture& fixture, int leg) const {
    const std::array seated{fixture.agents[leg], fixture.agents[1 - leg]};
    const std::array players{makers_[seated[0]](), makers_[seated[1]]()};
    cardsim::Record record;
    const agents::GameResult result =
        agents::play_game(cards_,
                          {{{*players[0], tournament_.decks[fixture.decks[0]]},
                            {*players[1], tournament_.decks[fixture.decks[1]]}}},
                          {fixture.seed, conditions_.rules, records_ ? &record : nullptr});
    Leg played{result.forfeit ? Leg::Ending::forfeited : Leg::Ending::finished, result.score(leg)};
    played.limit = result.limit;
    for (const cardsim::Side side : {0, 1})
      played.thinking[side ^ leg] = {result.seconds[side], result.turns[side]};

    std::string recorded;
    if (records_ && record.start.turn > 0) {  // Records begin after the mulligan.
      record.agents = {recorded_names_[seated[0]], recorded_names_[seated[1]]};
      recorded = encode_record(record, tournament_.record);
    }
    return {played, result.forfeit.value_or(""), std::move(recorded)};
  }

  /// The pairs before the first that a signal cut short. A program may catch the signal and end
  /// by itself, so a forfeit does not count if the tournament is told to stop too.
  [[nodiscard]] std::span<const LegReport> before_any_stop(
      std::span<const LegReport> reports) const {
    const auto first = [&](Leg::Ending ending) {
      const auto ending_of = [](const LegReport& report) { return std::get<Leg>(report).ending; };
      return std::ranges::find(reports, ending, ending_of) - reports.begin();
    };
    const auto is_told_to_stop = [] { return InterruptGuard::is_imminent() ? "yes" : ""; };
    auto end = first(Leg::Ending::interrupted);
    if (interrupts_ && first(Leg::Ending::forfeited) < end &&
        !on_first_rank(is_told_to_stop).empty())
      end = first(Leg::Ending::forfeited);
    return reports.first(end - end % 2);
  }

  void count_block(std::span<const LegReport> reports) {
    TournamentState before = records_ && tournament_.folder ? state_ : TournamentState();
    std::string recorded;
    for (; !reports.empty() && any_open(); reports = reports.subspan(2), ++state_.next_pair) {
      const Fixture fixture = fixture_of(state_.next_pair);
      if (!is_open(state_.standings.pairings[fixture.pairing])) continue;
      count_pair(fixture, reports.first(2));
      for (const auto& [leg, cause, record] : reports.first(2)) recorded += record;
    }
    if (records_ && tournament_.folder) {
      // After a kill, this tells our own uncounted games from those that others have added.
      before.recorded.pending = recorded.size();
      save_tournament(*tournament_.folder, before);
    }
    if (records_) records_->append(recorded);
    if (tournament_.folder) save_tournament(*tournament_.folder, state_);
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
      if (played.limit) {
        ++pairing.limit_draws;
        ++standings.limit_draws[std::string(describe(*played.limit))];
      }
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
  std::vector<std::string> recorded_names_;
  TournamentState state_;
  std::optional<InterruptGuard> interrupts_;  ///< Only if there is a folder to save in.
  std::optional<RecordWriter> records_;
};

}  // namespace

Standings play_tournament(const cardsim::CardPool& cards, const Tournament& tournament) {
  check_playable(tournament);
  return Director(cards, tournament).run();
}

}  // namespace evocard::cardplay
