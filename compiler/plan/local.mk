libpfcompiler_la_SOURCES += %D%/plan.c %D%/plan.h %D%/planner.h %D%/check.c %D%/units.c \
	%D%/transform.c compiler/lower/column.c compiler/lower/column.h

include %D%/filter/local.mk
include %D%/join/local.mk
include %D%/aggregate/local.mk
