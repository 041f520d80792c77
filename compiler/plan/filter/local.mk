libpfcompiler_la_SOURCES += %D%/filter.c
libpfcompiler_la_SOURCES += compiler/lower/nested_output.c compiler/lower/nested_output.h
