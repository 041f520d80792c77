DEVICE_FILES += %D%/gather.h %D%/copy.h %D%/kept.h %D%/mark.h %D%/narrow.h %D%/narrowing.h \
	%D%/search.h %D%/select.h %D%/span.h %D%/where.h %D%/nested.h %D%/places.h \
	runtime/exec/filter/abi.h runtime/exec/filter/nested_abi.h
