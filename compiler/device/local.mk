DEVICE_FILES += %D%/prelude.h %D%/sim.h %D%/values.h
