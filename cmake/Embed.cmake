# evocard_embed(TARGET FUNCTION FILES...)
# Compiles the files into the target, so that the installed program needs no data folder. Defines
#   std::span<const evocard::EmbeddedFile> evocard::embedded::FUNCTION();
# declared in "embedded/FUNCTION.hpp".
function(evocard_embed target function)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/generated)
  set(source ${folder}/embedded/${function}.cpp)
  file(CONFIGURE OUTPUT ${folder}/embedded/${function}.hpp CONTENT [[
#pragma once
#include "evocard/support/embedded.hpp"
namespace evocard::embedded {
std::span<const EmbeddedFile> @function@();
}
]] @ONLY)
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[^/]" OUTPUT_VARIABLE files)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -Dfunction=${function} -Dsource=${source} "-Dfiles=${files}"
            -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteEmbedded.cmake
    DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteEmbedded.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
