#include "cardplay/card_flags.hpp"

#include <fmt/core.h>

#include "evocard/decks/built_in.hpp"
#include "evocard/decks/load.hpp"
#include "evocard/support/files.hpp"

namespace evocard::cli {
namespace {

cardsim::CardPool compile(std::span<const cardsim::CardFile> files) {
  return files.empty() ? cardsim::CardPool::built_in() : cardsim::CardPool(files);
}

}  // namespace

void CardFlags::add_cards_to(Command& command) {
  command
      .option("--cards", card_files_,
              "A file of cards that add to the built-in ones or replace them; may be repeated")
      .one_at_a_time();
}

void CardFlags::add_base_cards_to(Command& command) {
  command
      .option("--base-cards", base_files_,
              "A file of cards that apply on both sides of --compare; may be repeated")
      .one_at_a_time();
}

void CardFlags::add_decks_as(const std::string& flag, Command& command) {
  command.option(flag, deck_names_,
                 "Built-in names, files, deck codes, random:N or random:A-B; the default is the "
                 "format's built-in decks");
}

void CardFlags::add_decks_to(Command& command) {
  add_decks_as("--decks", command);
  add_format_to(command);
}

void CardFlags::add_format_to(Command& command, const std::string& help) {
  command.choice("--format", format_, {"classic", "standard", "wild"}, help);
}

void CardFlags::add_known_decks_to(Command& command) {
  command.option("--known-decks", known_names_,
                 "The lists from which agents guess the opponent's cards, or none; the default is "
                 "the format's built-in decks");
}

const cardsim::CardPool& CardFlags::cards_in_any_format() {
  if (compiled_) return *compiled_;
  for (const auto* paths : {&base_files_, &card_files_}) {
    for (const std::string& path : *paths)
      texts_.push_back({path, read_text(path, cardsim::max_card_file_bytes)});
  }
  const cardsim::CardPool pool = compile(texts_);
  for (const std::string& warning : pool.warnings()) print_warning(warning);
  const std::optional<cardsim::Format> format = cardsim::parse_format(format_);
  return compiled_.emplace(format ? pool.in_format(*format) : pool);
}

const cardsim::CardPool& CardFlags::cards() {
  if (cards_) return *cards_;
  // A pipe can be read only once, and a warning is wanted only once.
  if (!deck_names_.empty())
    decks_ = decks::load_all(deck_names_, cards_in_any_format(), print_warning);
  std::vector<cardsim::Deck> all = decks_;
  all.insert(all.end(), more_decks_.begin(), more_decks_.end());
  all.push_back(loose_cards_);
  return cards_.emplace(pool_for(all, cards_in_any_format()));
}

std::optional<cardsim::CardPool> CardFlags::unpatched_cards() {
  if (card_files_.empty()) return std::nullopt;
  const cardsim::Format format = cards().format().value_or(cardsim::Format::classic);
  return compile(std::span(texts_).first(base_files_.size())).in_format(format);
}

std::vector<cardsim::Deck> CardFlags::decks() {
  const cardsim::CardPool& pool = cards();
  return decks_.empty() ? decks::built_in(pool) : decks_;
}

std::vector<cardsim::Deck> CardFlags::more_decks(std::span<const std::string> sources) {
  if (!sources.empty())
    more_decks_ = decks::load_all(sources, cards_in_any_format(), print_warning);
  return more_decks_;
}

agents::KnownDecks CardFlags::known_decks() {
  return agents::load_known_decks(known_names_, cards_in_any_format());
}

void CardFlags::refuse_for_a_log() const {
  if (!card_files_.empty() || !format_.empty())
    throw InputError(
        "a log is played with the cards of its build, so it takes no --cards or --format");
}

void print_warning(std::string_view warning) { fmt::print(stderr, "warning: {}\n", warning); }

}  // namespace evocard::cli
