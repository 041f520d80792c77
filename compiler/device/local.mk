DEVICE_FILES += %D%/prelude.h %D%/sim.h %D%/sink.h %D%/values.h %D%/crew.h %D%/arrays.h \
	%D%/load_offsets.h \
	%D%/operation.h %D%/report.h %D%/scratch.h %D%/tile.h %D%/tile_text.h %D%/warp.h \
	%D%/drivers/access.h %D%/drivers/driver.h %D%/drivers/load.h %D%/drivers/store.h %D%/drivers/store_text.h \
	%D%/drivers/store_span.h %D%/drivers/support.h %D%/drivers/transform.h %D%/drivers/transform_brief.h \
	%D%/drivers/transform_general.h %D%/drivers/transform_spread.h %D%/drivers/tiers.h runtime/exec/tiers_abi.h runtime/exec/support_abi.h
