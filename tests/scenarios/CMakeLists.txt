add_subdirectory(runner)

# Each file is a test. Those in wrong/ show that the runner notices each kind of difference.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.scenario)
foreach(file IN LISTS files)
  add_test(NAME scenarios.${file} COMMAND scenarios ${file}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(scenarios.${file} PROPERTIES TIMEOUT 600)
  if(file MATCHES "^wrong/")
    set_tests_properties(scenarios.${file} PROPERTIES PASS_REGULAR_EXPRESSION "${file}:[0-9]+: expected")
  endif()
endforeach()

# What a snapshot lacks shows as a scenario that ends otherwise. These folders have the most state.
foreach(folder timings vehicles portals statistics)
  file(GLOB some CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.scenario)
  add_test(NAME scenarios.restoring.${folder} COMMAND scenarios --restoring ${some}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(scenarios.restoring.${folder} PROPERTIES TIMEOUT 600)
endforeach()
