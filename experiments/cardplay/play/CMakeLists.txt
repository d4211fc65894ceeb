evocard_library(cardplay_play PUBLIC evocard::agents nlohmann_json::nlohmann_json
                PRIVATE evocard::report evocard::tournament)
evocard_embed(evocard_cardplay_play game_pages pages/game.css pages/game.html pages/game.js)
