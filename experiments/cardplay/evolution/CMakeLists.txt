evocard_library(cardplay_evolution PUBLIC evocard::report evocard::tournament
                PRIVATE Boost::headers nlohmann_json::nlohmann_json)
evocard_embed(evocard_cardplay_evolution series_pages pages/series.js)
