evocard_library(cardplay_deckbuilding PUBLIC evocard::tournament evocard::gp
                PRIVATE evocard::cardplay_reports evocard::report)
evocard_embed(evocard_cardplay_deckbuilding deck_pages pages/deck_map.css pages/deck_map.js)
