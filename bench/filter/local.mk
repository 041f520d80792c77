EXTRA_DIST += %D%/cub.cu %D%/filters.py %D%/joins.py %D%/joins.yaml
CLEANFILES += bench-cub.so

# Built only when asked for, since it needs nvcc.
bench-cub.so: %D%/cub.cu
	$(AM_V_GEN)$(CUDA_HOME)/bin/nvcc -O3 -arch=$(CUB_ARCH) -shared -Xcompiler -fPIC $< -o $@
CUB_ARCH = sm_90
