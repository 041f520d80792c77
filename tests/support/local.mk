check_LTLIBRARIES += libpftest.la
libpftest_la_SOURCES = %D%/support.h %D%/main.c %D%/files.c
libpftest_la_CPPFLAGS = $(AM_CPPFLAGS) -DPF_SOURCE_DIR='"$(abs_top_srcdir)"'
libpftest_la_LIBADD = $(CHECK_LIBS)

# A test program links these statically, so it runs from wherever it is copied.
TEST_LIBS = libpftest.la $(COMMAND_LIBS)
