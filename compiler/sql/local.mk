libpfcompiler_la_SOURCES += %D%/expr.h %D%/expr.c %D%/lexer.h %D%/lexer.c \
	%D%/parser.h %D%/parser.c %D%/parse.c %D%/parse_call.c %D%/parse_literal.c \
	%D%/check.h %D%/check.c %D%/scope.c %D%/signature.c %D%/coerce.c %D%/unknown.c %D%/lift.c
