#include "common/browser.hpp"

#include <stdexcept>
#include <vector>

#include <fmt/core.h>
#include <unistd.h>

#include "common/fixtures.hpp"
#include "evocard/support/detail/text.hpp"

namespace evocard::testing {

std::string load_page(std::string_view html, std::string_view actions) {
  const Scratch scratch;
  const std::string page = scratch.file(
      "page.html", fmt::format("{}<script>{}</script><script>{}</script>", html, actions,
                               "document.querySelectorAll('script, style')"
                               ".forEach((source) => source.remove())"));
  std::vector<std::string> words{"chromium",
                                 "--headless",
                                 "--disable-gpu",
                                 "--disable-background-networking",
                                 "--disable-component-update",
                                 "--disable-dev-shm-usage",
                                 "--no-first-run",
                                 "--host-resolver-rules=MAP * ~NOTFOUND",
                                 "--enable-logging=stderr",
                                 "--user-data-dir=" + scratch / "profile",
                                 "--dump-dom",
                                 "file://" + page};
  // Chromium's sandbox refuses to start as root.
  if (geteuid() == 0) words.emplace_back("--no-sandbox");

  const Finished browser = run_process(words);
  if (browser.status != 0 || browser.out.empty()) {
    throw std::runtime_error("Chromium did not load the page:\n" + browser.err);
  }
  for (const std::string_view line : split_lines(browser.err)) {
    if (line.find(":CONSOLE") != std::string_view::npos) {
      throw std::runtime_error(fmt::format("the page reported: {}", line));
    }
  }
  return browser.out;
}

}  // namespace evocard::testing
