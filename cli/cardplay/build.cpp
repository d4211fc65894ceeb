#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "cardplay/card_flags.hpp"
#include "cardplay/commands.hpp"
#include "evocard/cardplay/building_report.hpp"
#include "evocard/decks/collection.hpp"
#include "evocard/support/cluster.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/text.hpp"
#include "output.hpp"
#include "run_flags.hpp"

namespace evocard::cli {
namespace {

struct BuildFlags {
  cardplay::DeckBuilding building;
  CardFlags cards;
  RunFlags run;
  std::string hero_class;
  std::string from;
  int swaps = -1;
  std::vector<std::string> keep;
  std::string collection;
  std::vector<std::string> sets;
  std::string surrogate = "on";
  bool json = false;
};

/// A name without a count keeps the copies of the deck to begin with, or else one.
cardplay::CardCounts cards_to_keep(const BuildFlags& flags, const cardsim::CardPool& cards,
                                   const std::optional<cardsim::Deck>& from) {
  cardplay::CardCounts keep;
  for (const std::string& text : flags.keep) {
    const auto [card, copies] = decks::read_counted_card(text, cards);
    const int held = from ? static_cast<int>(std::ranges::count(from->cards, card)) : 0;
    keep[card] = copies ? keep[card] + *copies : std::max(keep[card] + 1, held);
  }
  return keep;
}

decks::Collection owned_cards(const std::string& file, const cardsim::CardPool& cards) {
  decks::Collection collection =
      decks::read_collection(read_text(file, decks::max_collection_bytes), file, cards);
  if (!collection.unknown.empty()) {
    print_warning(
        fmt::format("{}: lines that name no supported card are left out: {}, beginning with '{}'",
                    file, collection.unknown.size(), collection.unknown.front()));
  }
  return collection;
}

std::string set_names() {
  std::vector<std::string_view> names;
  names.reserve(cardsim::card_set_count);
  for (int set = 1; set < cardsim::card_set_count; ++set)
    names.push_back(name_of(static_cast<cardsim::CardSet>(set)));
  return fmt::to_string(fmt::join(names, ", "));
}

cardplay::DeckConstraints constraints_of(BuildFlags& flags) {
  const cardsim::CardPool& cards = flags.cards.cards_in_any_format();
  cardplay::DeckConstraints constraints;
  if (!flags.from.empty()) {
    const std::vector<cardsim::Deck> named = flags.cards.more_decks({&flags.from, 1});
    if (named.size() > 1) throw InputError("--from takes one deck, not {}", named.size());
    constraints.from = named.front();
    constraints.hero_class = named.front().hero_class;
  } else if (flags.hero_class.empty()) {
    throw InputError("give the deck's --class, or a deck to begin with as --from DECK");
  }
  constraints.hero_class = cardsim::parse_class(flags.hero_class).value_or(constraints.hero_class);
  if (flags.swaps >= 0) constraints.swaps = flags.swaps;
  constraints.keep = cards_to_keep(flags, cards, constraints.from);
  if (!flags.collection.empty()) constraints.collection = owned_cards(flags.collection, cards);
  for (const std::string& name : flags.sets) {
    const std::optional<cardsim::CardSet> set = cardsim::parse_set(name);
    if (!set)
      throw InputError("--sets: no set is called '{}'; the sets are {}", excerpt(name),
                       set_names());
    constraints.sets.push_back(*set);
  }
  return constraints;
}

/// Without --format, no card that the user offers may be ruled out by the default.
void count_for_format(const cardplay::DeckConstraints& constraints, CardFlags& flags) {
  for (const auto& [card, copies] : constraints.keep) flags.count_for_format(card);
  if (!constraints.collection && constraints.sets.empty()) return;
  const cardsim::CardPool all = flags.cards_in_any_format().in_format(cardsim::Format::wild);
  for (const cardsim::CardId card : deck_candidates(constraints, all)) flags.count_for_format(card);
}

Status run_build(BuildFlags& flags) {
  cardplay::DeckBuilding& building = flags.building;
  building.constraints = constraints_of(flags);
  count_for_format(building.constraints, flags.cards);
  building.field = flags.cards.decks();
  building.known_decks = flags.cards.known_decks();
  building.surrogate = flags.surrogate == "on";
  const cardsim::CardPool& cards = flags.cards.cards();
  const gp::Options options = flags.run.claim({"deck.txt", "map.csv", "report.html"});
  const cardplay::BuiltDeck built = [&] {
    ProgressBar bar("Finals");
    building.progress = [&](std::string_view stage, long played, long planned) {
      bar.show(played, planned, stage);
    };
    return build_deck(cards, building, with_progress(options, "Evolving decks"));
  }();
  building.progress = {};

  const cardplay::BuildingReport report{cards, building, built};
  on_first_rank([&] {
    write_result(options.folder / "deck.txt", report.list());
    write_result(options.folder / "map.csv", report.map_csv());
    if (write_result(options.folder / "report.html", report.page()))
      fmt::print(stderr, "The report is {}\n", (options.folder / "report.html").string());
    return std::string();
  });
  if (flags.json) {
    print_json(report.json());
  } else {
    fmt::print("{}", report.text());
  }
  return Status::done;
}

}  // namespace

void add_build(Command program) {
  Command command =
      program.add("build", "Evolve a deck, or the best swaps for one, against a field",
                  "evocard build --class rogue --format standard --out runs/rogue");
  auto& flags = command.make_options<BuildFlags>();
  cardplay::DeckBuilding& building = flags.building;
  std::vector<std::string> classes;
  classes.reserve(cardsim::class_count);
  for (int index = 1; index < cardsim::class_count; ++index)
    classes.push_back(lower_case(name_of(static_cast<cardsim::HeroClass>(index))));
  command.choice("--class", flags.hero_class, classes,
                 "The deck's class; by default that of --from");
  flags.cards.add_format_to(
      command, "The deck's format; the default is the first that holds all the cards given");
  flags.cards.add_decks_as("--against", command);
  command.option("--from", flags.from, "A deck to begin with")
      .option("--swaps", flags.swaps, {0, 30}, "The most cards of it to replace; by default any")
      .option("--keep", flags.keep, "Cards that must be in the deck, such as '2x Backstab'")
      .option("--collection", flags.collection, "A list or table of the cards to choose from")
      .option("--sets", flags.sets, "Choose only from these sets, such as basic classic")
      .option("--agent", building.agent, "The agent that plays the decks")
      .option("--opponent", building.opponent_agent, "The agent that plays the field")
      .option("--games", building.games, {2, 1'000'000}, "Games for each deck that is tried")
      .option("--final-games", building.final_games, {2, 100'000'000},
              "Fresh games that score the result; the map and the last race scale with it")
      .option("--search-games", building.search_games, {0, 100'000'000},
              "Games of a small search that confirm the result; nine times as many choose it")
      .choice("--surrogate", flags.surrogate, {"on", "off"},
              "Whether a model chooses the decks that are worth games")
      .json(flags.json);
  flags.cards.add_cards_to(command);
  flags.cards.add_known_decks_to(command);
  flags.run.options.generations = 60;
  flags.run.add_to(command).required();
  command.runs([&flags] { return run_build(flags); });
}

}  // namespace evocard::cli
