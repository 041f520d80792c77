COMMAND_LIBS = libpfexamples.la libpfcompiler.la libpfruntime.la libpfbase.la

bin_PROGRAMS += prefuse
prefuse_SOURCES = %D%/main.c %D%/cli.c %D%/cli.h %D%/print.c %D%/print.h \
	%D%/check.c %D%/explain.c %D%/test.c %D%/test.h %D%/test_kernel.c
prefuse_LDADD = $(COMMAND_LIBS)
