title: A threaded LSF job's cores lie on several hosts
symptoms:
  - LSF scatters my job's cores across different hosts
  - multithreaded bsub job is slow and overloads the first host
  - asked bsub for many cores but the program only gets a few
  - bjobs lists several exec hosts but only one is busy
  - threads compete for a couple of cores despite bsub -n
cause: "`bsub -n` asks for slots anywhere. The command runs on the first host, and threads cannot use the others."
changes:
  - by: user
    do: Keep the slots on one host. For MPI use `span[ptile=N]` for N ranks a host.
    file: job script
    add: '#BSUB -R "span[hosts=1]"'
    basis: reported
sources:
  - https://github.com/dask/dask-jobqueue/pull/177
  - https://github.com/DataBiosphere/toil/issues/2514
