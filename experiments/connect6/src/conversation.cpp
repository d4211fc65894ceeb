#include "conversation.hpp"

#include <istream>
#include <optional>
#include <ostream>

#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/text.hpp"

namespace evocard::connect6 {
namespace {

constexpr std::size_t longest_request = kibibyte;
constexpr std::size_t longest_skipped = 16 * mebibyte;

/// Of a line that is too long, only enough is kept to show that.
std::optional<std::string> next_line(std::streambuf& input) {
  std::string line;
  for (std::size_t length = 0; length < longest_skipped; ++length) {
    const int letter = input.sbumpc();
    if (letter == std::char_traits<char>::eof() && line.empty()) return std::nullopt;
    if (letter == std::char_traits<char>::eof() || letter == '\n' || letter == '\r') return line;
    if (length <= longest_request) line += static_cast<char>(letter);
  }
  throw InputError("standard input: no line ends within {} MiB", longest_skipped / mebibyte);
}

Request request_in(std::string_view line) {
  if (line.size() > longest_request) {
    throw InputError("the line is longer than {} bytes", longest_request);
  }
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  line = trim(line);
  const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
  return {lower_case(line.substr(0, gap)), std::string(trim(line.substr(gap)))};
}

}  // namespace

std::string Request::joined_argument() const {
  const std::vector<std::string_view> words = split_words(argument);
  const bool two_stones = words.size() == 2 && words[0].size() == 2;
  return two_stones ? std::string(words[0]).append(words[1]) : argument;
}

void Request::require_no_argument() const {
  if (argument.empty()) return;
  throw InputError("'{}' takes nothing after it, but got '{}'", command, excerpt(argument));
}

void converse(std::istream& input, std::ostream& output,
              const std::function<bool(const Request&)>& respond) {
  while (output.flush()) {
    const std::optional<std::string> line = next_line(*input.rdbuf());
    if (!line) return;
    try {
      const Request request = request_in(*line);
      if (request.command == "quit" || request.command == "exit") return;
      if (!request.command.empty() && !respond(request)) break;
    } catch (const InputError& error) {
      output << "error: " << error.what() << '\n';
    }
  }
  output.flush();
}

}  // namespace evocard::connect6
