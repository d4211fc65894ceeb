#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>

#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filtering_streambuf.hpp>

#include "evocard/cardsim/record.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/outputs.hpp"
#include "evocard/support/text.hpp"

namespace evocard::cardsim {
namespace {

/// Cuts a stream into lines without ever holding more than the limit of one.
class LineReader {
 public:
  explicit LineReader(std::streambuf& source) : source_(source) {}

  std::optional<std::string_view> next() {
    std::size_t searched = start_;
    std::size_t end = 0;
    while ((end = buffer_.find_first_of('\n', searched)) == std::string::npos) {
      buffer_.erase(0, std::exchange(start_, 0));
      searched = buffer_.size();
      if (searched > max_record_bytes)
        throw InputError("longer than the limit of {} MiB", max_record_bytes / mebibyte);
      if (refill()) continue;
      if (buffer_.empty()) return std::nullopt;
      buffer_ += '\n';
    }
    const std::size_t start = std::exchange(start_, end + 1);
    return std::string_view(buffer_).substr(start, end - start);
  }

 private:
  bool refill() {
    constexpr std::streamsize block = 64 * kibibyte;
    const std::size_t size = buffer_.size();
    buffer_.resize(size + block);
    buffer_.resize(size + source_.sgetn(buffer_.data() + size, block));
    return buffer_.size() > size;
  }

  std::streambuf& source_;
  std::string buffer_;
  std::size_t start_ = 0;
};

}  // namespace

void read_records(const std::filesystem::path& path, const std::function<bool(Record)>& take) {
  constexpr int gzip_magic = 0x1F;
  constexpr int max_blank_lines = 10'000;
  const std::string name = path == "-" ? "standard input" : path.string();
  std::ifstream file;
  if (path != "-") {
    note_input(path);
    file.open(path, std::ios::binary);
  }
  std::istream& input = path == "-" ? std::cin : file;
  if (!input) throw InputError("{}: cannot open: {}", name, std::strerror(errno));
  boost::iostreams::filtering_istreambuf plain;
  if (input.peek() == gzip_magic) plain.push(boost::iostreams::gzip_decompressor());
  plain.push(input);

  LineReader lines(plain);
  bool found_any = false;
  for (long number = 1, blank_lines = 0;; ++number) {
    Record record;
    try {
      const std::optional<std::string_view> line = lines.next();
      if (!line) break;
      blank_lines = trim(*line).empty() ? blank_lines + 1 : 0;
      if (blank_lines > max_blank_lines)
        throw InputError("more than {} blank lines in a row", max_blank_lines);
      if (blank_lines > 0) continue;
      record = parse_record(*line);
    } catch (const InputError& error) {
      throw InputError("{}:{}: {}", name, number, error.what());
    } catch (const std::ios::failure&) {
      throw InputError("{}:{}: cannot read on; the file is damaged or cut off", name, number);
    }
    found_any = true;
    if (!take(std::move(record))) return;
  }
  if (!found_any) throw InputError("{}: holds no game", name);
}

}  // namespace evocard::cardsim
