libpfruntime_la_SOURCES += %D%/filter.c
