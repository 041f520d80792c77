libpfruntime_la_SOURCES += %D%/rows.c %D%/rows.h %D%/store.c %D%/store.h %D%/record.c %D%/record.h \
	%D%/target.c %D%/target.h %D%/cache.c %D%/cache.h

include runtime/tools/local.mk
