#include <fmt/core.h>

#include "experiments/cardplay/commands/desk.hpp"

namespace evocard::testing {

TEST_CASE("Results are replaced only by --overwrite, which leaves nothing of the old run") {
  const Desk desk;
  desk.prepare(
      "$evolve --generations 2 --out run; rm run/checkpoint*; mkdir lone; cp run/best.json lone");
  desk.check_refusal("$evolve --generations 1 --out run --resume --seed 9", "seed was 1");
  desk.check_refusal("$evolve --generations 1 --out run --resume", "no checkpoint");
  desk.check_refusal("$evolve --generations 1 --out lone", "already holds best.json");
  desk.check_refusal("$evolve --generations 1 --out run", "--resume");

  desk.prepare("echo mine > run/notes.txt; $match --games 2 --out run --overwrite");
  CHECK(desk.run("ls -A run | xargs").out ==
        "checkpoint.json notes.txt report.html results.csv settings.json\n");
  const Finished stopped = desk.run(R"(set -m; $evolve --generations 100000 --out run --overwrite &
    await run/checkpoint.bin; kill -INT $!; wait $!; echo $?; ls -A run | xargs)");
  CHECK(stopped.out ==
        "130\ncheckpoint.bin checkpoint.previous.bin history.csv notes.txt settings.json\n");
}

TEST_CASE("Resuming never cuts games that are not the tournament's own") {
  const Desk desk;
  const std::string record = GENERATE("--record g.jsonl", "--record g.jsonl.gz");
  const std::string resume = "$match --games 6 --out a --resume " + record;
  desk.prepare("$match --games 4 --out a " + record + "; $match --games 8 --seed 2 " + record);
  desk.check_refusal(resume, "no longer holds this tournament's games");
  desk.prepare("$match --games 8 " + record);
  desk.check_refusal(resume, "further games");
}

TEST_CASE("A run does not resume with an edited bot, or a deck of another class") {
  const Desk desk;
  const std::string run = GENERATE("$match 'exec:sh bot.sh 2>>errors' --games 2",
                                   "$evolve --generations 1 --opponents 'exec:cd . && sh bot.sh'");
  desk.prepare(passive_bot + run + " --out run; echo noise >> errors; " + run +
               " --out run --resume");
  desk.prepare("echo '# edited' >> bot.sh");
  desk.check_refusal(run + " --out run --resume", "bot.sh was");

  desk.prepare(R"(evocard cards --class neutral --collectible --type minion --cost 2 --json |
    grep '"name"' | cut -d'"' -f4 | grep -v 'Bloodmage\|Cho$\|Millhouse\|Pagle' | sed -n '1,15s/^/2x /p' > cards
    (echo 'Class: Mage'; cat cards) > deck.txt; $evolve deck.txt --generations 1 --out classes
    (echo 'Class: Rogue'; cat cards) > deck.txt)");
  desk.check_refusal("$evolve deck.txt --generations 1 --out classes --resume", "deck lists was");
}

TEST_CASE("Runs that version 1 saved resume, and only with their own settings") {
  const Desk desk;
  desk.prepare(
      fmt::format("mkdir e t; cd '{}'; cp evolve-checkpoint-v1.bin ~-/e/checkpoint.bin\n"
                  "cp tournament-checkpoint-v1.json ~-/t/checkpoint.json",
                  source_file("tests/experiments/cardplay/data").string()));
  const std::string tournament =
      "evocard tournament greedy exec:false --decks MurlocDruid --games 6 --out t --resume";
  desk.prepare("echo 'patch \"Wisp\", cost 1' > my.cards");
  desk.check_refusal(tournament + " --cards my.cards", "custom cards was none");
  desk.prepare(tournament);
  CHECK_THAT(desk.file("t/results.csv"), mentions("greedy,exec:false,6,6,"));
  const auto with_decks = [](const char* second) {
    return fmt::format(
        "evocard evolve --population 4 --games 2 --max-nodes 7 --approximation off "
        "--generations 2 --out e --resume --decks MurlocDruid {}",
        second);
  };
  desk.check_refusal(with_decks("RenoKazakusMage"), "deck lists was");
  desk.prepare(with_decks("ZooDiscardWarlock"));
  CHECK_THAT(desk.file("e/history.csv"), mentions("\n2,"));
}

TEST_CASE("A run that began with the first champion goes on with it") {
  const Desk desk;
  desk.prepare(fmt::format(
      "mkdir old; cp '{}' old/checkpoint.json\n"
      "run() {{ evocard tournament $1 greedy --mirror --games 200 --out $2 --resume; }}\n"
      "run tree old; run tree new; run tree:policy=champion-0.1 whole",
      source_file("tests/experiments/cardplay/data/tournament-checkpoint-first-champion.json")
          .string()));
  const auto results = [&](const std::string& name) {
    return desk.run("cut -d, -f2-8 " + name + "/results.csv").out;
  };
  CHECK(results("old") == results("whole"));
  CHECK(results("new") != results("whole"));
}

TEST_CASE("A signal that reaches the bots too is nobody's forfeit") {
  const Desk desk;
  desk.prepare(passive_bot);
  // The second bot catches the signal and ends by itself, before evocard hears of it.
  const std::string ending = GENERATE("kill -TERM $$", "kill -TERM $(cat pid); exit 0");
  const std::string run =
      GENERATE("$match 'exec:. ./stop; sh bot.sh' --games 4",
               "$evolve --generations 2 --opponents 'exec:. ./stop; sh bot.sh'");
  const Finished stopped = desk.run(
      fmt::format("echo '[ -e spare ] || {{ until [ -s pid ]; do sleep 0.01; done; {}; }}' > stop\n"
                  "{} --out run & echo $! > pid; wait $!",
                  ending, run));
  CHECK(stopped.status == 130);
  const Finished resumed = desk.run("touch spare; " + run + " --out run --resume");
  CHECK(resumed.status == 0);
  CHECK_THAT(resumed.out, !mentions("Forfeits"));
}

}  // namespace evocard::testing
