find_package(CLI11 REQUIRED)
find_package(tomlplusplus REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(evocard ${sources})
target_include_directories(evocard PRIVATE .)
target_link_libraries(evocard PRIVATE
  evocard::arena evocard::gp CLI11::CLI11 nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
set_target_properties(evocard PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
evocard_compile_options(evocard)
# CLI11 is slow to optimise. -O0 would not do: the linker would give the whole program this
# folder's unoptimised copies of the standard library's templates.
target_compile_options(evocard PRIVATE -O1)

foreach(problem IN LISTS EVOCARD_PROBLEMS)
  if(TARGET evocard::${problem})
    file(GLOB sources CONFIGURE_DEPENDS ${problem}/*.cpp)
    string(TOUPPER ${problem} name)
    target_sources(evocard PRIVATE ${sources})
    target_link_libraries(evocard PRIVATE evocard::${problem})
    set_property(SOURCE main.cpp APPEND PROPERTY COMPILE_DEFINITIONS EVOCARD_WITH_${name})
  endif()
endforeach()

if(TARGET evocard-connect6)
  add_dependencies(evocard evocard-connect6) # Whoever builds the program can install both.
endif()
