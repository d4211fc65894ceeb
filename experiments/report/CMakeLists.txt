find_file(EVOCARD_CHART_JS chart.min.js REQUIRED
  PATH_SUFFIXES share/javascript/chart.js
  DOC "Chart.js 3 as one browser script (Debian: libjs-chart.js)")

evocard_library(report PUBLIC evocard::gp nlohmann_json::nlohmann_json)
file(GLOB assets CONFIGURE_DEPENDS assets/*)
evocard_embed(evocard_report report_assets ${assets})
evocard_embed(evocard_report chart_library ${EVOCARD_CHART_JS})
