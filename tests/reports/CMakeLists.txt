# Debian's Python, as that is the one which has Debian's Selenium.
foreach(page Trace Profile Census)
  add_test(NAME reports.${page}Page
    COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/pages_test.py ${page}Page)
  set_tests_properties(reports.${page}Page PROPERTIES
    ENVIRONMENT TICKSCOPE=$<TARGET_FILE:tickscope> TIMEOUT 600)
endforeach()
add_custom_target(reports DEPENDS tickscope)
