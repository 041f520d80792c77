libpfcompiler_la_SOURCES += %D%/api.c

prefuse_SOURCES += %D%/build.h %D%/compile.c %D%/gather.c %D%/workers.c %D%/report.c %D%/fatbin.c
prefuse_LDADD += libpftools.la $(COMMAND_LIBS)
