if SCAN
noinst_PROGRAMS += bench-scan
bench_scan_SOURCES = bench/scan/bench-scan.c
bench_scan_LDADD = libpfscan.la $(COMMAND_LIBS)
endif
