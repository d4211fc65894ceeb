evocard_library(connect6 PUBLIC evocard::arena evocard::gp Boost::headers PRIVATE nlohmann_json::nlohmann_json)
evocard_embed(evocard_connect6 connect6_data data/book.txt data/tuned.json data/help.txt)

add_executable(evocard-connect6 program/main.cpp)
target_link_libraries(evocard-connect6 PRIVATE evocard::connect6)
set_target_properties(evocard-connect6 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
evocard_compile_options(evocard-connect6)
install(TARGETS evocard-connect6)
