#include <nlohmann/json.hpp>

#include "cards/agents.hpp"
#include "cards/cards.hpp"
#include "cards/games.hpp"
#include "evocard/cardplay/tournament_report.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/outputs.hpp"
#include "parts.hpp"
#include "plumbing/long_call.hpp"

namespace evocard::python {
namespace {

cardplay::Tournament tournament_from(const cardsim::CardPool& cards, const Arguments& arguments) {
  cardplay::Tournament tournament{
      .agents = {},
      .decks = decks_from(arguments.as<std::vector<DeckList>>("decks"), cards),
      .conditions = {.games = arguments.whole("games", 1, 1'000'000'000),
                     .seed = seed_from(arguments["seed"]),
                     .rules = rules_from(arguments),
                     .threads = threads_from(arguments["threads"])},
      .schedule = {.mirror = arguments.flag("mirror"),
                   .gauntlet = arguments.flag("gauntlet"),
                   .own_decks = arguments.flag("own_decks")}};
  const auto names = arguments.as<std::vector<std::string>>("names");
  for (const py::handle agent : arguments["agents"]) {
    tournament.agents.push_back(entrant_from(agent, cards));
    tournament.agents.back().name = names.at(tournament.agents.size() - 1);
  }
  if (arguments.has("sprt")) {
    const Arguments sprt(arguments["sprt"]);
    tournament.schedule.sprt = {sprt.real("elo0", -1000, 1000), sprt.real("elo1", -1000, 1000),
                                sprt.real("alpha", 1e-9, 0.49), sprt.real("beta", 1e-9, 0.49)};
  }
  if (arguments.has("record")) tournament.files.record = arguments.as<std::string>("record");
  return tournament;
}

/// The JSON and the text that the program would print.
std::pair<std::string, std::string> play_from_python(const cardsim::CardPool& cards,
                                                     py::dict values) {
  const Arguments arguments(std::move(values));
  cardplay::Tournament tournament = tournament_from(cards, arguments);
  const auto page = arguments.as<std::optional<std::string>>("html");
  std::list<OutputClaim> claims;
  if (page) claims.emplace_back(*page);
  if (!tournament.files.record.empty()) claims.emplace_back(tournament.files.record);
  Progress progress{arguments["progress"]};
  tournament.conditions.progress = [&](long played, long planned) {
    progress.done = played;
    progress.total = planned;
  };
  return long_call(
      [&] {
        const cardplay::Standings standings = play_tournament(cards, tournament);
        if (page) write_file(*page, tournament_page(tournament, standings));
        const std::string json =
            tournament_json(tournament, standings)
                .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        return std::pair(json, valid_utf8(to_text(standings)));
      },
      &progress);
}

}  // namespace

void define_tournaments(py::module_& module) { module.def("play_tournament", play_from_python); }

}  // namespace evocard::python
