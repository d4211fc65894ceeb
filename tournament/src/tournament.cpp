#include "evocard/cardplay/tournament.hpp"

#include <array>
#include <span>
#include <tuple>

#include "evocard/agents/agent_name.hpp"
#include "evocard/agents/referee.hpp"
#include "evocard/arena/match.hpp"
#include "evocard/arena/ratings.hpp"
#include "evocard/cardplay/record_writer.hpp"
#include "evocard/decks/built_in.hpp"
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

/// What a card game tells beyond its result.
struct GameFacts {
  std::array<ThinkingTime, 2> thinking{};  ///< By seat.
  std::optional<cardsim::Limit> limit = {};

  template <class Archive>
  void serialize(Archive& archive) {
    archive(thinking, limit);
  }
};
/// With the cause of its forfeit, and its record.
using GameDetails = std::tuple<GameFacts, std::string, std::string>;

void check_playable(const Tournament& tournament) {
  if (tournament.agents.size() < 2 || tournament.agents.size() > max_tournament_agents) {
    throw InputError("a tournament takes 2 to {} agents, not {}", max_tournament_agents,
                     tournament.agents.size());
  }
  if (tournament.decks.size() > max_tournament_decks) {
    throw InputError("a tournament takes 1 to {} decks, not {}", max_tournament_decks,
                     tournament.decks.size());
  }
  if (tournament.schedule.own_decks && tournament.decks.size() != tournament.agents.size()) {
    throw InputError("{} agents need {} decks of their own, not {}", tournament.agents.size(),
                     tournament.agents.size(), tournament.decks.size());
  }
  if (tournament.schedule.own_decks && tournament.schedule.mirror)
    throw InputError("agents with decks of their own cannot play mirror games");
  // The match would refuse these too, but only after the folder and the record had been begun.
  if (tournament.conditions.games < 1)
    throw InputError("a tournament takes at least 1 game, not {}", tournament.conditions.games);
  if (tournament.schedule.sprt) tournament.schedule.sprt->validate();
}

TournamentCounts empty_counts(const Tournament& tournament) {
  const auto agents = static_cast<int>(tournament.agents.size());
  const std::size_t decks = tournament.decks.size();
  TournamentCounts counts;
  counts.pairings =
      tournament.schedule.gauntlet ? arena::gauntlet(agents) : arena::round_robin(agents);
  counts.thinking.resize(agents);
  counts.decks.assign(decks, std::vector<arena::PairedScore>(decks));
  return counts;
}

/// Gives arena's runner the card games, and keeps the tournament's files up to date.
class TournamentDirector {
 public:
  TournamentDirector(const cardsim::CardPool& cards, const Tournament& tournament)
      : cards_(cards),
        tournament_(tournament),
        conditions_(tournament.conditions),
        folder_(tournament.files.folder.get()) {
    for (const auto& [name, make] : tournament.agents) {
      makers_.push_back(make ? make
                             : agents::parse_agent(name, cards, conditions_.move_time_limit,
                                                   conditions_.known_decks));
      recorded_names_.push_back(agents::shareable_name(name));
    }
    state_.standings = empty_counts(tournament);
    const std::filesystem::path& record = tournament.files.record;
    if (folder_ != nullptr) {
      load_tournament(cards, tournament, state_, makers_);
      check_recorded(record, state_.recorded);
      interrupts_.emplace();
      folder_->begin(conditions_.games);
    }
    if (!record.empty()) records_.emplace(record, state_.recorded);
  }

  TournamentCounts run() {
    const Executor executor(conditions_.threads);
    arena::MatchRunner runner(
        state_.standings.pairings,
        {conditions_.games, conditions_.seed, tournament_.schedule.sprt, conditions_.progress},
        executor, state_.next_pair);
    if (records_) runner.expect_large_details();
    if (interrupts_) runner.stop_on(*interrupts_);
    while (!runner.finished()) {
      play_and_save_block(runner);
      if (!runner.interrupted()) continue;
      if (folder_ == nullptr) throw Interrupted("an agent's program was told to stop");
      throw folder_->stopped_after(
          fmt::format("{} of {} games", 2 * state_.next_pair, runner.planned_games()));
    }
    return std::move(state_.standings);
  }

 private:
  using PlayedPair = std::span<const arena::PlayedGame<GameDetails>>;

  void play_and_save_block(arena::MatchRunner& runner) {
    const bool saves_records = records_ && folder_ != nullptr;
    TournamentState before = saves_records ? state_ : TournamentState();
    std::string recorded;
    runner.play_block([&](const arena::Fixture& fixture) { return play(fixture); },
                      [&](PlayedPair pair) { count_details(pair, recorded); });
    state_.standings.pairings = runner.pairings();
    state_.next_pair = runner.next_pair();
    if (saves_records) {
      // After a kill, this tells our own uncounted games from those that others have added.
      before.recorded.pending = recorded.size();
      save_tournament(*folder_, before);
    }
    if (records_) records_->append(recorded);
    if (folder_ != nullptr) save_tournament(*folder_, state_);
  }

