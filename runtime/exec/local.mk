pkginclude_HEADERS += runtime/include/prefuse/run.h
libpfbase_la_SOURCES += runtime/base/signature.c runtime/base/layout.c runtime/base/layout.h
libpfruntime_la_SOURCES += %D%/array.c %D%/array.h %D%/bind.c %D%/copy.c %D%/copy.h %D%/transfer.c %D%/transfer.h \
	%D%/job.c %D%/job.h %D%/mailbox.c %D%/mailbox.h %D%/match.c %D%/match.h \
	%D%/outputs.c %D%/outputs.h %D%/params.c %D%/params.h %D%/run.c %D%/schema.c %D%/schema.h \
	%D%/slab.c %D%/slab.h %D%/support.c %D%/support.h %D%/transform.c \
	%D%/tiers.c %D%/tiers.h %D%/tiers_abi.h

include %D%/filter/local.mk
include %D%/join/local.mk
include %D%/aggregate/local.mk
