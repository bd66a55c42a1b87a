title: UCX cannot use GDRCopy
match:
  - gdr_pin_buffer failed
  - gdr_map failed
  - failed to open gdr copy
  - phrase: "could not open gdr copy"
    unless: ["disabling gdr copy resource"]
  - "gdr_copy_to_mapping failed"
  - "gdr_copy_from_mapping failed"
  - "gdr_copy_to_bar failed"
  - "gdr_get_info failed"
cause: The gdrdrv module is missing or does not match the library, or this kind of GPU memory cannot be pinned. GDRCopy only speeds up small transfers.
changes:
  - by: user
    file: job script
    set: export UCX_TLS=^gdr_copy
    basis: suggested
  - by: admin
    do: Rebuild gdrdrv for the current kernel and NVIDIA driver, and make /dev/gdrdrv visible in containers.
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/uct/cuda/gdr_copy/gdr_copy_md.c
  - https://github.com/openucx/ucx/blob/master/src/uct/cuda/gdr_copy/gdr_copy_ep.c
examples: "gdr_copy_md.c:151 UCX  ERROR gdr_pin_buffer failed. length :65536 ret:22"
counterexamples:
  - "UCX  DEBUG could not open gdr copy. disabling gdr copy resource"
