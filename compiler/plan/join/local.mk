libpfcompiler_la_SOURCES += %D%/join.c %D%/condition.c %D%/condition.h

include compiler/device/drivers/join/local.mk
