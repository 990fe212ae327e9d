add_library(rondo_api_test_support STATIC ask.c)
target_link_libraries(rondo_api_test_support PUBLIC rondo_api rondo_test_support)

# scripts/generate reads its output, and so do the tests of the docs and the page.
add_executable(print_parameters print_parameters.c)
target_link_libraries(print_parameters PRIVATE rondo_api)
