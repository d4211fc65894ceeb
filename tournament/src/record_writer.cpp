#include "evocard/cardplay/record_writer.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <optional>

#include <boost/iostreams/device/back_inserter.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filtering_stream.hpp>
#include <fcntl.h>
#include <unistd.h>
#include <zlib.h>

#include "evocard/support/cluster.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/text.hpp"

namespace evocard::cardplay {
namespace {

bool is_gzip_name(const std::filesystem::path& file) {
  return lower_case(file.extension().string()) == ".gz";
}

std::uint32_t extended_crc(std::uint32_t crc, std::string_view bytes) {
  return crc32_z(crc, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

/// Of the stream's next `count` bytes.
std::uint32_t crc_of_next(std::istream& stream, std::uintmax_t count) {
  std::uint32_t crc = 0;
  for (std::string block; count > 0; count -= block.size()) {
    block.resize(std::min<std::uintmax_t>(count, mebibyte));
    stream.read(block.data(), std::ssize(block));
    crc = extended_crc(crc, block);
  }
  return crc;
}

/// The first character of the whole game that comes next, if one does.
std::optional<char> start_of_next_game(std::istream& file, bool is_gzip) {
  boost::iostreams::filtering_istream plain;
  if (is_gzip) plain.push(boost::iostreams::gzip_decompressor());
  plain.push(file);
  const auto first = static_cast<char>(plain.get());
  plain.ignore(cardsim::max_record_bytes, '\n');
  return plain.good() ? std::optional(first) : std::nullopt;
}

void check_on_this_rank(const std::filesystem::path& path, RecordedGames& recorded) {
  const auto refusal = [&](std::string_view cause) {
    return InputError("{}: cannot resume: {}", path.string(), cause);
  };
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error || size < recorded.bytes)
    throw refusal("the games recorded so far are no longer all there");
  std::ifstream file(path, std::ios::binary);
  const std::uint32_t crc = crc_of_next(file, recorded.bytes);
  bool is_ours = crc == recorded.crc;
  if (recorded.crc) {
    file.seekg(static_cast<std::streamoff>(std::min(size, recorded.bytes + recorded.pending)));
    if (is_ours && start_of_next_game(file, is_gzip_name(path)))
      throw refusal("it holds further games, which are not this tournament's");
  } else {
    // A checkpoint of version 1 has only the length, at which a game must at least end.
    constexpr char gzip_magic = 0x1F;
    is_ours = size == recorded.bytes ||
              (is_gzip_name(path) ? file.peek() == gzip_magic : file.unget().get() == '\n');
  }
  if (!is_ours) throw refusal("it no longer holds this tournament's games");
  recorded.crc = crc;
}

}  // namespace

std::string encode_record(const cardsim::Record& record, const std::filesystem::path& file) {
  namespace io = boost::iostreams;
  std::string bytes;
  io::filtering_ostream stream;
  if (is_gzip_name(file)) stream.push(io::gzip_compressor());
  stream.push(io::back_inserter(bytes));
  stream << record_line(record) << '\n';
  stream.reset();
  return bytes;
}

void check_recorded(const std::filesystem::path& file, RecordedGames& recorded) {
  on_first_rank([&] {
    if (recorded.bytes > 0 && !std::filesystem::is_other(file)) check_on_this_rank(file, recorded);
    return std::string();
  });
}

RecordWriter::RecordWriter(std::filesystem::path path, RecordedGames& recorded)
    : path_(std::move(path)), recorded_(recorded) {
  on_first_rank([&] {
    std::error_code ignored;  // Opening reports the same cause.
    std::filesystem::create_directories(path_.parent_path(), ignored);
    file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    require(static_cast<bool>(file_));
    if (std::filesystem::is_regular_file(path_))
      require(ftruncate(file_.number(), static_cast<off_t>(recorded_.bytes)) == 0);
    return std::string();
  });
}

void RecordWriter::append(const std::string& bytes) {
  on_first_rank([&] {
    require(file_.write_durably(bytes));
    return std::string();
  });
  recorded_ = {.bytes = recorded_.bytes + bytes.size(),
               .crc = extended_crc(recorded_.crc.value_or(0), bytes)};
}

void RecordWriter::require(bool written) const {
  if (!written) throw InputError("{}: cannot write: {}", path_.string(), std::strerror(errno));
}

}  // namespace evocard::cardplay
