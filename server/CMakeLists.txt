pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.75)
find_package(Threads REQUIRED)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS web/*.html web/*.css web/*.js web/*.svg)
list(APPEND assets ${PROJECT_SOURCE_DIR}/openapi.yaml)
add_custom_command(
  OUTPUT assets.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${assets}" -DROOT=${CMAKE_CURRENT_SOURCE_DIR}
          -DOUTPUT=assets.c -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS embed.cmake ${assets}
  COMMENT "Embedding the web page and the OpenAPI file"
  VERBATIM)

file(GLOB_RECURSE program_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/*.[ch]
     ${PROJECT_SOURCE_DIR}/api/*.[ch] *.[ch])
list(APPEND program_sources ${PROJECT_SOURCE_DIR}/CMakeLists.txt) # it holds the version
add_custom_command(
  OUTPUT fingerprint.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${program_sources}" -DOUTPUT=fingerprint.c
          -P ${CMAKE_CURRENT_SOURCE_DIR}/fingerprint.cmake
  DEPENDS fingerprint.cmake ${program_sources}
  COMMENT "Hashing the sources"
  VERBATIM)
add_custom_target(fingerprint DEPENDS fingerprint.c) # for tests/install/fingerprint.test.js

# Everything but main.c is a library, so that tests/server can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/server/main\\.c$")
add_library(rondo_server STATIC ${sources} assets.c fingerprint.c)
target_compile_definitions(rondo_server PUBLIC _GNU_SOURCE)
target_link_libraries(rondo_server PUBLIC rondo_api PkgConfig::MICROHTTPD Threads::Threads)

add_executable(rondo main.c)
set_target_properties(rondo PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(rondo PRIVATE rondo_server)
