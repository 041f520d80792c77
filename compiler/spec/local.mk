libpfcompiler_la_SOURCES += %D%/spec.h %D%/loader.h %D%/yaml.h \
	%D%/definition.c %D%/fields.c %D%/kernel.c %D%/load.c %D%/matrix.c %D%/outputs.c \
	%D%/quote.c %D%/quote.h %D%/source.c %D%/udf.c %D%/uncalled.c %D%/yaml.c %D%/yaml_shape.c
