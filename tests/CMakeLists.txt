find_package(Catch2 REQUIRED)

add_library(evocard_testing STATIC common/main.cpp common/fixtures.cpp common/browser.cpp)
target_include_directories(evocard_testing PUBLIC .)
target_link_libraries(evocard_testing PUBLIC evocard::support Catch2::Catch2)
target_compile_definitions(evocard_testing PRIVATE
  EVOCARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}" EVOCARD_PROGRAM="${PROJECT_BINARY_DIR}/evocard")
evocard_compile_options(evocard_testing)
target_compile_options(evocard_testing PRIVATE -O0)

# evocard_tests(FOLDER libraries...): one test program from the folder's sources, if what it tests
# is part of this build.
function(evocard_tests folder)
  foreach(library IN LISTS ARGN)
    if(NOT TARGET ${library})
      return()
    endif()
  endforeach()
  get_filename_component(name ${folder} NAME)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE evocard_testing ${ARGN})
  evocard_compile_options(test_${name})
  target_compile_options(test_${name} PRIVATE -O0)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

add_test(NAME boundaries
  COMMAND ${CMAKE_COMMAND} -Dchecker=${PROJECT_SOURCE_DIR}/cmake/CheckBoundaries.cmake
          -Dscratch=${CMAKE_CURRENT_BINARY_DIR}/boundaries
          -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/boundaries_test.cmake)

evocard_tests(support evocard::support)
evocard_tests(gp evocard::gp)
include(gp/checks.cmake)
evocard_tests(decks evocard::decks nlohmann_json::nlohmann_json)
evocard_tests(mcts evocard::mcts)
evocard_tests(agents evocard::agents evocard::mcts nlohmann_json::nlohmann_json)
evocard_tests(arena evocard::arena)
evocard_tests(tournament evocard::tournament nlohmann_json::nlohmann_json)
evocard_tests(experiments/report evocard::report)
evocard_tests(experiments/cardplay evocard::cardplay nlohmann_json::nlohmann_json)
evocard_tests(experiments/connect6 evocard::connect6 nlohmann_json::nlohmann_json)
evocard_tests(experiments/maze evocard::maze nlohmann_json::nlohmann_json)
evocard_tests(experiments/boids evocard::boids nlohmann_json::nlohmann_json)
evocard_tests(experiments/faces evocard::faces nlohmann_json::nlohmann_json)
evocard_tests(cardsim evocard::cardsim evocard::decks nlohmann_json::nlohmann_json)
set_source_files_properties(cardsim/playouts.cpp cardsim/json.cpp PROPERTIES COMPILE_OPTIONS -O2)
if(TARGET test_cardsim)
  target_include_directories(test_cardsim PRIVATE ../cardsim/src) # For the language's vocabulary.
endif()
if(TARGET test_agents)
  target_include_directories(test_agents PRIVATE ../agents/src) # For the search's parts.
endif()
if(TARGET test_boids)
  target_include_directories(test_boids PRIVATE ../experiments/boids/src) # For both vector widths.
endif()
if(TARGET test_connect6)
  target_include_directories(test_connect6 PRIVATE ../experiments/connect6/src) # For the fit.
endif()
if(uses_mpi AND TARGET test_cardplay)
  target_compile_definitions(test_cardplay PRIVATE EVOCARD_MPIRUN="${MPIEXEC_EXECUTABLE}")
endif()
if(TARGET evocard::cardplay AND TARGET evocard::connect6 AND TARGET evocard::faces
    AND TARGET evocard::maze)
  add_subdirectory(fuzz)
endif()
add_subdirectory(sanitizers)
if(TARGET evocard_python AND TARGET evocard)
  add_test(NAME python COMMAND Python::Interpreter -m pytest -q WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_property(TEST python PROPERTY ENVIRONMENT
    PYTHONPATH=${PROJECT_BINARY_DIR}/python EVOCARD_PROGRAM=$<TARGET_FILE:evocard>)
endif()
