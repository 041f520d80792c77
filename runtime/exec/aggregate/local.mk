libpfruntime_la_SOURCES += %D%/aggregate.c
pkginclude_HEADERS += runtime/include/prefuse/aggregate.h
