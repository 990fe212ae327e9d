pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(rondo_api STATIC ${sources})
target_link_libraries(rondo_api PUBLIC rondo_core PRIVATE PkgConfig::CJSON Threads::Threads)
