title: UCX's KNEM or XPMEM transport does not work on this node
match:
  - KNEM ABI mismatch
  - phrase: "Could not open the KNEM device file"
    unless: ["Disabling knem resource"]
  - KNEM inline copy
  - KNEM failed to create region
  - failed to attach xpmem apid
  - xpmem failed to register process address space
  - "xpmem_get(segid={id}) failed"
  - "KNEM create region failed"
  - "Failed to acquire xpmem segment"
  - "Failed to attach xpmem segment"
cause: The kernel module is missing or does not match the library, or the buffer or peer has gone. These transports only speed up copies within a node.
changes:
  - by: user
    file: job script
    set: export UCX_TLS=^knem,xpmem
    basis: suggested
  - by: admin
    do: Rebuild the module for the running kernel, and check that users can open /dev/knem or /dev/xpmem.
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/uct/sm/scopy/knem/knem_md.c
  - https://github.com/openucx/ucx/blob/master/src/uct/sm/mm/xpmem/mm_xpmem.c
examples: "mm_xpmem.c:140 UCX  ERROR failed to attach xpmem apid 0x2000113a offset 0x7f10 length 4096: No such file or directory"
counterexamples:
  - "UCX  DEBUG could not open the KNEM device file at /dev/knem: No such file or directory. Disabling knem resource"
