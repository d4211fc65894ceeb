find_package(Boost CONFIG REQUIRED COMPONENTS iostreams)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(ZLIB REQUIRED)

evocard_library(tournament PUBLIC evocard::agents evocard::arena
                PRIVATE Boost::iostreams ZLIB::ZLIB $<BUILD_INTERFACE:Eigen3::Eigen>
                        $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
