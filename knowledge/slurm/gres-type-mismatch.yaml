title: The configured GPU type does not match the detected one
weight: warning
match:
  - with a GRES type that is a substring of system device
  - Setting system GRES type to NULL
  - GRES in slurm.conf have a type while others do not
  - has mismatching Cores or Links from the device found on the system
symptoms:
  - slurm gpu node is invalid after I added a type name to Gres
  - typed gpu requests never match although plain gres gpu works
cause: With autodetection, the type in `Gres=gpu:TYPE:N` must be part of the detected name, in lower case with underscores, and any `Cores` or `Links` must agree. If you declare no type on purpose, the NULL line is harmless.
steps:
  - by: admin
    do: See the detected names.
    run: slurmd -G
changes:
  - by: admin
    do: Use a substring of that name, such as `a100`, in slurm.conf and gres.conf, and drop hand-written `Cores` and `Links`.
    apply: systemctl restart slurmctld slurmd
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/gres/gpu/gres_gpu.c
examples:
  - "gres/gpu: Could not find an unused configuration record with a GRES type that is a substring of system device `nvidia_l40s`. Setting system GRES type to NULL"
