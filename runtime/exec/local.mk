pkginclude_HEADERS += runtime/include/prefuse/run.h
libpfbase_la_SOURCES += runtime/base/signature.c
