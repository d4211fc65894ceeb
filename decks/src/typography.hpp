#pragma once

#include <string>
#include <string_view>

/// What editors, spreadsheets and web pages add to a list.
namespace evocard::decks {

/// The text with ordinary spaces and line breaks, and without invisible characters.
std::string plain_text(std::string_view text);

/// A line without bullets and other symbols, with "2" for "2.0" and "2x" for "2 copies of".
std::string without_marks(std::string_view line);

/// An item without its short label, as in "12.", "b)", "[x]" or a word processor's "o".
std::string_view without_label(std::string_view item);

}  // namespace evocard::decks
