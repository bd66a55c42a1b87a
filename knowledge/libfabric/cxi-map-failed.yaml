title: The Slingshot driver could not map a buffer
match:
  - "cxil_map: write error"
  - cxil_map failed
  - "cxil_map lni: {detail...} failure"
  - phrase: "Failed to acquire mapping"
    with_any: ["cxi"]
cause: Registering memory with the NIC failed, most often a GPU buffer. The causes are GPU support left off, a gdrcopy fault, or memory that was freed or is exhausted.
steps:
  - do: With Cray MPICH and GPU buffers, check that this prints 1.
    run: echo $MPICH_GPU_SUPPORT_ENABLED
changes:
  - by: user
    do: Stop using gdrcopy, which slows small messages.
    file: job script
    set: export FI_CXI_SAFE_DEVMEM_COPY_THRESHOLD=0
    basis: upstream
sources:
  - https://github.com/eth-cscs/cscs-docs/blob/main/docs/software/communication/cray-mpich.md
  - https://github.com/open-mpi/ompi/issues/13833
  - https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_iomm.c
examples: "cxil_map: write error"
