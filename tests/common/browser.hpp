#pragma once

#include <string>
#include <string_view>

namespace evocard::testing {

/// Opens the page in headless Chromium, runs `actions` (JavaScript, such as a key press) after the
/// page's own scripts, and returns the document as they left it. Scripts and styles are taken out,
/// so text is found only if the page shows it. Throws on a script error, a refused request or any
/// other console message. Starting the browser takes seconds: check much in one call.
std::string load_page(std::string_view html, std::string_view actions = {});

/// Opens the page at the sizes of a desktop, a low laptop, a narrow window and a phone, and runs
/// `checks` at each. They call `expect(condition, what)`. Returns a line for each that failed, and
/// for each size at which the page is wider than its window.
std::string layout_faults(std::string_view html, std::string_view checks = {});

}  // namespace evocard::testing
