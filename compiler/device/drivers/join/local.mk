DEVICE_FILES += %D%/keys.h %D%/mark.h %D%/pairs.h %D%/select.h %D%/support.h \
	runtime/exec/join/abi.h
