title: Slurm could not set the CPU frequency
weight: warning
match:
  - cpu_bind string is null
  - Can not set CPU governor
cause: "`--cpu-freq` and `CpuFreqDef` need tasks bound to CPUs and a cpufreq driver that offers the governor. The job runs at the node's default speed."
steps:
  - do: On the node, see what the driver offers.
    run: cat /sys/devices/system/cpu/cpu0/cpufreq/scaling_available_governors
changes:
  - by: user
    do: Add `--cpu-bind=cores`, or drop `--cpu-freq`.
    basis: suggested
  - by: admin
    do: Include `task/affinity` in `TaskPlugin`, and list only available governors in `CpuFreqGovernors`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/cpu_frequency.c
examples:
  - "slurmstepd: error: cpu_freq_cpuset_validate: cpu_bind string is null"
