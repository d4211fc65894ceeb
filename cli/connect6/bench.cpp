#include "evocard/connect6/bench.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "connect6_commands.hpp"
#include "evocard/connect6/openings.hpp"
#include "evocard/support/text_table.hpp"
#include "output.hpp"

namespace evocard::cli {
namespace {

struct Connect6BenchFlags {
  int positions = 20;
  int depth = 4;
  std::string weights = "tuned";
  std::string threats = "on";
  Seed seed = 1;
  bool json = false;
};

Status run_connect6_bench(const Connect6BenchFlags& flags) {
  const connect6::Weights weights = connect6::load_weights(flags.weights);
  const std::vector<connect6::BenchRow> rows =
      connect6::bench(connect6::sample_positions(flags.positions, flags.seed), weights, flags.depth,
                      flags.threats == "on");
  const bool agree =
      std::ranges::all_of(rows, [&](const auto& row) { return row.values == rows[0].values; });

  nlohmann::ordered_json json{
      {"positions", flags.positions}, {"depth", flags.depth}, {"values_agree", agree}};
  using enum TextTable::Align;
  TextTable table({left, left, right, right, right});
  table.row({"search", "kept moves", "nodes", "generations", "CPU seconds"});
  for (const connect6::BenchRow& row : rows) {
    const auto name = connect6::algorithm_names[static_cast<int>(row.options.algorithm)];
    json["searches"].push_back({{"search", name},
                                {"kept_moves", row.options.keep_moves},
                                {"nodes", row.nodes},
                                {"move_generations", row.move_generations},
                                {"cpu_seconds", row.cpu_seconds}});
    table.row({std::string(name), row.options.keep_moves ? "yes" : "no", std::to_string(row.nodes),
               std::to_string(row.move_generations), fmt::format("{:.3f}", row.cpu_seconds)});
  }
  if (flags.json) {
    print_json(json);
  } else {
    fmt::print("{}The values of {} positions at depth {} {}.\n", table.text(), flags.positions,
               flags.depth, agree ? "agree" : "DIFFER");
  }
  return agree ? Status::done : Status::check_failed;
}

}  // namespace

void add_connect6_bench(Command connect6) {
  Command command = connect6.add("bench", "Compare alpha-beta, PVS and MTD(f) in nodes and time",
                                 "evocard connect6 bench --depth 3");
  auto& flags = command.make_options<Connect6BenchFlags>();
  command.option("--positions", flags.positions, {1, 10'000}, "Positions to search")
      .option("--depth", flags.depth, {1, 10}, "Turns to search each")
      .option("--weights", flags.weights, connect6_weights_help)
      .choice("--threats", flags.threats, {"on", "off"}, "Search for continuous threats too")
      .seed(flags.seed)
      .json(flags.json)
      .runs([&flags] { return run_connect6_bench(flags); });
}

}  // namespace evocard::cli
