pkginclude_HEADERS += runtime/include/prefuse/kernel.h
