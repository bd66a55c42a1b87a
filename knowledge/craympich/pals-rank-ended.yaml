title: Cray's launcher reports that a rank ended abnormally
role: consequence
match:
  - "rank {rank} died from signal"
  - phrase: "rank {rank} exited with code"
    with_any: [hsn, hostmgmt, died from signal]
  - PE RANK {rank} exit signal
  - "Apid {id}: initiated application termination"
cause: The first rank listed failed, and those with signal 15 were stopped because of it. Signal 11 is a segfault, 6 an abort, and 9 usually an out-of-memory kill.
steps:
  - do: Read what the first rank printed, and paste that. `mpiexec --label` marks each line with its rank.
sources:
  - https://github.com/pmodels/mpich/issues/7569
  - https://github.com/ornladios/ADIOS2/issues/902
examples: "x1000c0s0b0n0: rank 12 died from signal 15"
