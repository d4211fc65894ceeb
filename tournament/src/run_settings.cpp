#include "evocard/cardplay/run_settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "evocard/agents/agent_name.hpp"
#include "evocard/agents/tree_agent.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/random.hpp"
#include "evocard/support/text.hpp"

namespace evocard::cardplay {
namespace {

constexpr const char* custom_cards_setting = "custom cards";
constexpr const char* deck_hashes_setting = "deck lists";
constexpr std::string_view file_setting_prefix = "the file ";

std::string short_hash(std::string_view text) {
  return fmt::format("{:08x}", static_cast<std::uint32_t>(text_hash(text)));
}

/// A large file, such as a network's weights, is known by its size and date.
std::string file_fingerprint(const std::filesystem::path& file) {
  constexpr std::size_t largest_hashed = 64 * mebibyte;
  const std::uintmax_t size = std::filesystem::file_size(file);
  if (size == 0) return "empty";
  const std::string content =
      size <= largest_hashed
          ? read_bytes(file, largest_hashed)
          : std::to_string(std::filesystem::last_write_time(file).time_since_epoch().count());
  return fmt::format("{} bytes ({})", size, short_hash(content));
}

/// Version 1 hashed the cards' indices, in which custom cards followed the built-in ones.
bool matches_version_1_decks(std::string_view saved, std::span<const cardsim::Deck> decks) {
  constexpr int first_custom_index_then = 648;
  const int first_custom_index =
      static_cast<int>(cardsim::CardPool::built_in().cards().back().index) + 1;
  for (const cardsim::Deck& deck : decks) {
    Seed hash = 0;
    for (const cardsim::CardId card : deck.cards) {
      int index = static_cast<int>(card);
      if (index >= first_custom_index) index += first_custom_index_then - first_custom_index;
      hash = derive_seed(hash, index);
    }
    const std::string entry_end = fmt::format(" ({:06x})", hash & 0xFFFFFF);
    const std::size_t found = saved.find(entry_end);
    if (found == std::string_view::npos || saved.substr(0, found).find("), ") < found) return false;
    saved.remove_prefix(found + entry_end.size());
  }
  return saved.empty();
}

}  // namespace

std::string deck_contents(const cardsim::Deck& deck, const cardsim::CardPool& cards) {
  std::string contents(name_of(deck.hero_class));
  for (const cardsim::CardId card : deck.cards) contents += ' ' + cards[card].id;
  return contents;
}

CardRunSettings::CardRunSettings(const cardsim::CardPool& cards, RunSettings saved)
    : cards_(&cards), saved_(std::move(saved)) {
  const std::uint64_t fingerprint = cards.fingerprint();
  set(custom_cards_setting, fingerprint != 0 ? fmt::format("{:016x}", fingerprint) : "none");
  if (const auto format = cards.format()) set("format", std::string(name_of(*format)));
}

void CardRunSettings::set_known_decks(const agents::KnownDecks& known) {
  known_decks_ = known;
  if (known) set("known decks", known->empty() ? "none" : deck_hashes(*known));
}

void CardRunSettings::set_agents(const std::string& name, std::span<const std::string> agents) {
  std::vector<std::string> shown;
  for (const std::string& agent : agents) {
    shown.push_back(agents::shareable_name(agent));
    if (shown.back() != agent) shown.back() += fmt::format(" ({})", short_hash(agent));
    for (const std::filesystem::path& file : agents::agent_files(agent))
      set(std::string(file_setting_prefix) + file.string(), file_fingerprint(file));
  }
  set(name, fmt::to_string(fmt::join(shown, " ")));
  typed_agents_[name] = fmt::to_string(fmt::join(agents, " "));
}

agents::AgentMaker CardRunSettings::enter(const std::string& role, const std::string& agent,
                                          std::chrono::milliseconds move_time_limit) {
  std::optional<agents::Policy> policy = agents::policy_of(agent, *cards_);
  if (!policy) return agents::parse_agent(agent, *cards_, move_time_limit, known_decks_);
  const std::string setting = "policy of " + role;
  bool is_champion = agents::plays_by_champion(agent);
  if (const auto saved = saved_.find(setting); saved != saved_.end()) {
    const agents::Policy first = agents::load_policy(agents::first_champion);
    if (saved->second == first.identity() &&
        policy->identity() == agents::load_policy(agents::built_in_policy).identity()) {
      policy = first;
      is_champion = false;
    }
  }
  set(setting, policy->identity());
  if (is_champion) return agents::parse_agent(agent, *cards_, move_time_limit, known_decks_);
  return agents::agent_with_policy(agent, *policy,
                                   std::make_shared<agents::DeckPrior>(*cards_, known_decks_));
}

std::string CardRunSettings::deck_hashes(std::span<const cardsim::Deck> decks) const {
  std::vector<std::string> entries;
  for (const cardsim::Deck& deck : decks)
    entries.push_back(fmt::format("{} ({})", deck.name, short_hash(deck_contents(deck, *cards_))));
  return fmt::to_string(fmt::join(entries, ", "));
}

void CardRunSettings::set_deck_hashes(std::span<const cardsim::Deck> decks) {
  decks_ = decks;
  set(deck_hashes_setting, deck_hashes(decks));
}

void CardRunSettings::migrate(RunSettings& saved) const {
  // A file that did not exist when the run began is one that the program has written since.
  for (const auto& [name, value] : settings_) {
    if (name.starts_with(file_setting_prefix)) saved.emplace(name, value);
  }
  const auto all_cards = saved.extract("cards");
  if (!all_cards) return;

  // Version 1 hashed the built-in cards with the custom ones, so it tells only whether there were
  // any of those.
  const std::string& custom_now = settings_.at(custom_cards_setting);
  if (all_cards.mapped() == "7be7b5175b144d0e") {
    saved[custom_cards_setting] = "none";
  } else if (custom_now == "none") {
    saved[custom_cards_setting] = "given";
  } else {
    saved[custom_cards_setting] = custom_now;
    fmt::print(stderr,
               "warning: an earlier release saved this run, so a change to its custom cards since "
               "then would go unnoticed\n");
  }
  for (const auto& [name, typed] : typed_agents_) {
    if (saved[name] == typed) saved[name] = settings_.at(name);
  }
  if (const auto decks = saved.extract("decks")) {
    saved[deck_hashes_setting] = !decks_.empty() && matches_version_1_decks(decks.mapped(), decks_)
                                     ? settings_.at(deck_hashes_setting)
                                     : decks.mapped();
  }
}

}  // namespace evocard::cardplay
