#include <nlohmann/json.hpp>

#include "common/browser.hpp"
#include "common/catch.hpp"
#include "common/fixtures.hpp"

using evocard::testing::contents;
using evocard::testing::run_evocard;
using evocard::testing::Scratch;

TEST_CASE("maze gives one result at any number of threads, and when resumed") {
  const Scratch scratch;
  const auto whole = run_evocard({"maze", "--json", "--threads", "1", "--generations", "12"});
  const auto result = nlohmann::json::parse(whole.out);
  CHECK(result.at("solved") == true);
  CHECK(result.at("generations") == 12);
  CHECK(result.at("evaluations") > 100);
  CHECK(result.at("moves").get<std::string>().size() >= 19);
  CHECK(result.at("shortest") == 19);

  const std::string out = scratch / "run";
  REQUIRE(run_evocard({"maze", "--generations", "5", "--out", out}).status == 0);
  CHECK(run_evocard(
            {"maze", "--json", "--threads", "3", "--generations", "12", "--out", out, "--resume"})
            .out == whole.out);
  const auto elsewhere = run_evocard({"maze", "--generate", "9", "--out", out, "--resume"});
  CHECK(elsewhere.status == 2);
  CHECK_THAT(elsewhere.err, mentions("maze was 15x10"));
}

TEST_CASE("maze reports a maze with no route, and a file that is no maze") {
  const Scratch scratch;
  const auto walled = run_evocard({"maze", scratch.file("walled.txt", "S.#.E\n"), "--json"});
  CHECK(walled.status == 1);
  CHECK_THAT(walled.err, mentions("walled.txt: no route"));
  CHECK(nlohmann::json::parse(walled.out).at("solved") == false);

  const auto foreign = run_evocard({"maze", scratch.file("note.txt", "Buy milk\n")});
  CHECK(foreign.status == 2);
  CHECK_THAT(foreign.err, mentions("note.txt: no maze here"));
}

TEST_CASE("The maze's page draws the route, under the file's name as text") {
  const Scratch scratch;
  const std::string file = scratch.file("<b>.txt", "S#E\n...\n");
  REQUIRE(run_evocard({"maze", file, "--generations", "2", "--out", scratch / "run"}).status == 0);
  CHECK(contents(scratch / "run/route.txt") == "S#E\n...\n");
  const std::string page = evocard::testing::load_page(contents(scratch / "run/report.html"));
  CHECK_THAT(page, mentions("<h1>A route through &lt;b&gt;.txt</h1>"));
  CHECK_THAT(page, mentions(R"(id="route" d="M0 0L0 1L1 1L2 1L2 0")"));
  CHECK_THAT(page, mentions("Solved in generation</span><strong>1<"));
  CHECK_THAT(page, mentions(R"(id="walls" d="M1 0h1v1h-1z")"));
}

TEST_CASE("The maze's page shows the search spreading") {
  const Scratch scratch;
  REQUIRE(run_evocard({"maze", "--generate", "41", "--out", scratch / "run"}).status == 0);
  const std::string page = evocard::testing::load_page(contents(scratch / "run/report.html"), R"(
    const slider = document.getElementById("generation");
    const shownAt = (value) => {
      slider.value = value;
      slider.dispatchEvent(new Event("input"));
      return [...document.querySelectorAll("#spread path")].filter((path) => path.style.display === "").length;
    };
    document.body.append(`waves ${shownAt(1)}, ${shownAt(2)}, more ${shownAt(slider.max) > 2}`);)");
  CHECK_THAT(page, mentions("waves 1, 2, more true"));
}

TEST_CASE("A run of release 0.1.0, whose routes were packed in bits, goes on as a new one does") {
  const Scratch scratch;
  (void)scratch.file(
      "run/checkpoint.bin",
      contents(evocard::testing::source_file("tests/experiments/maze/checkpoint-v1.bin")));
  const auto outcome = [](std::vector<std::string> words) {
    words.insert(words.begin(), {"maze", "--json", "--generate", "21", "--population", "8"});
    const auto run = run_evocard(words);
    REQUIRE(run.status == 0);
    auto result = nlohmann::json::parse(run.out);
    result.erase("evaluations");  // The cache knows the old routes by their bits.
    return result;
  };
  CHECK(outcome({"--out", scratch / "run", "--resume"}) == outcome({}));
}
