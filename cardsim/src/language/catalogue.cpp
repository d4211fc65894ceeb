#include "language/catalogue.hpp"

#include <cctype>

#include <boost/algorithm/string/erase.hpp>

#include "language/vocabulary.hpp"

namespace evocard::cardsim::language {
namespace {

/// What is left of a name without letter case, spaces and punctuation.
std::string name_key(std::string_view name) {
  std::string key;
  for (const char c : name) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= 0x80 || std::isalnum(byte) != 0) key += static_cast<char>(std::tolower(byte));
  }
  if (std::ranges::any_of(key, [](unsigned char byte) { return byte >= 0x80; })) {
    for (const char* mark : {"\u2018", "\u2019", "\u02BC", "\u00B4", "\u00A0", "\u2013", "\u2011"})
      boost::erase_all(key, mark);
  }
  return key;
}

int number_from(const Expr& expr, int low, int high, std::string_view what) {
  if (expr.kind != Expr::Kind::number || expr.number < low || expr.number > high) {
    throw CardError(expr.line, "{} must be a number from {} to {}", what, low, high);
  }
  return expr.number;
}

bool read_flag(const Expr& word, Entry& entry) {
  if (const TraitWord* keyword = find_word(keyword_words(), word)) {
    entry.traits |= bit(keyword->trait);
  } else if (const TraitWord* race = find_word(race_words(), word)) {
    entry.traits = (entry.traits & ~race_traits) | bit(race->trait);
    entry.card.race = race->word;
  } else if (const auto hero_class = parse_class(word.text)) {
    entry.card.hero_class = *hero_class;
  } else if (word.is_word("legendary")) {
    entry.card.legendary = true;
  } else if (word.is_word("token")) {
    entry.card.collectible = false;
  } else if (word.is_word("coin")) {
    entry.is_coin = true;
  } else {
    return false;
  }
  return true;
}

