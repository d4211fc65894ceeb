#include <deque>

#include "embedded/card_files.hpp"
#include "evocard/cardsim/cards.hpp"
#include "language/compiler.hpp"
#include "language/describe.hpp"
#include "language/fingerprint.hpp"

namespace evocard::cardsim {
namespace {

constexpr std::array<std::string_view, class_count> class_names{
    "NEUTRAL", "DRUID", "HUNTER", "MAGE",    "PALADIN",
    "PRIEST",  "ROGUE", "SHAMAN", "WARLOCK", "WARRIOR"};

}  // namespace

std::string_view name_of(HeroClass hero_class) { return class_names[static_cast<int>(hero_class)]; }

std::optional<HeroClass> parse_class(std::string_view name) {
  const auto same_letter = [](unsigned char typed, char capital) {
    return std::toupper(typed) == capital;
  };
  for (int index = 0; index < class_count; ++index) {
    if (std::ranges::equal(name, class_names[index], same_letter))
      return static_cast<HeroClass>(index);
  }
  return std::nullopt;
}

bool Card::usable_by(HeroClass user) const {
  if (!only_for.empty()) return std::ranges::find(only_for, user) != only_for.end();
  return hero_class == HeroClass::neutral || hero_class == user;
}

/// The catalogue points into the parsed files, and they into the texts.
struct CardPool::Definitions {
  std::vector<CardFile> custom;
  std::deque<std::vector<language::Definition>> parsed;
  language::Catalogue catalogue;

  /// Read once. A pool starts from a copy of its catalogue, which goes on pointing into it.
  static const Definitions& built_in() {
    static const Definitions shared = [] {
      Definitions all;
      for (const EmbeddedFile& file : embedded::card_files()) all.read(file.name, file.bytes);
      all.catalogue.mark_as_built_in();
      return all;
    }();
    return shared;
  }

  void read(std::string_view name, std::string_view text) {
    if (text.size() > max_card_file_bytes)
      throw InputError("{}: larger than {} bytes", name, max_card_file_bytes);
    language::in_file(name, [&] {
      for (const auto& definition : parsed.emplace_back(language::parse_cards(text)))
        catalogue.add(definition, name);
    });
  }
};

CardPool::CardPool(std::span<const CardFile> custom, std::span<const std::string> random_cards)
    : definitions_(std::make_unique<Definitions>()) {
  definitions_->custom.assign(custom.begin(), custom.end());
  definitions_->catalogue = Definitions::built_in().catalogue;
  for (const CardFile& file : definitions_->custom) definitions_->read(file.name, file.text);
  cards_ = language::Compiler(definitions_->catalogue, random_cards, program_).compile();
}

CardPool::~CardPool() = default;

const CardPool& CardPool::built_in() {
  static const CardPool pool;
  return pool;
}

std::span<const Card> CardPool::cards() const {
  return std::span(cards_)
      .first(definitions_->catalogue.entries().size())
      .subspan(detail::placeholder_count);
}

std::optional<CardId> CardPool::find_id(std::string_view id) const {
  return definitions_->catalogue.find_id(id);
}
std::optional<CardId> CardPool::find_dbf_id(int dbf_id) const {
  return definitions_->catalogue.find_dbf_id(dbf_id);
}
std::optional<CardId> CardPool::find_name(std::string_view name) const {
  return definitions_->catalogue.find_label(name);
}

std::string CardPool::description(CardId card) const {
  const std::vector<CardId>& ingredients = (*this)[card].ingredients;
  if (!ingredients.empty()) return description(ingredients[0]) + " " + description(ingredients[1]);
  if ((*this)[card].type == CardType::enchantment) return "";
  return describe_card(definitions_->catalogue[card], definitions_->catalogue);
}

std::string CardPool::option_description(CardId card, int option) const {
  return describe_option(definitions_->catalogue[card], option, definitions_->catalogue);
}

std::span<const std::string> CardPool::warnings() const {
  return definitions_->catalogue.warnings();
}

std::uint64_t CardPool::fingerprint() const {
  std::uint64_t hash = 0;
  for (const auto& file : definitions_->parsed) hash = language::fingerprint(file, hash);
  return hash;
}

}  // namespace evocard::cardsim
