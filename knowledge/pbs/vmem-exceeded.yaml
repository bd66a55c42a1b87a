title: PBS killed the job for exceeding its virtual memory limit
match:
  - "vmem {used} exceeded limit"
  - "pvmem exceeded limit"
  - "vmem job total {used} kb exceeded limit"
  - "Job exceeded resource vmem"
cause: '`vmem` counts address space, not memory in use. Java, CUDA and threaded programs reserve far more than they touch.'
steps:
  - do: Compare `resources_used.vmem` with `resources_used.mem`. A wide gap means reserved space only.
    run: tracejob -n 3 {job}
changes:
  - by: user
    do: Raise the limit, or request `mem` instead where the site allows. For Java, keep `-Xmx` several GB below it.
    file: job script
    set: "#PBS -l vmem={size}"
    basis: upstream
sources: https://github.com/adaptivecomputing/torque/blob/master/src/resmom/linux/mom_mach.c
examples: '=>> PBS: job killed: vmem 19327352832 exceeded limit 17179869184'
