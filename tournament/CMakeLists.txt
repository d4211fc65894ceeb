find_package(Boost CONFIG REQUIRED COMPONENTS iostreams)
find_package(ZLIB REQUIRED)

evocard_library(tournament PUBLIC evocard::agents evocard::arena
                PRIVATE Boost::iostreams ZLIB::ZLIB $<BUILD_INTERFACE:cereal::cereal>
                        $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
