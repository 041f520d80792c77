COMMAND_LIBS = libpfcompiler.la libpfruntime.la libpfbase.la

bin_PROGRAMS += prefuse
prefuse_SOURCES = %D%/main.c %D%/cli.c %D%/cli.h %D%/print.h
prefuse_LDADD = $(COMMAND_LIBS)
