#include <algorithm>
#include <cctype>
#include <cstdint>
#include <filesystem>

#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/random.hpp"
#include "fuzz/parsers.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t limit);

namespace {

const evocard::fuzz::Parser* parser = nullptr;
std::vector<std::string> samples;

bool is_in_word(unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; }

/// The start and length of the word at or after a random place.
std::pair<std::size_t, std::size_t> some_word(std::string_view text, evocard::Random& random) {
  std::size_t start = random.below(text.size() + 1);
  while (start < text.size() && !is_in_word(text[start])) ++start;
  while (start > 0 && is_in_word(text[start - 1])) --start;
  return {start,
          std::find_if_not(text.begin() + start, text.end(), is_in_word) - text.begin() - start};
}

}  // namespace

/// Takes the parser's name off the arguments, and puts its samples in the folder that follows.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  static evocard::fuzz::Parsers all = evocard::fuzz::library_parsers();
  all.merge(evocard::fuzz::config_parsers());
  if (*count < 3 || !all.contains((*arguments)[1])) {
    fmt::print(stderr, "Usage: fuzz PARSER FOLDER|FILE [libFuzzer's flags]\nParsers:");
    for (const auto& entry : all) fmt::print(stderr, " {}", entry.first);
    fmt::print(stderr, "\n");
    std::exit(2);
  }
  parser = &all.at((*arguments)[1]);
  samples = parser->samples();
  const std::filesystem::path corpus((*arguments)[2]);
  for (std::size_t index = 0; index < samples.size() && !is_regular_file(corpus); ++index)
    evocard::write_file(corpus / fmt::format("sample-{}", index), samples[index]);
  (*arguments)[1] = (*arguments)[0];
  ++*arguments;
  --*count;
  return 0;
}

/// Changed bytes rarely get past a parser's first check, so half the changes swap a whole word: for
/// a number at some limit, or for a word of a sample.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t limit, unsigned seed) {
  static constexpr std::array numbers{"0", "1", "2", "7", "10", "99", "255", "9999", "-1", "-9999"};
  evocard::Random random(seed);
  if (random.chance(0.5)) return LLVMFuzzerMutate(data, size, limit);
  std::string text(data, data + size);
  const auto [start, length] = some_word(text, random);
  if (std::isdigit(static_cast<unsigned char>(text[start])) != 0) {
    text.replace(start, length, random.pick(numbers));
  } else {
    const std::string& sample = random.pick(samples);
    const auto [from, taken] = some_word(sample, random);
    text.replace(start, length, sample, from, taken);
  }
  return text.copy(reinterpret_cast<char*>(data), limit);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    parser->use({reinterpret_cast<const char*>(data), size});
  } catch (const evocard::InputError&) {
    return 0;  // A refusal is a right answer.
  }
  return 0;
}
