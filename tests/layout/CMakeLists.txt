add_test(NAME layout.IncludeRules COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/include_rules_test.py)
set_tests_properties(layout.IncludeRules PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts)
add_custom_target(layout)
