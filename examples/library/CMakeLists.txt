cmake_minimum_required(VERSION 3.25)
project(evocard_examples LANGUAGES CXX)

set(EVOCARD_GIT "" CACHE STRING "A git URL to build evocard from, in place of an installed one")
if(EVOCARD_GIT)
  include(FetchContent)
  set(EVOCARD_BUILD_CARD_GAME ON)  # Leave this out if you need only gp and mcts.
  FetchContent_Declare(evocard GIT_REPOSITORY ${EVOCARD_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(evocard)
else()
  find_package(evocard 0.2 REQUIRED)
endif()

add_executable(regression regression.cpp)
target_link_libraries(regression PRIVATE evocard::gp)

add_executable(schedule schedule.cpp)
target_link_libraries(schedule PRIVATE evocard::gp)

add_executable(nim nim.cpp)
target_link_libraries(nim PRIVATE evocard::mcts)

add_executable(card_agent card_agent.cpp)
target_link_libraries(card_agent PRIVATE evocard::tournament)

enable_testing()
add_test(NAME regression COMMAND regression)
add_test(NAME schedule COMMAND schedule)
add_test(NAME nim COMMAND nim)
add_test(NAME card_agent COMMAND card_agent)
