find_package(ZLIB REQUIRED)

evocard_library(cardsim PUBLIC evocard::support nlohmann_json::nlohmann_json
                PRIVATE Boost::headers ZLIB::ZLIB)

file(GLOB_RECURSE card_files CONFIGURE_DEPENDS cards/*.cards)
evocard_embed(evocard_cardsim card_files ${card_files})

# A switch must name every enumerator, even if it has a default and warnings are no errors.
target_compile_options(evocard_cardsim PRIVATE -Werror=switch-enum)

# The rules are always one translation unit, so that their small steps inline into each other.
set_target_properties(evocard_cardsim PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(group rules language game records)
  file(GLOB sources CONFIGURE_DEPENDS src/${group}/*.cpp)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endforeach()

# The rules are many small steps, and inlining far more of them than usual saves a tenth of their
# instructions. A unity source takes no flags from its parts, so they go on the generated file.
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-O[23]")
  set(inlining -O3)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    list(APPEND inlining --param=max-inline-insns-auto=400 --param=inline-unit-growth=200
         --param=large-function-growth=300)
  endif()
  set_source_files_properties(
    ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/evocard_cardsim.dir/Unity/unity_rules_cxx.cxx
    PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:${inlining}>")
endif()
