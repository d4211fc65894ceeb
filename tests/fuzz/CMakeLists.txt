option(EVOCARD_BUILD_FUZZER "Build the libFuzzer program; use the preset fuzz" OFF)

add_library(evocard_fuzzed STATIC parsers.cpp)
# Two of the parsers have no public header.
target_include_directories(evocard_fuzzed PUBLIC ..
  PRIVATE ${PROJECT_SOURCE_DIR}/cardsim/src ${PROJECT_SOURCE_DIR}/gp/src)
target_link_libraries(evocard_fuzzed PUBLIC evocard::support
  PRIVATE evocard::decks evocard::gp nlohmann_json::nlohmann_json)
target_compile_definitions(evocard_fuzzed PRIVATE EVOCARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
foreach(problem maze connect6)
  if(TARGET evocard::${problem})
    string(TOUPPER ${problem} name)
    target_link_libraries(evocard_fuzzed PRIVATE evocard::${problem})
    target_compile_definitions(evocard_fuzzed PRIVATE EVOCARD_WITH_${name})
  endif()
endforeach()
evocard_compile_options(evocard_fuzzed)
target_compile_options(evocard_fuzzed PRIVATE -O0)

add_executable(test_fuzz samples_test.cpp)
target_link_libraries(test_fuzz PRIVATE evocard_testing evocard_fuzzed)
evocard_compile_options(test_fuzz)
target_compile_options(test_fuzz PRIVATE -O0)
add_test(NAME fuzz COMMAND test_fuzz)

if(EVOCARD_BUILD_FUZZER)
  add_executable(fuzz fuzzer.cpp)
  target_link_libraries(fuzz PRIVATE evocard_fuzzed -fsanitize=fuzzer)
  set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  evocard_compile_options(fuzz)
endif()
