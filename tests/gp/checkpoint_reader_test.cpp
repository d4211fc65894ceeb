#include <csignal>

#include <sys/resource.h>

#include "evocard/gp/detail/checkpoint.hpp"
#include "gp/checkpoint_content.hpp"
#include "gp/stored_runs.hpp"

using namespace evocard;
using namespace evocard::gp;
using namespace evocard::gp::detail;
using namespace evocard::testing;

TEST_CASE("After damage or a full disk, the previous checkpoint is used") {
  const Scratch scratch;
  evolve_policy(resumable(scratch / "whole", 5));
  evolve_policy(resumable(scratch / "run", 3));
  const std::string latest = contents(scratch / "run/checkpoint.bin");
  SECTION("damage") { (void)scratch.file("run/checkpoint.bin", latest.substr(0, 300)); }
  SECTION("a full disk") {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{latest.size() / 2, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    std::string failure;
    try {
      evolve_policy(resumable(scratch / "run", 5));
    } catch (const InputError& error) {
      failure = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &before);
    CHECK_THAT(failure, mentions("checkpoint.bin: cannot write"));
    CHECK(contents(scratch / "run/checkpoint.bin") == latest);
  }
  Options options = resumable(scratch / "run", 5);
  options.observer = [](const Generation& row) { CHECK(row.number >= 3); };
  evolve_policy(options);
  CHECK(files_of_run(scratch / "run") == files_of_run(scratch / "whole"));
}

TEST_CASE("With no sound checkpoint, resuming names the file and the cause") {
  const Scratch scratch;
  (void)scratch.file("run/checkpoint.bin", "a shopping list");
  CHECK_THROWS_WITH(evolve_policy(resumable(scratch / "run", 5)),
                    mentions("checkpoint.bin: not an evocard checkpoint"));
}

TEST_CASE("Lengths and indices are checked even behind a right checksum") {
  const std::string name = GENERATE("checkpoint-v1.bin", "checkpoint-v3.bin");
  const std::string stored = contents(source_file("tests/gp/data/" + name));
  const std::string_view content = unseal_checkpoint(stored);
  Random random(9);
  int refused = 0;
  for (int round = 0; round < 500; ++round) {
    std::string changed(content);
    random.pick(changed) = '\xFF';
    try {
      reread_checkpoint(changed);
    } catch (const InputError&) {
      ++refused;
    }
  }
  CHECK(refused > 100);
  Checkpoint state = decode_checkpoint(stored, GenomeKind::tree);
  state.best.parent = static_cast<std::int32_t>(state.lineage.size());
  CHECK_THROWS_WITH(decode_checkpoint(encode_checkpoint(state), GenomeKind::tree),
                    mentions("a parent"));
}

TEST_CASE("A checkpoint of each format version resumes") {
  const Scratch scratch;
  const std::string stored =
      GENERATE("checkpoint-v1.bin", "checkpoint-v2.bin", "checkpoint-v3.bin");
  (void)scratch.file("run/checkpoint.bin", contents(source_file("tests/gp/data/" + stored)));
  Options options = resumable(scratch / "run", 3);
  options.observer = [](const Generation& row) { CHECK(row.number == 3); };
  CHECK(evolve_policy(options).history.size() == 3);
}
