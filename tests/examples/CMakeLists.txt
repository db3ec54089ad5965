# Debian's Python, as that is the one which has Debian's grpcio.
function(tickscope_examples_test name script)
  add_test(NAME examples.${name} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${name})
  set_tests_properties(examples.${name} PROPERTIES
    ENVIRONMENT "TICKSCOPE_BIN=$<TARGET_FILE_DIR:tickscope>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/docs;CXX=${CMAKE_CXX_COMPILER}"
    SKIP_RETURN_CODE 77 TIMEOUT 600)
endfunction()

tickscope_examples_test(ApiPage api_page_test.py)
tickscope_examples_test(Completion installed_test.py)
tickscope_examples_test(CppClient clients_test.py)
tickscope_examples_test(InstalledPrograms installed_test.py)
tickscope_examples_test(NodeClient clients_test.py)
tickscope_examples_test(PythonClient clients_test.py)

add_custom_target(examples DEPENDS tickscope tickscope-client tickscope-world tickscope-selector)

# The test builds it on the installed library. Here it meets our warnings and the linter.
add_library(cpp_example OBJECT ${PROJECT_SOURCE_DIR}/examples/cpp/client.cc)
target_link_libraries(cpp_example PRIVATE client)
target_precompile_headers(cpp_example REUSE_FROM pch_grpc)
