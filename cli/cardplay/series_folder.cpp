#include "cardplay/series_folder.hpp"

#include <nlohmann/json.hpp>

#include "evocard/support/cluster.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"

namespace evocard::cli {

// Each run keeps its own state, so the checkpoint here is only the settings.
std::shared_ptr<RunFolder> claim_series_folder(const FolderFlags& flags,
                                               std::vector<std::string> results,
                                               const RunSettings& settings, int runs) {
  std::shared_ptr<RunFolder> folder = flags.claim(std::move(results));
  if (!folder) return nullptr;
  const auto as_json = [](const RunSettings& all) { return nlohmann::json(all).dump(2) + '\n'; };
  const auto settings_in = [](std::string_view text) {
    try {
      return nlohmann::json::parse(text).get<RunSettings>();
    } catch (const nlohmann::json::exception&) {
      throw InputError("not the checkpoint of a series of runs");
    }
  };
  folder->load({".json", mebibyte, "runs", settings_in, as_json}, settings);
  folder->begin(runs);
  on_first_rank([&] {
    // Twice, so that the previous checkpoint exists whether or not the series was resumed.
    for (int copy = 0; copy < 2; ++copy) folder->save(as_json(settings));
    return std::string();
  });
  return folder;
}

bool write_results(const RunFolder& folder,
                   std::span<const std::pair<std::string, std::string>> files) {
  bool has_all = true;
  for (const auto& [name, contents] : files)
    has_all &= write_result(folder.path() / name, contents);
  return has_all;
}

}  // namespace evocard::cli
