libpfcompiler_la_SOURCES += %D%/diag.c %D%/diag.h
