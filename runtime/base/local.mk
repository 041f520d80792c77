libpfbase_la_SOURCES += %D%/common.h %D%/compiler_api.h \
	%D%/arena.c %D%/arena.h %D%/error.c %D%/error.h %D%/hash.c %D%/hash.h \
	%D%/map.c %D%/map.h %D%/text.c %D%/text.h \
	%D%/signature.h %D%/type.h %D%/value.h
