#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace evocard::decks {

/// What the game's base64 deck code holds. Cards and heroes are dbfIds.
struct DeckCode {
  struct Slot {
    int card = 0;
    int copies = 0;
    int owner = 0;  ///< In a sideboard, the card that it belongs to.

    auto operator<=>(const Slot&) const = default;
  };
  static constexpr int wild = 1;

  int format = wild;
  std::vector<int> heroes;
  std::vector<Slot> cards;
  std::vector<Slot> sideboard;

  bool operator==(const DeckCode&) const = default;
};

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The padding may be missing. Slots come back sorted. Throws InputError with the cause.
DeckCode decode(std::string_view text);
std::string encode(DeckCode code);

}  // namespace evocard::decks
