# Debian's Python, as that is the one which has Debian's grpcio.
function(tickscope_examples_test name script)
  add_test(NAME examples.${name} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${name})
  set_tests_properties(examples.${name} PROPERTIES
    ENVIRONMENT "TICKSCOPE_BIN=$<TARGET_FILE_DIR:tickscope>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/docs"
    SKIP_RETURN_CODE 77 TIMEOUT 600)
endfunction()

tickscope_examples_test(ApiPage api_page_test.py)
tickscope_examples_test(NodeClient clients_test.py)
tickscope_examples_test(PythonClient clients_test.py)

add_custom_target(examples DEPENDS tickscope tickscope-world tickscope-selector)
