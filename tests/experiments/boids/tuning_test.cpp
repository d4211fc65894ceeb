#include "evocard/boids/tuning.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "common/browser.hpp"
#include "common/catch.hpp"
#include "common/fixtures.hpp"

using namespace evocard;
using namespace evocard::boids;

TEST_CASE("The user's weighting decides which of two flocks is fitter") {
  const Measures tight{.order = 1, .collisions = 5, .groups = 1};
  const Measures scattered{.order = 0.3, .groups = 9};
  CHECK(fitness_of(tight, {}, {}) > fitness_of(scattered, {}, {}));
  const Aims careful{.collisions = 10};
  CHECK(fitness_of(tight, careful, {}) < fitness_of(scattered, careful, {}));
  CHECK(fitness_of({.order = 1, .groups = 1}, careful, {}) == 1);
  CHECK_THROWS_WITH(tune({.aims = {0, 0, 0, 0}}, default_options()), mentions("at least one aim"));
}

TEST_CASE("An evolved flock is orderly, whole and unhurt on unseen spawns") {
  const Method method = GENERATE(Method::nsga2, Method::genetic, Method::cmaes);
  const Tuning tuning = tune({.world = {.boids = 24}, .method = method}, default_options());
  CHECK(tuning.before.order < 0.9);
  CHECK(tuning.before.groups > 2);
  CHECK(tuning.before.collisions > 0);
  CHECK(tuning.best.measures.order >= 0.9);
  CHECK(tuning.best.measures.groups < 1.1);
  CHECK(tuning.best.measures.collisions <= tuning.before.collisions / 10);
  CHECK(tuning.best.measures.escaped == 0);
}

TEST_CASE("Along the front, more order costs more collisions") {
  const Tuning tuning = tune({.world = {.boids = 32}}, default_options());
  const std::vector<MeasuredFlock>& front = tuning.front;
  REQUIRE(front.size() >= 3);
  for (std::size_t at = 1; at < front.size(); ++at) {
    CHECK(front[at].measures.order > front[at - 1].measures.order);
    CHECK(front[at].measures.collisions > front[at - 1].measures.collisions);
  }

  const std::string page =
      testing::load_page(tuning_page({.boids = 32}, tuning, Executor(1)),
                         R"js(const picture = () => document.getElementById("after").toDataURL();
         document.getElementById("time").value = 50;
         document.getElementById("time").dispatchEvent(new Event("input"));
         const before = picture();
         [...document.querySelectorAll("#flocks button")].at(-1).click();
         document.body.append(`changed ${picture() !== before}, `,
                              document.querySelector("#measures td:nth-child(3)").textContent);)js");
  CHECK_THAT(page, mentions(fmt::format("changed true, {:.4f}", front.back().measures.order)));
}

TEST_CASE("A flock that flies off has perfect order, but is not on the front") {
  gp::Options options = default_options();
  options.generations = 8;
  const Aims aims = GENERATE(Aims{.collisions = 30}, Aims{.order = 30}, Aims{.groups = 30});
  const Tuning tuning = tune({.world = {.boids = 16}, .aims = aims}, options);
  REQUIRE(!tuning.front.empty());
  for (const MeasuredFlock& flock : tuning.front) CHECK(flock.measures.escaped < 0.5);
}

TEST_CASE("A stopped run of boids keeps its method") {
  const testing::Scratch scratch;
  const std::string method = GENERATE("nsga2", "genetic", "cmaes");
  const auto run = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"boids", "--json", "--boids", "8", "--steps", "20"});
    const auto ended = testing::run_evocard(words);
    REQUIRE(ended.status == 0);
    return ended.out;
  };
  run({"--method", method, "--generations", "2", "--out", scratch / "run"});
  CHECK(run({"--generations", "3", "--out", scratch / "run", "--resume"}) ==
        run({"--generations", "3", "--method", method}));
}

TEST_CASE("boids gives one result at any number of threads, and a page that plays both flocks") {
  const testing::Scratch scratch;
  const auto run = [&](const std::string& threads) {
    return testing::run_evocard({"boids", "--json", "--boids", "12", "--steps", "40",
                                 "--generations", "3", "--threads", threads, "--out",
                                 scratch / threads});
  };
  const std::string out = run("1").out;
  CHECK(run("3").out == out);
  const auto result = nlohmann::json::parse(out);
  CHECK(result.at("weights").size() == 7);
  for (const char* measure : {"order", "collisions", "groups", "escaped"}) {
    CHECK((result.at("before").at(measure) >= 0 && result.at("after").at(measure) >= 0));
  }

  const std::string page = testing::load_page(
      testing::contents(scratch / "1/report.html"),
      testing::contents(testing::source_file("tests/experiments/boids/scrub.js")));
  CHECK_THAT(page, mentions("6 different pictures"));
  CHECK_THAT(page, mentions("To turn the view") && mentions("How alike the headings are"));
  CHECK_THAT(page, mentions(">step 31<"));
  CHECK_THAT(page, mentions(">Play</button>"));
}
