check_PROGRAMS += test-filter
TESTS += test-filter
test_filter_SOURCES = tests/exec/fixture.c \
	%D%/batches.c %D%/batches.h %D%/compaction.c %D%/copies.c %D%/nested.c
test_filter_LDADD = $(TEST_LIBS)
EXTRA_DIST += %D%/cases.yaml
