#include <fmt/core.h>

#include "experiments/cardplay/commands/desk.hpp"

namespace evocard::testing {

TEST_CASE("An output that is an input, another output or no file is refused before any change") {
  const Desk desk;
  desk.prepare(std::string(passive_bot) + R"(
    evocard deck MurlocDruid > deck.txt; ln deck.txt hard.txt; ln -s deck.txt soft.txt
    echo 'games = 2' > t.toml; echo 'patch "Wisp", cost 1' > my.cards; mkdir folder
    $evolve --generations 1 --out run; $match --games 2 --out t --record games.jsonl)");
  const std::pair<const char*, const char*> cases[] = {
      {"$match --decks deck.txt --record ./deck.txt", "also the input deck.txt"},
      {"$match --decks deck.txt --csv hard.txt", "also the input"},
      {"$match --decks deck.txt --html soft.txt", "also the input"},
      {"$match --config t.toml --csv t.toml", "also the input t.toml"},
      {"$match --cards my.cards --record my.cards", "also the input"},
      {"evocard tournament random 'exec:sh bot.sh' --record bot.sh", "also the input bot.sh"},
      {"$match --record new/x --csv new/../new/x", "named for two outputs"},
      {"$match --csv x --html x/page.html", "clashes with the output x"},
      {"$match --out new --record new/results.csv", "named for two outputs"},
      {"$match --csv deck.txt >> deck.txt", "also standard output"},
      {"$match --csv deck.txt/x.csv", "Not a directory"},
      {"$match --out t --overwrite --record folder", "it is a folder"},
      {"$match nobody --out t --overwrite --record games.jsonl", "unknown agent"},
      {"$match --csv ''", "the value is empty"},
      {"$match --record games.jsonl >&-", "standard output: cannot write"},
      {"$evolve --out ''", "the value is empty"},
      {"$evolve --out deck.txt", "cannot write"},
      {"$evolve --out run --overwrite --opponents tree:policy=run", "also the input"},
      {"evocard inspect run --dot run/best.json", "also the input"},
      {"evocard inspect --html folder", "it is a folder"},
      {"evocard matchups deck.txt --html deck.txt", "also the input"},
      {"evocard replay games.jsonl --html games.jsonl", "also the input"},
      {"evocard replay - --html games.jsonl < games.jsonl", "also standard input"},
      {"evocard play --decks deck.txt --record deck.txt", "also the input"}};
  for (const auto& [script, cause] : cases) desk.check_refusal(script, cause);
}

TEST_CASE("A failed write gives status 2, and the other results are still written") {
  const Desk desk;
  for (const char* command : {"$match --games 2 --json", "evocard deck MurlocDruid",
                              "evocard cards", "evocard --help", "evocard play random"})
    desk.check_refusal(fmt::format("{} > /dev/full", command), "standard output: cannot write");

  // The pipe's reader has gone before the program starts.
  const Finished piped =
      desk.run("exec 3> >(:); wait $!; $match --games 2 --json --csv a.csv --html a.html >&3");
  CHECK(piped.status == 2);
  CHECK_THAT(piped.err, mentions("Broken pipe"));
  CHECK_THAT(desk.file("a.csv"), mentions("random,greedy,2,"));
  CHECK_THAT(desk.file("a.html"), mentions("</html>"));

  const std::string page = desk.file("a.html");
  const Finished limited = desk.run("ulimit -f 4; $match --games 4 --html a.html --csv a.csv");
  CHECK(limited.status == 2);
  CHECK_THAT(limited.err, mentions("a.html: cannot write: File too large"));
  CHECK_THAT(limited.out, mentions("random against greedy"));
  CHECK_THAT(desk.file("a.csv"), mentions("random,greedy,4,"));
  CHECK((desk.file("a.html") == page));
}

TEST_CASE("A replaced file keeps its mode and the links to it") {
  const Desk desk;
  desk.prepare(R"(echo old > a.csv; ln -s a.csv link.csv; $match --games 2 --out t
    chmod 600 a.csv t/results.csv; $match --games 4 --csv link.csv --out t --overwrite)");
  CHECK(desk.run("stat -c %a a.csv t/results.csv; readlink link.csv").out == "600\n600\na.csv\n");
  CHECK(desk.file("a.csv") == desk.file("t/results.csv"));
}

TEST_CASE("The folder and the files of a live run are refused to a second command") {
  const Desk desk;
  const Finished all = desk.run(R"(
    $match --games 100000000 --out t --resume --record /dev/null --csv a.csv & live=$!
    await t/settings.json
    $match --games 2 --out t --resume; echo $?
    $match --games 2 --csv a.csv; echo $?
    $match --games 2 --csv t/results.csv; echo $?
    $match --games 2 --csv t/other.csv > /dev/null; echo $?
    kill $live; wait $live; echo $?)");
  CHECK(all.out == "2\n2\n2\n0\n130\n");
  CHECK_THAT(all.err, mentions("another run is using") && mentions("still running writes it"));
}

TEST_CASE("A bot inherits no file of ours, and no shared file holds its key") {
  const Desk desk;
  desk.prepare(std::string(passive_bot) + R"(
    bot='exec:ls /proc/self/fd > open; API_KEY=s3cr3tvalue sh bot.sh'
    $match "$bot" --games 2 --out t --record t/g.jsonl --csv t/a.csv --html t/a.html
    $evolve --generations 1 --opponents "$bot" --out t/e
    evocard matchups MurlocDruid --decks MurlocDruid --games 2 --turn-limit 4 --agent "$bot" --html t/m.html
    evocard replay t/g.jsonl --game 2 --html t/g.html)");
  CHECK(desk.file("open") == "0\n1\n2\n3\n");  // The last is the folder that ls reads.
  CHECK(desk.run("grep -rl s3cr3t t").out.empty());
  CHECK_THAT(desk.file("t/a.html"), mentions("API_KEY=*** sh bot.sh"));
}

}  // namespace evocard::testing
