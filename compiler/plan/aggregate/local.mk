libpfcompiler_la_SOURCES += %D%/accumulators.c %D%/aggregate.c %D%/aggregation.h %D%/check.c \
	%D%/folding.c %D%/folding_lower.c %D%/folding_native.c %D%/functions.c %D%/functions.def \
	%D%/packing.c %D%/packing.h %D%/record.c

AGGREGATE_DRIVERS = compiler/device/drivers/aggregate
DEVICE_FILES += runtime/exec/aggregate/abi.h $(AGGREGATE_DRIVERS)/entry.h \
	$(AGGREGATE_DRIVERS)/exchange.h $(AGGREGATE_DRIVERS)/groups.h $(AGGREGATE_DRIVERS)/listing.h \
	$(AGGREGATE_DRIVERS)/local.h $(AGGREGATE_DRIVERS)/many.h $(AGGREGATE_DRIVERS)/mean.h \
	$(AGGREGATE_DRIVERS)/output.h $(AGGREGATE_DRIVERS)/segments.h $(AGGREGATE_DRIVERS)/state.h \
	$(AGGREGATE_DRIVERS)/string_keys.h \
	$(AGGREGATE_DRIVERS)/table.h $(AGGREGATE_DRIVERS)/take.h $(AGGREGATE_DRIVERS)/whole.h \
	$(AGGREGATE_DRIVERS)/few.h $(AGGREGATE_DRIVERS)/spill.h $(AGGREGATE_DRIVERS)/merge.h  $(AGGREGATE_DRIVERS)/words.h \
	$(AGGREGATE_DRIVERS)/record.h $(AGGREGATE_DRIVERS)/totals.h
