cmake_minimum_required(VERSION 3.25)
project(evocard VERSION 0.2.0 LANGUAGES CXX DESCRIPTION "A framework for evolving card-game AI")

option(EVOCARD_BUILD_PROGRAM "Build the card game, the experiments and the evocard program"
       ${PROJECT_IS_TOP_LEVEL})
option(EVOCARD_BUILD_CARD_GAME "Build the card game's libraries even without the program" OFF)
option(EVOCARD_BUILD_PYTHON "Build the Python package" OFF)
option(EVOCARD_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(EVOCARD_WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)
set(EVOCARD_PROBLEMS "cardplay;maze;connect6;boids;faces"
    CACHE STRING "The folders of experiments/ that go into the program")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/Targets.cmake)
include(cmake/Embed.cmake)

find_package(Boost 1.74 CONFIG REQUIRED)
find_package(cereal REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

add_subdirectory(support)
add_subdirectory(gp)
add_subdirectory(mcts)

# A project that wants only the three libraries above needs none of these dependencies.
if(EVOCARD_BUILD_CARD_GAME OR EVOCARD_BUILD_PROGRAM OR EVOCARD_BUILD_PYTHON)
  add_subdirectory(arena)
  add_subdirectory(cardsim)
  add_subdirectory(decks)
  add_subdirectory(agents)
  add_subdirectory(tournament)
  add_subdirectory(learning)
endif()

if(EVOCARD_BUILD_PROGRAM OR EVOCARD_BUILD_PYTHON)
  add_subdirectory(experiments/report)
  foreach(problem cardplay maze boids faces connect6)
    if(problem IN_LIST EVOCARD_PROBLEMS)
      add_subdirectory(experiments/${problem})
    endif()
  endforeach()
endif()
if(EVOCARD_BUILD_PROGRAM)
  add_subdirectory(cli)
endif()
if(EVOCARD_BUILD_PYTHON)
  add_subdirectory(python)
endif()

if(EVOCARD_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench/gp)
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(check_boundaries ALL
    COMMAND ${CMAKE_COMMAND} -Droot=${PROJECT_SOURCE_DIR}
            -P ${PROJECT_SOURCE_DIR}/cmake/CheckBoundaries.cmake
    COMMENT "Checking that no folder uses another's detail" VERBATIM)
  if(TARGET evocard)
    add_dependencies(evocard check_boundaries)
  endif()
endif()

include(cmake/Install.cmake)
