#include "shell_command.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <initializer_list>

#include "evocard/support/text.hpp"

namespace evocard::agents {
namespace {

struct ShellWord {
  std::size_t begin = 0;  ///< In the command.
  std::size_t end = 0;
  std::string text = {};            ///< Without quotes.
  bool is_redirected_to = false;    ///< It follows > or >>.
  std::filesystem::path file = {};  ///< The file or folder that it, or its part after =, names.

  /// Of `NAME=value` or `--name=value`, the part before the sign.
  [[nodiscard]] std::string_view name() const {
    const std::size_t equals = text.find('=');
    // A key in Base64 may end in equals signs.
    if (text.find_first_not_of('=', equals) == std::string::npos) return "";
    const auto is_in_name = [](unsigned char c) { return std::isalnum(c) || c == '_' || c == '-'; };
    const std::string_view name = std::string_view(text).substr(0, equals);
    return std::ranges::all_of(name, is_in_name) ? name : "";
  }
  [[nodiscard]] std::string value() const {
    return name().empty() ? text : text.substr(name().size() + 1);
  }
};

ShellWord take_word(std::string_view command, std::size_t at, std::string_view separators) {
  ShellWord word{at};
  for (char quote = 0; at < command.size(); ++at) {
    const char mark = command[at];
    if (quote == 0 && separators.find(mark) != std::string_view::npos) break;
    if (mark == '\\' && quote != '\'' && at + 1 < command.size()) {
      word.text += command[++at];
    } else if (quote != 0 ? mark == quote : mark == '\'' || mark == '"') {
      quote = quote != 0 ? '\0' : mark;
    } else {
      word.text += mark;
    }
  }
  word.end = at;
  return word;
}

std::vector<ShellWord> shell_words(std::string_view command) {
  constexpr std::string_view separators = " \t\n;&|<>()";
  std::vector<ShellWord> words;
  std::filesystem::path folder;
  for (std::size_t at = 0; (at = command.find_first_not_of(separators, at)) < command.size();) {
    ShellWord word = take_word(command, at, separators);
    word.is_redirected_to = trim(command.substr(0, at)).ends_with('>');
    std::string path = word.value();
    if (const char* home = std::getenv("HOME"); home != nullptr && path.starts_with("~/"))
      path.replace(0, 1, home);
    std::error_code no_such_file;
    if (!path.empty() && std::filesystem::exists(folder / path, no_such_file))
      word.file = folder / path;
    if (!words.empty() && words.back().text == "cd") folder = word.file;
    at = word.end;
    words.push_back(std::move(word));
  }
  return words;
}

bool mentions_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  const std::string lowered = lower_case(text);
  return std::ranges::any_of(parts, [&](auto part) { return lowered.find(part) < lowered.size(); });
}

bool suggests_secret(std::string_view text) {
  return mentions_any(text, {"key", "token", "secret", "pass", "pwd", "auth", "cred", "bearer"});
}

/// Whether an option such as --log-file or LOG_FILE names what a program writes.
bool suggests_output(std::string option) {
  std::ranges::replace(option, '_', '-');
  constexpr std::array hints{"o", "out", "output", "log", "logfile", "trace", "stats", "tee"};
  return std::ranges::any_of(split(option, '-'), [&](std::string_view part) {
    return std::ranges::count(hints, lower_case(part)) > 0;
  });
}

/// Whether it holds only words such as "Agent" or "python3", and numbers of up to five digits.
bool is_plain(std::string_view text) {
  const auto take = [&](auto belongs) {
    const auto count = std::ranges::find_if_not(text, belongs) - text.begin();
    text.remove_prefix(count);
    return count;
  };
  const auto is_mark = [](unsigned char c) { return !std::isalnum(c) && c != '@'; };
  for (take(is_mark); !text.empty();) {
    const auto capitals = take([](unsigned char c) { return std::isupper(c); });
    const auto letters = capitals + take([](unsigned char c) { return std::islower(c); });
    const auto digits = take([](unsigned char c) { return std::isdigit(c); });
    if (capitals > 1 || letters > 12 || digits > (letters > 0 ? 1 : 5)) return false;
    if (take(is_mark) == 0 && !text.empty()) return false;
  }
  return true;
}

bool may_be_shown(const ShellWord& word, std::string_view option_before) {
  if (!word.file.empty()) return true;
  const std::string value = word.value();
  if (suggests_secret(option_before) || suggests_secret(word.name())) return false;
  const bool sets_variable = !word.name().empty() && upper_case(word.name()) == word.name();
  if (sets_variable && !parse_number<double>(value)) return false;
  const bool is_option = value.starts_with("--") && value.find(' ') == std::string::npos;
  return is_plain(value) && (is_option || !suggests_secret(value));
}

/// The word before, if it may be an option that takes this one as its value.
std::string option_before(const std::vector<ShellWord>& words, std::size_t index) {
  if (index == 0) return "";
  const ShellWord& before = words[index - 1];
  return before.file.empty() && before.name().empty() ? before.text : "";
}

}  // namespace

std::vector<std::filesystem::path> files_read_by(std::string_view command) {
  const std::vector<ShellWord> words = shell_words(command);
  std::vector<std::filesystem::path> files;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const ShellWord& word = words[index];
    const bool is_written = word.is_redirected_to || word.file.extension() == ".log" ||
                            suggests_output(std::string(word.name())) ||
                            suggests_output(option_before(words, index));
    if (!is_written && std::filesystem::is_regular_file(word.file)) files.push_back(word.file);
  }
  return files;
}

std::string without_secrets(std::string_view command) {
  const std::vector<ShellWord> words = shell_words(command);
  std::string shown;
  std::size_t copied = 0;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const ShellWord& word = words[index];
    if (may_be_shown(word, option_before(words, index))) continue;
    shown.append(command, copied, word.begin - copied);
    if (!word.name().empty()) shown.append(word.name()) += '=';
    shown += "***";
    copied = word.end;
  }
  return shown.append(command.substr(copied));
}

}  // namespace evocard::agents
