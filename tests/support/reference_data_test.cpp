#include <filesystem>
#include <string>

#include "common/catch.hpp"
#include "common/fixtures.hpp"

namespace evocard::testing {

TEST_CASE("Tests skip when the folder of reference data is absent") {
  const Scratch scratch;
  CHECK(skip_without_shared(scratch / "absent"));
}

TEST_CASE("Tests fail, and do not skip, when the reference data is incomplete") {
  const Scratch scratch;
  const std::string present = scratch.file("partial/maze/present.txt", "S E");
  std::filesystem::create_directory(scratch / "empty");
  std::filesystem::create_directory_symlink(scratch / "nowhere", scratch / "broken_link");
  for (const char* const name : {"partial", "empty", "broken_link"}) {
    CAPTURE(name);
    CHECK_FALSE(skip_without_shared(scratch / name));
    CHECK_THROWS_WITH(shared_file("maze/missing.txt", scratch / name),
                      mentions("lacks") && mentions("maze/missing.txt"));
  }
  CHECK(shared_file("maze/present.txt", scratch / "partial") == present);
}

}  // namespace evocard::testing
