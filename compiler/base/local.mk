libpfcompiler_la_SOURCES += %D%/diag.c %D%/diag.h %D%/utf8.h
