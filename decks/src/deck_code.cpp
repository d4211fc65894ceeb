#include "evocard/decks/deck_code.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "evocard/support/error.hpp"

namespace evocard::decks {
namespace {

namespace base64 = boost::archive::iterators;
using Slots = std::vector<DeckCode::Slot>;

constexpr int code_version = 1;
/// Slots come in three groups: single cards, pairs, and those that state their copies.
constexpr int counted_group = 3;

std::string from_base64(std::string_view text) {
  using Bytes = base64::transform_width<base64::binary_from_base64<const char*>, 8, 6>;
  text = text.substr(0, text.find_last_not_of('=') + 1);
  if (text.find_first_not_of(base64_digits) != std::string_view::npos)
    throw InputError("the deck code is not base64");
  // The iterators read whole groups of four digits.
  const std::string whole = std::string(text) + std::string(-text.size() % 4, 'A');
  std::string bytes(Bytes(whole.data()), Bytes(whole.data() + whole.size()));
  bytes.resize(text.size() * 3 / 4);
  return bytes;
}

std::string to_base64(const std::string& bytes) {
  using Digits = base64::base64_from_binary<base64::transform_width<const char*, 6, 8>>;
  const std::string text(Digits(bytes.data()), Digits(bytes.data() + bytes.size()));
  return text + std::string(-text.size() % 4, '=');
}

/// Takes one unsigned LEB128 number off the front of `bytes`.
int take_number(std::string_view& bytes, std::string_view what, int low = 0,
                int high = std::numeric_limits<int>::max()) {
  std::int64_t value = 0;
  for (int shift = 0; shift < 35; shift += 7) {
    if (bytes.empty()) throw InputError("the deck code is cut off: it ends before {}", what);
    const std::int64_t byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    value |= (byte & 0x7F) << shift;
    if (byte >= 0x80) continue;
    if (value >= low && value <= high) return static_cast<int>(value);
    break;
  }
  throw InputError("the deck code is damaged: it gives {} as {}", what, value);
}

void put_number(std::string& bytes, std::size_t value) {
  for (; value >= 0x80; value >>= 7) bytes += static_cast<char>(value | 0x80);
  bytes += static_cast<char>(value);
}

Slots take_slots(std::string_view& bytes, bool with_owner) {
  constexpr int most = 200;
  Slots slots;
  for (int group = 1; group <= counted_group; ++group) {
    for (int left = take_number(bytes, "a number of cards", 0, most); left > 0; --left) {
      DeckCode::Slot& slot = slots.emplace_back();
      slot.card = take_number(bytes, "a card", 1);
      slot.copies =
          group == counted_group ? take_number(bytes, "a number of copies", 1, most) : group;
      if (with_owner) slot.owner = take_number(bytes, "a sideboard's owner", 1);
    }
  }
  std::ranges::sort(slots);
  return slots;
}

void put_slots(std::string& bytes, Slots& slots, bool with_owner) {
  std::ranges::sort(slots);
  for (int group = 1; group <= counted_group; ++group) {
    const auto in_group = [&](const auto& slot) {
      return std::min(slot.copies, counted_group) == group;
    };
    put_number(bytes, std::ranges::count_if(slots, in_group));
    for (const DeckCode::Slot& slot : slots) {
      if (!in_group(slot)) continue;
      put_number(bytes, slot.card);
      if (group == counted_group) put_number(bytes, slot.copies);
      if (with_owner) put_number(bytes, slot.owner);
    }
  }
}

}  // namespace

DeckCode decode(std::string_view text) {
  const std::string all = from_base64(text);
  std::string_view bytes = all;
  take_number(bytes, "its first byte", 0, 0);
  if (const int version = take_number(bytes, "its version"); version != code_version)
    throw InputError("the deck code has version {}, and only {} is known", version, code_version);
  DeckCode code;
  code.format = take_number(bytes, "its format");
  code.heroes.resize(take_number(bytes, "the number of heroes", 0, 1));
  for (int& hero : code.heroes) hero = take_number(bytes, "its hero");
  code.cards = take_slots(bytes, false);
  if (!bytes.empty() && take_number(bytes, "the sideboard flag", 0, 1) == 1)
    code.sideboard = take_slots(bytes, true);
  if (bytes.find_first_not_of('\0') != std::string_view::npos)
    throw InputError("the deck code is damaged: it goes on after its last card");
  return code;
}

std::string encode(DeckCode code) {
  std::string bytes{0, code_version};
  put_number(bytes, code.format);
  put_number(bytes, code.heroes.size());
  for (const int hero : code.heroes) put_number(bytes, hero);
  put_slots(bytes, code.cards, false);
  if (!code.sideboard.empty()) {
    put_number(bytes, 1);
    put_slots(bytes, code.sideboard, true);
  }
  return to_base64(bytes);
}

}  // namespace evocard::decks
