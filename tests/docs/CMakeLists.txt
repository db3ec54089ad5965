function(tickscope_docs_test name)
  add_test(NAME docs.${name} COMMAND /usr/bin/python3 -B ${ARGN})
  set_tests_properties(docs.${name} PROPERTIES
    ENVIRONMENT TICKSCOPE_BIN=$<TARGET_FILE_DIR:tickscope> SKIP_RETURN_CODE 77 TIMEOUT 600)
endfunction()

file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(page README.md ${pages})
  # A page gets its test as soon as it gets a console block.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
  file(STRINGS ${PROJECT_SOURCE_DIR}/${page} console_blocks REGEX "^```console$")
  if(console_blocks)
    cmake_path(GET page STEM name)
    tickscope_docs_test(page.${name} ${CMAKE_CURRENT_SOURCE_DIR}/docs_test.py ${PROJECT_SOURCE_DIR}/${page})
  endif()
endforeach()

file(GLOB checks CONFIGURE_DEPENDS *_test.py)
list(REMOVE_ITEM checks ${CMAKE_CURRENT_SOURCE_DIR}/docs_test.py)
foreach(check IN LISTS checks)
  cmake_path(GET check STEM name)
  tickscope_docs_test(${name} ${check})
endforeach()

add_custom_target(docs DEPENDS tickscope tickscope-world tickscope-selector tickscope-conformance)
