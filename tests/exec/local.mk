check_PROGRAMS += test-exec
TESTS += test-exec
test_exec_SOURCES = %D%/fixture.c %D%/fixture.h %D%/binding.c %D%/long.c %D%/memory.c %D%/narrow.c \
	%D%/simulator.c %D%/slices.c %D%/wide.c
test_exec_LDADD = $(TEST_LIBS)
