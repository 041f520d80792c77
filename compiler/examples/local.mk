# For the command and for tests.
noinst_LTLIBRARIES += libpfexamples.la
libpfexamples_la_SOURCES = %D%/arrays.h %D%/array_build.c %D%/array_read.c \
	%D%/datum.c %D%/datum.h %D%/example.h %D%/example_read.c %D%/compare.c \
	%D%/trial.c %D%/trial.h %D%/stress.c
