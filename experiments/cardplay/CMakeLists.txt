evocard_library(cardplay PUBLIC evocard::agents evocard::report
                PRIVATE evocard::mcts Boost::headers nlohmann_json::nlohmann_json)

file(GLOB page_files CONFIGURE_DEPENDS pages/*)
if(page_files)
  evocard_embed(evocard_cardplay cardplay_pages ${page_files})
endif()
