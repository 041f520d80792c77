libpfcompiler_la_SOURCES += %D%/filter.c %D%/filter.h %D%/where.c %D%/where.h \
	compiler/lower/nested_output.c compiler/lower/nested_output.h

include compiler/device/drivers/filter/local.mk
