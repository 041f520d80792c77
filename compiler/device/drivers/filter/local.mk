DEVICE_FILES += %D%/chunk.h %D%/copy.h %D%/fetch.h %D%/gather.h %D%/mark.h %D%/narrow.h \
	%D%/narrowing.h %D%/nested.h %D%/places.h %D%/search.h %D%/select.h %D%/span.h \
	%D%/ranges.h %D%/share.h %D%/squeeze.h %D%/units.h %D%/where.h \
	runtime/exec/filter/abi.h runtime/exec/filter/nested_abi.h
