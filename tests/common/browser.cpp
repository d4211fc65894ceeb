#include "common/browser.hpp"

#include <array>
#include <stdexcept>
#include <vector>

#include <fmt/core.h>
#include <unistd.h>

#include "common/fixtures.hpp"
#include "evocard/support/text.hpp"

namespace evocard::testing {
namespace {

std::string dump_document(const Scratch& scratch, const std::string& page) {
  std::vector<std::string> words{"chromium",
                                 "--headless",
                                 "--disable-gpu",
                                 "--disable-background-networking",
                                 "--disable-component-update",
                                 "--disable-dev-shm-usage",
                                 "--no-first-run",
                                 "--hide-scrollbars",
                                 "--allow-file-access-from-files",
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

}  // namespace

std::string load_page(std::string_view html, std::string_view actions) {
  const Scratch scratch;
  const std::string page = scratch.file(
      "page.html", fmt::format("{}<script>{}</script><script>{}</script>", html, actions,
                               "document.querySelectorAll('script, style')"
                               ".forEach((source) => source.remove())"));
  return dump_document(scratch, page);
}

// A headless window cannot be as narrow as a phone, but a frame can, and one start serves all four.
std::string layout_faults(std::string_view html, std::string_view checks) {
  constexpr std::array<std::array<int, 2>, 4> sizes{
      {{1280, 800}, {1366, 625}, {600, 720}, {390, 720}}};
  constexpr std::string_view harness = R"({}<script>onload = () => {{
    const report = (line) => parent.document.body.append(`\n${{line}}\n`);
    const expect = (holds, what) => holds || report(`At ${{innerWidth}}x${{innerHeight}}: ${{what}}`);
    {};
    expect(document.documentElement.scrollWidth <= innerWidth, "the page fits its width");
    report("checked");
  }}</script>)";
  const Scratch scratch;
  const std::string page = scratch.file("page.html", fmt::format(harness, html, checks));
  std::string frames = "<body>";
  for (const auto [width, height] : sizes)
    frames +=
        fmt::format(R"(<iframe src="file://{}" width={} height={}></iframe>)", page, width, height);

  const std::string document = dump_document(scratch, scratch.file("frames.html", frames));
  std::string faults;
  std::size_t checked = 0;
  for (const std::string_view line : split_lines(document)) {
    if (line == "checked") ++checked;
    if (line.starts_with("At ")) faults.append(line).append("\n");
  }
  if (checked != sizes.size()) throw std::runtime_error("the checks did not run at every size");
  return faults;
}

}  // namespace evocard::testing
