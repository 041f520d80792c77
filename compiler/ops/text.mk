libpfcompiler_la_SOURCES += %D%/string.def %D%/time.def %D%/list.def
