#include <nlohmann/json.hpp>

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/faces/drawing.hpp"
#include "evocard/faces/histogram.hpp"
#include "evocard/faces/image_file.hpp"
#include "evocard/faces/pyramid.hpp"

namespace evocard::faces {
namespace {

using testing::contents;
using testing::run_evocard;

nlohmann::json answers_of(std::vector<std::string> words) {
  words.insert(words.begin(), "faces");
  words.emplace_back("--json");
  const testing::Finished finished = run_evocard(words);
  INFO(finished.err);
  REQUIRE(finished.status == 0);
  return nlohmann::json::parse(finished.out);
}

TEST_CASE("with no file, each command runs on a drawing and can keep a picture") {
  const testing::Scratch scratch;
  CHECK(
      answers_of({"threshold", "--classes", "3", "--out", scratch / "t"})[0]["thresholds"].size() ==
      2);
  CHECK(Histogram(read_image(scratch / "t/segmented.png")).levels().size() == 3);

  const auto located = answers_of({"locate", "--out", scratch / "l"})[0];
  CHECK(located["left_eye"][0].get<double>() == Approx(262).margin(3));
  CHECK(located["right_eye"][1].get<double>() == Approx(111).margin(3));
  CHECK(located["angle"].get<double>() == Approx(17).margin(3));
  CHECK(read_image(scratch / "l/marked.png").width == 384);
  CHECK(read_image(scratch / "l/straightened.png").width == 184);

  CHECK(answers_of({"recognize"})[0]["person"] == "drawing 3");
}

TEST_CASE("each image gets its answer, in order, and a blank one a plain answer") {
  const testing::Scratch scratch;
  const auto portrait = [&](const std::string& name, int person, int shot) {
    return scratch.file(name,
                        encode_png(Turn{9.0 * shot, {}}.apply(draw_portrait(person, shot).image)));
  };
  portrait("people/Zoë/1.png", 1, 0);
  portrait("people/Bo/1.png", 2, 0);
  const std::string face = portrait("a/1.png", 1, 2);
  const std::string blank = scratch.file("b/1.png", encode_png(Image(40, 40, 90)));

  const auto named = answers_of({"recognize", "--gallery", scratch / "people", blank, face});
  CHECK(named[0]["file"] == blank);
  CHECK(named[0]["person"].is_null());
  CHECK(named[1]["person"] == "Zoë");
  CHECK(answers_of({"locate", blank})[0]["left_eye"].is_null());
  CHECK(answers_of({"threshold", blank, face, "--out", scratch / "out"})[0]["thresholds"].empty());
  CHECK(read_image(scratch / "out/1-1/segmented.png").width == 40);
  CHECK(read_image(scratch / "out/2-1/segmented.png").width == 112);
}

TEST_CASE("recognize names no stranger, unless it is told to name everyone") {
  if (testing::skip_without_shared()) return;
  const testing::Scratch scratch;
  const auto photograph = [](const std::string& name) {
    return testing::shared_file("faces/orl/" + name + ".pgm").string();
  };
  for (const std::string name : {"s2/1", "s2/2", "s2/3", "s3/1", "s3/2", "s3/3"})
    static_cast<void>(scratch.file("people/" + name + ".pgm", contents(photograph(name))));
  std::vector<std::string> words{"recognize", "--gallery", scratch / "people", photograph("s2/8"),
                                 photograph("s4/1")};
  const auto answers = answers_of(words);
  CHECK(answers[0]["person"] == "s2");
  CHECK(answers[1]["person"].is_null());
  words.insert(words.end(), {"--min-similarity", "-1"});
  CHECK(answers_of(words)[1]["person"] == answers[1]["nearest"].get<std::string>());
}

TEST_CASE("a search that release 0.1.0 began goes on as a new one does") {
  const testing::Scratch scratch;
  const std::string stored = "tests/experiments/faces/data/locate-checkpoint-v1.bin";
  (void)scratch.file("run/checkpoint.bin", contents(testing::source_file(stored)));
  const auto resumed =
      answers_of({"locate", "--population", "8", "--out", scratch / "run", "--resume"});
  CHECK(resumed[0]["fitness"] == answers_of({"locate", "--population", "8"})[0]["fitness"]);
}

TEST_CASE("a resumed run on other threads ends as an unbroken one, and only on its own picture") {
  const testing::Scratch scratch;
  const std::string command = GENERATE("threshold", "locate");
  const auto run = [&](const char* folder, const char* generations, const char* threads) {
    auto answer = answers_of({command, "--population", "30", "--generations", generations,
                              "--threads", threads, "--out", scratch / folder, "--resume"})[0];
    answer.erase("out");
    return answer;
  };
  run("broken", "3", "1");
  CHECK(run("broken", "8", "3") == run("whole", "8", "1"));
  CHECK_THAT(contents(scratch / "whole/history.csv"), mentions("\n8,"));
  CHECK(contents(scratch / "broken/history.csv") == contents(scratch / "whole/history.csv"));

  const std::string other = scratch.file("other.png", encode_png(draw_portrait(1, 1).image));
  const auto refused = run_evocard(
      {"faces", command, other, "--population", "30", "--out", scratch / "whole", "--resume"});
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, mentions("picture was"));
}

TEST_CASE("a damaged image is refused by name, and nothing is printed") {
  const testing::Scratch scratch;
  const std::string png = encode_png(draw_portrait(1, 1).image);
  const auto finished = run_evocard({"faces", GENERATE("threshold", "locate"), "--json",
                                     scratch.file("good.png", png),
                                     scratch.file("half.png", png.substr(0, png.size() / 2))});
  CHECK(finished.status == 2);
  CHECK(finished.out.empty());
  CHECK_THAT(finished.err, mentions("half.png: cut-off PNG"));
}

}  // namespace
}  // namespace evocard::faces
