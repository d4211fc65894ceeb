#include "evocard/decks/load.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "evocard/decks/built_in.hpp"
#include "evocard/decks/parsed_deck.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/random.hpp"
#include "evocard/support/text.hpp"

namespace evocard::decks {
namespace {

using cardsim::CardPool;
using cardsim::Deck;

std::vector<Deck> random_decks(std::string_view source, const CardPool& cards) {
  constexpr std::uint64_t most = 10'000;
  const std::vector<std::string_view> parts = split(source, ':');
  const auto format =
      parts.size() == 2 ? cardsim::Format::classic : cardsim::parse_format(trim(parts[1]));
  const std::vector<std::string_view> ends = split(parts.back(), '-');
  const auto first = parse_number<std::uint64_t>(trim(ends.front()));
  const auto last = parse_number<std::uint64_t>(trim(ends.back()));
  if (parts.size() > 3 || !format || ends.size() > 2 || !first || !last || *last < *first ||
      *last - *first >= most) {
    throw InputError("'{}': write random:7, random:wild:7, or random:1-20 for up to {} decks",
                     excerpt(source), most);
  }
  std::vector<Deck> decks;
  for (std::uint64_t offset = 0; offset <= *last - *first; ++offset)
    decks.push_back(random_deck(*first + offset, cards, *format));
  return decks;
}

std::vector<Deck> decks_called(std::string_view name, const CardPool& cards) {
  const std::string wanted = lower_case(trim(name));
  if (wanted.starts_with("random:")) return random_decks(name, cards);
  std::vector<Deck> decks = built_in(cards, cardsim::Format::wild);
  std::erase_if(decks, [&](const Deck& deck) { return lower_case(deck.name) != wanted; });
  return decks;
}

/// The built-in or random decks that `source` names, if any.
std::vector<Deck> named_decks(std::string_view source, const CardPool& cards) {
  constexpr std::string_view prefix = "built-in:";
  if (lower_case(source).starts_with(prefix)) {
    const std::string_view name = source.substr(prefix.size());
    const std::optional<cardsim::Format> format = cardsim::parse_format(trim(name));
    return format ? built_in(cards, *format) : decks_called(name, cards);
  }
  std::vector<Deck> decks = decks_called(source, cards);
  std::error_code ignored;
  if (!decks.empty() && std::filesystem::is_regular_file(source, ignored)) {
    throw InputError(
        "'{0}' has two meanings: write ./{0} for the file, or {1}{0} for the built-in deck", source,
        prefix);
  }
  return decks;
}

const Deck& the_only(const std::vector<Deck>& decks, std::string_view source) {
  if (decks.size() > 1)
    throw InputError("'{}' is {} decks, where one is needed", excerpt(source), decks.size());
  return decks.front();
}

/// "Mage-3f2a": codes all start alike, so a part of one would make a poor name.
std::string name_from_cards(const ParsedDeck& parsed) {
  std::uint64_t hash = 0;
  for (const Entry& entry : parsed.entries) hash = derive_seed(hash, entry.dbf_id, entry.copies);
  return fmt::format("{}-{:04x}", parsed.hero_class ? class_name(*parsed.hero_class) : "Deck",
                     hash & 0xFFFF);
}

InputError unknown_source(std::string_view source, const CardPool& cards) {
  std::vector<std::string> names;
  for (const Deck& deck : built_in(cards, cardsim::Format::wild)) names.push_back(deck.name);
  const std::string hint = did_you_mean(source, names);
  return InputError("{}: no such file, and neither a deck code nor a built-in deck{}", source,
                    hint.empty() ? fmt::format("; those are {}", fmt::join(names, ", ")) : hint);
}

ParsedDeck read_file_or_code(std::string_view source, const CardPool& cards) {
  const std::filesystem::path path(source);
  std::error_code ignored;  // A code may be too long for a file's name.
  if (std::filesystem::exists(path, ignored)) {
    ParsedDeck parsed = read_deck(read_text(path, max_deck_bytes), source, cards);
    // A file's name may be any bytes, but a deck's name goes into JSON.
    parsed.name = valid_utf8(path.stem().string());
    if (parsed.name.empty()) parsed.name = name_from_cards(parsed);
    return parsed;
  }
  const bool is_pasted = source.find('\n') != std::string_view::npos;
  if (source != "-" && !is_pasted && source.find("AAE") == std::string_view::npos)
    throw unknown_source(source, cards);
  ParsedDeck parsed =
      source == "-" ? read_deck(read_text("/dev/stdin", max_deck_bytes), "standard input", cards)
                    : read_deck(source, excerpt(source), cards);
  parsed.name = parsed.title.empty() ? name_from_cards(parsed) : parsed.title;
  return parsed;
}

std::vector<Deck> load_some(std::string_view source, const CardPool& cards, const Warn& warn) {
  if (std::vector<Deck> named = named_decks(source, cards); !named.empty()) return named;
  const ParsedDeck parsed = read_file_or_code(source, cards);
  for (const std::string& warning : parsed.warnings) {
    if (warn) warn(fmt::format("{}: {}", parsed.source, warning));
  }
  return {parsed.playable()};
}

}  // namespace

ParsedDeck listed(const Deck& deck, const CardPool& cards) {
  std::string list = fmt::format("Class: {}\n", class_name(deck.hero_class));
  for (const cardsim::CardId card : deck.cards) list += fmt::format("1x {}\n", cards[card].name);
  ParsedDeck parsed = read_deck(list, deck.name, cards);
  parsed.name = deck.name;
  return parsed;
}

ParsedDeck read_source(std::string_view source, const CardPool& cards) {
  const std::vector<Deck> named = named_decks(source, cards);
  return named.empty() ? read_file_or_code(source, cards) : listed(the_only(named, source), cards);
}

Deck load(std::string_view source, const CardPool& cards, const Warn& warn) {
  return the_only(load_some(source, cards, warn), source);
}

std::vector<Deck> load_all(std::span<const std::string> sources, const CardPool& cards,
                           const Warn& warn) {
  if (sources.empty()) return built_in(cards);
  std::vector<Deck> decks;
  std::vector<std::string> complaints;
  std::map<std::string, int> uses;
  for (const std::string& source : sources) {
    try {
      for (Deck& deck : load_some(source, cards, warn)) {
        if (const int use = ++uses[deck.name]; use > 1) deck.name += fmt::format(" ({})", use);
        decks.push_back(std::move(deck));
      }
    } catch (const InputError& error) {
      complaints.emplace_back(error.what());
    }
  }
  if (!complaints.empty()) throw InputError("{}", fmt::join(complaints, "\n"));
  return decks;
}

}  // namespace evocard::decks
