tickscope_test(fuzz_test DEPS fuzz_targets)
