check_PROGRAMS += test-conformance
TESTS += test-conformance
test_conformance_SOURCES = %D%/conformance.c
test_conformance_LDADD = $(TEST_LIBS)
EXTRA_DIST += %D%/README.md %D%/aggregate.yaml %D%/arithmetic.yaml %D%/bitwise.yaml \
	%D%/casts.yaml %D%/datetime.yaml %D%/decimal.yaml %D%/filter.yaml %D%/lists.yaml \
	%D%/logic.yaml %D%/math.yaml %D%/strings.yaml %D%/try.yaml
