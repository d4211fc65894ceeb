#include "evocard/report/page.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "embedded/chart_library.hpp"
#include "embedded/report_assets.hpp"
#include "evocard/support/version.hpp"

namespace evocard::report {
namespace {

std::string html_text(std::string text) {
  boost::replace_all(text, "&", "&amp;");
  boost::replace_all(text, "<", "&lt;");
  return text;
}

/// JSON has '<' only inside strings, and without it nothing can end a <script> element.
std::string script_json(const nlohmann::ordered_json& data) {
  const std::string json = data.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return boost::replace_all_copy(json, "<", "\\u003c");
}

}  // namespace

std::string render_page(const Page& page, const nlohmann::ordered_json& data) {
  const auto asset = [](std::string_view name) {
    return embedded_file(embedded::report_assets(), name);
  };
  const std::string_view charts = page.charts ? embedded::chart_library().front().bytes : "";
  return fmt::format(fmt::runtime(asset("page.html")), fmt::arg("title", html_text(page.title)),
                     fmt::arg("version", version()), fmt::arg("shared_style", asset("page.css")),
                     fmt::arg("style", page.style), fmt::arg("markup", page.markup),
                     fmt::arg("data", script_json(data)), fmt::arg("charts", charts),
                     fmt::arg("shared_script", asset("ui.js")), fmt::arg("script", page.script));
}

}  // namespace evocard::report
