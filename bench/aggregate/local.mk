EXTRA_DIST += %D%/aggregate.py %D%/peers.py
