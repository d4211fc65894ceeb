#include "folder_flags.hpp"

#include "evocard/support/error.hpp"

namespace evocard::cli {

Command& FolderFlags::add_to(Command& command) {
  return command.flag("--resume", resume, "Go on with the run in --out, or extend it")
      .flag("--overwrite", overwrite, "Replace the run in --out")
      .option("--out", out, "The folder for settings, checkpoints and results");
}

std::shared_ptr<RunFolder> FolderFlags::claim(std::vector<std::string> results,
                                              const std::filesystem::path& inside) const {
  if (out.empty() && resume) throw InputError("--resume needs the run's folder, as --out DIR");
  if (out.empty()) return nullptr;
  return std::make_shared<RunFolder>(
      RunFolder::Request{.path = inside.empty() ? std::filesystem::path(out) : out / inside,
                         .resume = resume,
                         .overwrite = overwrite,
                         .results = std::move(results),
                         .resume_name = "--resume",
                         .overwrite_name = "--overwrite"});
}

}  // namespace evocard::cli
