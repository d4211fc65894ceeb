#include "evocard/support/files.hpp"

#include "common/catch.hpp"
#include "common/fixtures.hpp"

using namespace evocard;

TEST_CASE("A written file reads back, without its byte-order mark") {
  const testing::Scratch scratch;
  write_file(scratch / "new/note.txt", "\xEF\xBB\xBFhello");
  CHECK(read_text(scratch / "new/note.txt", kibibyte) == "hello");
}

TEST_CASE("An unusable file is refused with its name and the cause") {
  const testing::Scratch scratch;
  CHECK_THROWS_WITH(read_text(scratch / "absent", kibibyte), mentions("absent: cannot open"));
  CHECK_THROWS_WITH(read_text(scratch.file("blank", ""), kibibyte), mentions("empty"));
  CHECK_THROWS_WITH(read_text(scratch.file("wide", "\xFF\xFEx"), kibibyte), mentions("UTF-8"));
  CHECK_THROWS_WITH(read_text("/dev/zero", kibibyte), mentions("limit of 1 KiB"));
  CHECK_THROWS_WITH(write_file("/dev/full", "x"), mentions("No space left"));
}
