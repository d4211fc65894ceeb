find_package(Boost CONFIG REQUIRED COMPONENTS iostreams)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(ZLIB REQUIRED)

evocard_library(cardplay PUBLIC evocard::agents evocard::report
                PRIVATE evocard::mcts Boost::headers Boost::iostreams Eigen3::Eigen
                        nlohmann_json::nlohmann_json ZLIB::ZLIB)

file(GLOB page_files CONFIGURE_DEPENDS pages/*)
if(page_files)
  evocard_embed(evocard_cardplay cardplay_pages ${page_files})
endif()
