title: Lustre data changed between client and server
match:
  - BAD WRITE CHECKSUM
  - BAD READ CHECKSUM
cause: The checksums differ, and the transfer is retried. The cause is bad memory or network hardware, or a program changing a mapped buffer during I/O.
steps:
  - by: admin
    do: '"Changed on the client" suggests the program; "changed in transit" suggests hardware. Note whether one node recurs.'
    run: dmesg -T | grep CHECKSUM
changes:
  - by: admin
    do: Drain that node and test its memory and adapter. Keep checksums on.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/osc/osc_request.c
examples: "LustreError: 132-0: work-OST0002-osc: BAD WRITE CHECKSUM: changed in transit before arrival at OST: from 10.0.0.7@o2ib inode [0x2000:0x1:0x0]"
