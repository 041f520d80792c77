libpfcompiler_la_SOURCES += %D%/lower.h %D%/lower.c %D%/step.c
