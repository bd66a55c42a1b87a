title: IPoIB is in connected mode with a large MTU
role: harmless
match: will cause multicast packet drops
cause: Multicast still uses datagrams of 2044 or 4092 bytes, so only larger multicast packets are lost. The notice is harmless for ordinary traffic.
sources: https://github.com/torvalds/linux/blob/010e85f9e47c6a92740b7d73e0fca8f792573582/drivers/infiniband/ulp/ipoib/ipoib_main.c
examples: "ib0: enabling connected mode will cause multicast packet drops"
