title: PBS killed the job for exceeding its memory request
match:
  - "job killed: mem {used} exceeded limit"
  - "mem job total {used} kb exceeded limit"
  - "Job exceeded resource mem"
  - "Cgroup mem limit exceeded"
  - "Cgroup memsw limit exceeded"
  - phrase: "mem {used} exceeded limit"
    with_any: [PBS, pbs_mom, qsub]
  - "swap rate due to memory oversubscription is too high"
symptoms:
  - PBS kills my job for using more memory than requested
  - PBS job dies on large inputs when it reaches its mem limit
  - PBS kills my job on large inputs when memory use peaks
cause: The job's processes together used more memory than it requested, or than the default if it requested none.
steps:
  - do: Compare `resources_used.mem` with the request (use `tracejob` on Torque). The real need may be higher, as the job was stopped early.
    run: qstat -xf {job} | grep mem
changes:
  - by: user
    do: Request more memory. If the script uses `select`, raise `mem=` inside the chunk instead.
    file: job script
    set: "#PBS -l mem={size}"
    values: {size: well above the use reported such as 32gb}
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/resmom/mom_main.c
  - https://github.com/openpbs/openpbs/blob/master/src/hooks/cgroups/pbs_cgroups.PY
examples: '=>> PBS: job killed: mem 9120344kb exceeded limit 8388608kb'
