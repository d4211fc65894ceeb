#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace evocard {

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Lines without their endings, which may be LF, CRLF or CR.
std::vector<std::string_view> split_lines(std::string_view text);

/// The runs of characters between white space.
std::vector<std::string_view> split_words(std::string_view text);

/// The number that is the whole of `text`, if it is one and fits.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number value{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  if (error != std::errc() || stop != end) return std::nullopt;
  return value;
}

/// Up to three of `names` that `typed` may be a misspelling of, nearest first.
std::vector<std::string> nearest_names(std::string_view typed, std::span<const std::string> names);

/// "; did you mean A or B?" to end a message with, or nothing if no name is near.
std::string did_you_mean(std::string_view typed, std::span<const std::string> names);

/// The text without any bytes that are not UTF-8, as a file's name may have.
std::string valid_utf8(std::string_view text);

/// A hash that may be stored, since it is the same in every build.
std::uint64_t text_hash(std::string_view text);

/// Input as a message may quote it: short, and without control characters or invalid UTF-8.
std::string excerpt(std::string_view text);

/// A CSV field that a spreadsheet shows as this text and never runs as a formula.
std::string csv_text(std::string_view text);

}  // namespace evocard
