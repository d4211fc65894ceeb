# cmake -Droot=FOLDER -P CheckBoundaries.cmake
# Fails if a source includes another folder's detail/ header or names its detail namespace. The
# compiler cannot see to this, since inline code needs those headers installed beside the public
# ones. A folder is one at the top or in experiments/, and tests/X counts as a part of X.
cmake_minimum_required(VERSION 3.25)

file(GLOB lists RELATIVE ${root} ${root}/*/CMakeLists.txt ${root}/experiments/*/CMakeLists.txt)
list(TRANSFORM lists REPLACE "/CMakeLists.txt$" "" OUTPUT_VARIABLE folders)
list(TRANSFORM folders REPLACE "^experiments/" "" OUTPUT_VARIABLE owners)

set(patterns "")
foreach(folder IN LISTS folders ITEMS bench examples)
  list(APPEND patterns ${root}/${folder}/*.cpp ${root}/${folder}/*.hpp)
endforeach()
file(GLOB_RECURSE sources RELATIVE ${root} ${patterns})
list(FILTER sources EXCLUDE REGEX "/(CMakeFiles|_deps)/")

set(faults "")
set(unqualified_users "")
foreach(source IN LISTS sources)
  file(STRINGS ${root}/${source} lines REGEX "detail" ENCODING UTF-8)
  if(NOT lines)
    continue()
  endif()
  string(REGEX REPLACE "^(tests/)?(experiments/)?([^/]+)/.*" "\\3" owner ${source})
  string(REGEX MATCHALL "[a-z0-9_]+(/detail/|::detail)" uses "${lines}")
  foreach(use IN LISTS uses)
    string(REGEX MATCH "^[a-z0-9_]+" used ${use})
    if(use STREQUAL "evocard::detail")
      set(used support)  # Its names are directly in the namespace evocard.
    endif()
    if(used IN_LIST owners AND NOT used STREQUAL owner)
      list(APPEND faults "${source} uses ${use}, which is private to ${used}")
    endif()
  endforeach()
  if(NOT source MATCHES "^tests/" AND lines MATCHES "namespace ([a-z0-9_:]+::)?detail {")
    set(has_detail_${owner} TRUE)
  endif()
  if(lines MATCHES "(^|[^a-z0-9_:])detail::|using namespace detail")
    list(APPEND unqualified_users ${source})
    set(owner_of_${source} ${owner})
  endif()
endforeach()

# After `using namespace`, a bare detail:: is another folder's unless this one has its own.
foreach(source IN LISTS unqualified_users)
  if(NOT has_detail_${owner_of_${source}})
    list(APPEND faults "${source} uses detail::, but its folder has no such namespace")
  endif()
endforeach()

if(faults)
  list(REMOVE_DUPLICATES faults)
  list(JOIN faults "\n  " text)
  message(FATAL_ERROR "A folder may use only the public interface of another:\n  ${text}")
endif()
