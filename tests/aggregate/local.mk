include bench/aggregate/local.mk
