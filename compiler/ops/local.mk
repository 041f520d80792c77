libpfcompiler_la_SOURCES += %D%/op.h %D%/hooks.h %D%/all.def %D%/logic.def %D%/arithmetic.def \
	%D%/math.def %D%/cast.def

include %D%/text.mk
