libpfcompiler_la_SOURCES += %D%/join.c
