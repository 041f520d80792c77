if SCAN
check_PROGRAMS += test-growth
TESTS += test-growth
test_growth_SOURCES = tests/exec/fixture.c %D%/growth.c %D%/holdings.c %D%/holdings.h
test_growth_LDADD = libpfscan.la $(TEST_LIBS)
endif
