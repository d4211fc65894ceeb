evocard_library(cardplay_reports PUBLIC evocard::tournament nlohmann_json::nlohmann_json
                PRIVATE evocard::report)
evocard_embed(evocard_cardplay_reports result_pages
              pages/advice.js pages/comparison.js pages/matchups.js pages/tournament.css pages/tournament.js)
