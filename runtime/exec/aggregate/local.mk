pkginclude_HEADERS += runtime/include/prefuse/aggregate.h
libpfruntime_la_SOURCES += %D%/abi.h %D%/aggregate.c %D%/grouping.c %D%/grouping.h %D%/handle.c \
	%D%/sizes.c %D%/sizes.h %D%/table.c %D%/table.h
