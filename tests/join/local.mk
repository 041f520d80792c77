check_PROGRAMS += test-join
TESTS += test-join
test_join_SOURCES = tests/exec/fixture.c \
	tests/filter/batches.c tests/filter/batches.h %D%/entries.c %D%/sqlite.c
test_join_LDADD = $(TEST_LIBS) $(SQLITE_LIBS)
EXTRA_DIST += %D%/cases.yaml
