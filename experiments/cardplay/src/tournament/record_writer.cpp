#include "tournament/record_writer.hpp"

#include <cerrno>
#include <cstring>

#include <boost/iostreams/device/back_inserter.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filtering_stream.hpp>

#include "evocard/support/cluster.hpp"
#include "evocard/support/detail/text.hpp"
#include "evocard/support/error.hpp"

namespace evocard::cardplay {

RecordWriter::RecordWriter(std::filesystem::path path, std::uintmax_t kept_bytes)
    : path_(std::move(path)) {
  namespace fs = std::filesystem;
  on_first_rank([&] {
    std::error_code error;
    if (kept_bytes > 0) {
      if (fs::file_size(path_, error) < kept_bytes || error) {
        throw InputError("{}: cannot resume: the games recorded so far are no longer all there",
                         path_.string());
      }
      fs::resize_file(path_, kept_bytes);
    }
    fs::create_directories(path_.parent_path(), error);  // Opening reports the same cause.
    file_.open(path_, std::ios::binary | (kept_bytes > 0 ? std::ios::app : std::ios::trunc));
    check_written();
    return std::string();
  });
}

std::string RecordWriter::encode(const cardsim::Record& record) const {
  namespace io = boost::iostreams;
  std::string bytes;
  io::filtering_ostream stream;
  if (lower_case(path_.extension().string()) == ".gz") stream.push(io::gzip_compressor());
  stream.push(io::back_inserter(bytes));
  stream << record_line(record) << '\n';
  stream.reset();
  return bytes;
}

void RecordWriter::append(const std::string& bytes) {
  on_first_rank([&] {
    file_ << bytes << std::flush;
    check_written();
    return std::string();
  });
}

void RecordWriter::check_written() {
  if (!file_) throw InputError("{}: cannot write: {}", path_.string(), std::strerror(errno));
}

}  // namespace evocard::cardplay