bool read_setting(const Expr& key, Words values, Entry& entry) {
  const Expr& value = values[0];
  if (key.is_word("only_for")) {
    entry.card.only_for.clear();
    for (const Expr& word : values) {
      const auto hero_class = parse_class(word.text);
      if (!hero_class) throw CardError(word.line, "'{}' is not a class", excerpt(word.text));
      entry.card.only_for.push_back(*hero_class);
    }
    return true;
  }
  if (values.size() > 1) return false;
  if (key.is_word("cost")) {
    entry.card.cost = number_from(value, 0, 99, "a cost");
  } else if (key.is_word("overload")) {
    entry.overload = number_from(value, 0, max_mana, "an Overload");
  } else if (key.is_word("spell_damage")) {
    entry.spell_damage = number_from(value, 0, 99, "Spell Damage");
  } else if (key.is_word("dbf")) {
    entry.card.dbf_id = number_from(value, 1, 1'000'000'000, "a dbf id");
  } else if (key.is_word("id") && !trim(value.spelling).empty() && value.spelling != "?") {
    entry.card.id = value.spelling;
  } else if (key.is_word("group")) {
    entry.group = value.text;
  } else if (key.is_word("power")) {
    entry.power = value;
  } else {
    return false;
  }
  return true;
}

void read_attributes(const Definition& definition, Entry& entry) {
  for (const Expr& attribute : definition.attributes) {
    if (attribute.is_operation("/")) {
      entry.card.attack = number_from(attribute.parts[0], 0, max_stat, "Attack");
      entry.card.health = number_from(attribute.parts[1], 1, max_stat, "Health or Durability");
      continue;
    }
    const Words words = attribute.words();
    if (words.size() == 1 ? read_flag(words[0], entry)
                          : read_setting(words[0], words.subspan(1), entry))
      continue;
    const Expr& first =
        attribute.kind == Expr::Kind::operation ? attribute.parts[0].words()[0] : words[0];
    throw CardError(attribute.line,
                    "cannot read the attribute that starts with '{}'; attributes look like: cost "
                    "2, 3/2, beast, taunt{}",
                    excerpt(first.text), suggestion(keyword_words(), first.text));
  }
}

Entry new_entry(const Definition& definition) {
  Entry entry;
  Card& card = entry.card;
  entry.label = definition.label;
  const bool has_note = definition.label.ends_with(')');
  card.name =
      has_note ? definition.label.substr(0, definition.label.rfind(" (")) : definition.label;
  card.secret = definition.type == "secret";
  if (definition.type == "minion") card.type = CardType::minion;
  if (definition.type == "weapon") card.type = CardType::weapon;
  if (definition.type == "hero") card.type = CardType::hero;
  if (definition.type == "power") card.type = CardType::power;
  card.collectible = card.type <= CardType::weapon;
  card.cost = card.type == CardType::hero ? 0 : -1;
  return entry;
}

void check_complete(const Entry& entry) {
  const Card& card = entry.card;
  const bool has_body = card.type != CardType::spell && card.type != CardType::power;
  if (card.cost < 0)
    throw CardError(entry.line, "\"{}\" needs a cost, such as: cost 2", entry.label);
  if (has_body != (card.health > 0)) {
    throw CardError(entry.line, "\"{}\" {} stats, such as 3/2", entry.label,
                    has_body ? "needs" : "cannot have");
  }
  if (name_key(entry.label).empty())
    throw CardError(entry.line, "a name needs a letter or a digit");
}

template <class Key>
std::optional<CardId> look_up(const std::unordered_map<Key, CardId>& index, const Key& key) {
  const auto found = index.find(key);
  return found == index.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

Catalogue::Catalogue() : entries_(blank_count) {
  const auto describe = [&](Blank blank, CardType type, std::string name) -> Card& {
    Card& card = entries_[static_cast<int>(blank)].card;
    card.index = card_id(blank);
    card.id = "?";
    card.name = std::move(name);
    card.type = type;
    return card;
  };
  describe(Blank::hidden, CardType::spell, "a hidden card").cost = 99;
  describe(Blank::secret, CardType::spell, "a Secret").secret = true;
  describe(Blank::minion, CardType::minion, "Unknown Minion").health = 1;
  describe(Blank::spell, CardType::spell, "Unknown Card");
  describe(Blank::weapon, CardType::weapon, "Unknown Weapon").health = 1;
  describe(Blank::hero, CardType::hero, "Unknown Hero").health = 30;
  describe(Blank::power, CardType::power, "Unknown Power").cost = 2;
}

void Catalogue::add(const Definition& definition, std::string_view file) {
  Entry entry = new_entry(definition);
  read_attributes(definition, entry);
  std::optional<CardId> replaced = find_label(definition.label);
  if (!replaced) replaced = find_id(entry.card.id);

  if (definition.type == "patch") {
    Expr name;
    name.kind = Expr::Kind::text;
    name.text = definition.label;
    name.line = definition.line;
    replaced = named(name);
    entry = (*this)[*replaced];
  } else if (replaced) {
    const Entry& old = (*this)[*replaced];
    if (old.file.data() == file.data()) {
      throw CardError(definition.line, "\"{}\" has the name or id of the card on line {}",
                      definition.label, old.line);
    }
    if (old.card.type != entry.card.type) {
      throw CardError(definition.line, "\"{}\" replaces a card of another type", definition.label);
    }
    // Decks and other cards must still find it.
    entry.card.id = old.card.id;
    entry.card.dbf_id = old.card.dbf_id;
    entry.card.hero_class = old.card.hero_class;
    entry.card.only_for = old.card.only_for;
    entry.card.collectible = old.card.collectible;
    entry.card.legendary = old.card.legendary;
    entry.group = old.group;
    entry.power = old.power;
    entry.is_coin = old.is_coin;
  } else if (definition.section) {
    entry.card.hero_class = *definition.section;
  }
  read_attributes(definition, entry);
  entry.file = file;
  entry.line = definition.line;
  if (definition.type != "patch" || !definition.clauses.empty()) {
    entry.clauses = definition.clauses;
    entry.clause_file = file;
  }
  if (entry.card.id.empty()) entry.card.id = "CUSTOM_" + name_key(entry.label);
  check_complete(entry);
  store(std::move(entry), replaced);
}

void Catalogue::store(Entry entry, std::optional<CardId> replaced) {
  if (entries_.size() >= max_cards) throw CardError(entry.line, "more than {} cards", max_cards);
  const CardId index = entry.card.index = replaced.value_or(static_cast<CardId>(entries_.size()));
  const auto claim = [&](auto& table, auto key, std::string_view what) {
    const CardId owner = table.try_emplace(std::move(key), index).first->second;
    if (owner != index)
      throw CardError(entry.line, "\"{}\" already has that {}", (*this)[owner].label, what);
  };
  claim(by_id_, entry.card.id, "id");
  claim(by_label_, name_key(entry.label), "name");
  if (entry.card.dbf_id != 0) claim(by_dbf_id_, entry.card.dbf_id, "dbf id");
  if (replaced) {
    entries_[static_cast<std::size_t>(index)] = std::move(entry);
  } else {
    entries_.push_back(std::move(entry));
  }
}

std::optional<CardId> Catalogue::find_id(std::string_view id) const {
  return look_up(by_id_, std::string(id));
}
std::optional<CardId> Catalogue::find_label(std::string_view label) const {
  return look_up(by_label_, name_key(label));
}
std::optional<CardId> Catalogue::find_dbf_id(int dbf_id) const {
  return look_up(by_dbf_id_, dbf_id);
}

CardId Catalogue::named(const Expr& name) const {
  if (name.kind != Expr::Kind::text) throw CardError(name.line, "expected a card's name in quotes");
  if (const auto card = find_label(name.text)) return *card;
  if (const auto card = find_id(name.text)) return *card;
  std::vector<std::string> labels;
  for (const Entry& entry : std::span(entries_).subspan(blank_count)) labels.push_back(entry.label);
  throw CardError(name.line, "no card is called \"{}\"{}", name.text,
                  did_you_mean(name.text, labels));
}

}  // namespace evocard::cardsim::language
