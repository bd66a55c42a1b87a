title: PSM2 could not start its CUDA support
match:
  - Unable to initialize PSM2 CUDA support
  - Unable to start run as PSM would require cuda
  - "Unable to open libcuda.so. Error"
  - "Unable to resolve symbols in CUDA libraries"
  - "Requires hfi1 driver with GPU-Direct feature enabled"
cause: "`PSM2_CUDA` is on and the CUDA driver cannot be loaded on this node, or `PSM2_GPUDIRECT` is on without what it needs: CUDA, SDMA and TID transfers."
steps:
  - do: On the node, check the settings and the driver.
    run: env | grep ^PSM2_; nvidia-smi
changes:
  - by: user
    when: the job passes no GPU buffers to MPI
    file: job script
    set: |
      export PSM2_CUDA=0
      export PSM2_GPUDIRECT=0
    basis: suggested
  - by: user
    when: it does
    do: Run on GPU nodes with `PSM2_CUDA=1`, and unset `PSM2_SDMA` and `PSM2_TID`.
    basis: suggested
sources:
  - https://github.com/cornelisnetworks/opa-psm2/blob/master/psm.c
  - https://github.com/cornelisnetworks/opa-psm2/blob/master/ptl_ips/ips_proto.c
examples: "cn04.4410 Unable to initialize PSM2 CUDA support."
