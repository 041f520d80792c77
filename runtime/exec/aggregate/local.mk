libpfruntime_la_SOURCES += %D%/aggregate.c
