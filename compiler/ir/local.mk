libpfcompiler_la_SOURCES += %D%/ir.c %D%/ir.h %D%/rep.c %D%/schedule.c %D%/schedule.h \
	%D%/step.c %D%/step.h %D%/emit.c %D%/emit.h %D%/print.c
