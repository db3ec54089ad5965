# Only scripts/tracing-cost sets it.
if(TICKSCOPE_WITHOUT_TRACING)
  add_compile_definitions(TICKSCOPE_WITHOUT_TRACING)
endif()
tickscope_add_folders()
# The one place where the world links the selector service's grammar.
tickscope_program(tickscope-world DEPS selector_commands world_rpc)
