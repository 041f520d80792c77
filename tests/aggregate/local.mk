check_PROGRAMS += test-aggregate
TESTS += test-aggregate
test_aggregate_SOURCES = %D%/groups.c %D%/handles.c %D%/table.c %D%/table.h \
	tests/filter/batches.c tests/exec/fixture.c
test_aggregate_LDADD = $(TEST_LIBS)
EXTRA_DIST += %D%/table.yaml

include bench/aggregate/local.mk
