#include "typography.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>

#include "evocard/support/text.hpp"

namespace evocard::decks {
namespace {

struct Replacement {
  char32_t first;
  char32_t last;
  std::u32string_view by;
};

constexpr auto layout_characters = std::to_array<Replacement>({
    {0x000B, 0x000C, U"\n"},
    {0x0085, 0x0085, U"\n"},
    {0x2028, 0x2029, U"\n"},
    {0x00A0, 0x00A0, U" "},
    {0x2000, 0x200A, U" "},
    {0x202F, 0x202F, U" "},
    {0x205F, 0x205F, U" "},
    {0x3000, 0x3000, U" "},
    {0x00AD, 0x00AD, U""},
    {0x200B, 0x200B, U""},
    {0x200E, 0x200F, U""},
    {0x202A, 0x202E, U""},
    {0x2060, 0x2069, U""},
    {0xFEFF, 0xFEFF, U""},
    {0x00D7, 0x00D7, U" x "},
    {0x2018, 0x2019, U"'"},
    {0x2013, 0x2013, U"-"},
    {0x2022, 0x2022, U"*"},
});

/// The first range that holds a character counts.
constexpr auto mark_characters = std::to_array<Replacement>({
    {0x2715, 0x2718, U" x "},  // Crosses.
    {0x00A1, 0x00BF, U" "},    // Latin-1's signs, the middle dot among them.
    {0x02B9, 0x02FF, U" "},    // Accents that serve as apostrophes.
    {0x2000, 0x2BFF, U" "},    // Dashes, quotes, bullets, arrows, shapes and dingbats.
    {0x3000, 0x303F, U" "},    // East Asian punctuation.
    {0x30FB, 0x30FB, U" "},
    {0xE000, 0xF8FF, U" "},    // Private use, where Word keeps its bullets.
    {0xFE00, 0xFFFF, U" "},    // Variation selectors and full-width punctuation.
    {0x1F000, 0x1FAFF, U" "},  // Emoji.
});

std::string replaced(std::string_view text, std::span<const Replacement> replacements) {
  using boost::locale::conv::utf_to_utf;
  std::u32string result;
  for (char32_t character : utf_to_utf<char32_t>(std::string(text))) {
    if (character >= U'\uFF10' && character <= U'\uFF19')
      character -= U'\uFF10' - U'0';  // Full width.
    const auto found = std::ranges::find_if(replacements, [&](const Replacement& range) {
      return character >= range.first && character <= range.last;
    });
    result += found == replacements.end() ? std::u32string_view(&character, 1) : found->by;
  }
  return utf_to_utf<char>(result);
}

bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }

std::string without_zero_fractions(std::string_view text) {
  std::string whole;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '.' && at > 0 && is_digit(text[at - 1])) {
      const std::size_t end = std::min(text.find_first_not_of('0', at + 1), text.size());
      if (end > at + 1 && (end == text.size() || !is_digit(text[end]))) {
        at = end - 1;
        continue;
      }
    }
    whole += text[at];
  }
  return whole;
}

}  // namespace

std::string plain_text(std::string_view text) {
  const auto is_plain = [](unsigned char byte) {
    return byte < 0x80 && byte != '\v' && byte != '\f';
  };
  return std::ranges::all_of(text, is_plain) ? std::string(text)
                                             : replaced(text, layout_characters);
}

std::string without_marks(std::string_view line) {
  std::string text = without_zero_fractions(replaced(line, mark_characters));
  for (const char* words : {" copies of ", " copy of "}) boost::replace_all(text, words, "x ");
  for (const char* words : {" copies", " copy"}) boost::replace_all(text, words, "x");
  std::erase_if(text, [](char symbol) { return symbol == '`' || symbol == '{' || symbol == '}'; });
  text.erase(0, text.find_first_not_of(" \t!\"$%&'*+,-./:;<=>?@\\^_|~"));
  text.erase(text.find_last_not_of(" \t\"'*,.;_|") + 1);
  return text;
}

std::string_view without_label(std::string_view item) {
  constexpr std::size_t longest = 6;  // "xviii."
  const std::size_t end = item.starts_with('[') ? item.find(']') : item.find_first_of(" \t.):");
  if (end >= longest) return item;
  const std::string_view label = item.substr(0, end);
  const bool is_word = label.size() > 1 && label.find_first_not_of("ivxIVX") != label.npos &&
                       std::isalpha(static_cast<unsigned char>(label[0])) != 0;
  return is_word ? item : trim(item.substr(end + 1));
}

}  // namespace evocard::decks
