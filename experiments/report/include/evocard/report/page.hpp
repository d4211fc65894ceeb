#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace evocard::report {

/// What is particular to one kind of page. Markup, script and style are the project's own files
/// and go in as they are; whatever a user typed belongs in the title or the data.
struct Page {
  std::string title;
  /// The contents of <main>, under the title.
  std::string_view markup = {};
  /// Runs after the markup, with `data` and the `ui` helpers of assets/ui.js in scope.
  std::string_view script = {};
  /// Added to assets/page.css.
  std::string_view style = {};
  /// Embeds Chart.js (200 KB), which `ui.lineChart` needs.
  bool charts = false;
};

/// One HTML file that opens offline and may load nothing.
std::string render_page(const Page& page, const nlohmann::ordered_json& data);

}  // namespace evocard::report