  [[nodiscard]] std::array<int, 2> decks_of(const arena::Fixture& fixture) const {
    if (tournament_.schedule.own_decks) return fixture.seats();
    return decks_of_round(fixture.round, static_cast<int>(tournament_.decks.size()),
                          tournament_.schedule.mirror);
  }

  [[nodiscard]] std::unique_ptr<agents::Agent> make_agent(int entrant) const {
    std::unique_ptr<agents::Agent> agent = makers_[entrant]();
    if (!agent) throw InputError("the maker of '{}' gave no agent", recorded_names_[entrant]);
    return agent;
  }

  [[nodiscard]] std::pair<arena::GameResult, GameDetails> play(
      const arena::Fixture& fixture) const {
    using Ending = arena::GameResult::Ending;
    const std::array seated = fixture.seats();
    const std::array decks = decks_of(fixture);
    const std::array players{make_agent(seated[0]), make_agent(seated[1])};
    cardsim::Record record;
    const agents::GameResult result = agents::play_game(
        cards_,
        {{{*players[0], tournament_.decks[decks[0]]}, {*players[1], tournament_.decks[decks[1]]}}},
        {fixture.seed, conditions_.rules, records_ ? &record : nullptr});
    GameFacts facts{.limit = result.limit};
    for (const cardsim::Side side : {0, 1})
      facts.thinking[side] = {result.seconds[side], result.turns[side]};

    std::string recorded;
    if (records_ && record.start.turn > 0) {  // Records begin after the mulligan.
      record.agents = {recorded_names_[seated[0]], recorded_names_[seated[1]]};
      recorded = encode_record(record, tournament_.files.record);
    }
    const Ending played_out = result.limit ? Ending::limit : Ending::normal;
    return {{result.score(fixture.leg), result.forfeit ? Ending::forfeit : played_out},
            {facts, result.forfeit.value_or(""), std::move(recorded)}};
  }

  /// All that the runner does not count itself.
  void count_details(PlayedPair pair, std::string& recorded) {
    TournamentCounts& counts = state_.standings;
    std::array<std::optional<double>, 2> of_first_deck;
    for (const auto& [fixture, result, details] : pair) {
      const auto& [facts, cause, record] = details;
      recorded += record;
      if (facts.limit) ++counts.limit_draws[std::string(describe(*facts.limit))];
      for (const int seat : {0, 1}) {
        ThinkingTime& total = counts.thinking[fixture.seats()[seat]];
        total.seconds += facts.thinking[seat].seconds;
        total.turns += facts.thinking[seat].turns;
      }
      if (result.ending != arena::GameResult::Ending::forfeit) {
        // Own decks change seats with their agents, and their pair must stay one sample.
        const bool a_has_it = fixture.leg == 0 || tournament_.schedule.own_decks;
        of_first_deck[fixture.leg] = a_has_it ? result.points : 1 - result.points;
      } else if (counts.forfeits.size() < max_listed_forfeits) {
        const bool by_a = result.points == 0;
        counts.forfeits.push_back({by_a ? fixture.a : fixture.b, by_a ? fixture.b : fixture.a,
                                   fixture.number() + 1, fixture.seed, cause});
      }
    }
    const auto [first, second] = decks_of(pair.front().fixture);
    counts.decks[first][second].add(of_first_deck[0], of_first_deck[1]);
  }

  const cardsim::CardPool& cards_;
  const Tournament& tournament_;
  const Conditions& conditions_;
  RunFolder* folder_;
  std::vector<agents::AgentMaker> makers_;
  std::vector<std::string> recorded_names_;
  TournamentState state_;
  std::optional<InterruptGuard> interrupts_;  ///< Only if there is a folder to save in.
  std::optional<RecordWriter> records_;
};

}  // namespace

Standings play_tournament(const cardsim::CardPool& cards, const Tournament& tournament) {
  check_playable(tournament);
  Tournament with_decks = tournament;
  if (with_decks.decks.empty()) with_decks.decks = decks::built_in(cards);

  const cardsim::CardPool pool = pool_for(with_decks.decks, cards);
  Standings standings{
      TournamentDirector(pool, with_decks).run(), {}, {}, {}, tournament.schedule.sprt};
  for (const Entrant& entrant : tournament.agents) standings.agent_names.push_back(entrant.name);
  for (const cardsim::Deck& deck : with_decks.decks) standings.deck_names.push_back(deck.name);
  standings.own_decks = tournament.schedule.own_decks;
  standings.ratings = arena::elo_ratings(tournament.agents.size(), standings.pairings);
  return standings;
}

Standings play_tournament(const Tournament& tournament) {
  return play_tournament(cardsim::CardPool::built_in(), tournament);
}

}  // namespace evocard::cardplay
