title: The number of ranks does not fit the program's own layout
match:
  - processors but job was started with
  - number of processor directories = {count} is not equal to the number of processors
  - phrase: invalid number of pools
    with_any: [mp_start_pools, npool, out of range]
  - phrase: contains a large prime factor
    with_any: [ranks, gromacs, mdrun]
cause: The input fixes how the work is split (OpenFOAM's subdomains, Quantum ESPRESSO's pools, GROMACS's grid), and the launcher started a number of ranks that does not suit it.
steps:
  - do: Compare the job's task count with the number in the message. If the program saw one rank although you asked for more, the launcher belongs to another MPI library.
changes:
  - by: user
    do: Request as many tasks as there are subdomains, a multiple of the pool count, or a number with small prime factors. For OpenFOAM, run `decomposePar` again after changing `numberOfSubdomains`.
    file: job script
    set: "#SBATCH --ntasks={ranks}"
    values: {ranks: a number that fits the input}
    basis: upstream
sources:
  - https://github.com/OpenFOAM/OpenFOAM-dev/blob/master/src/OpenFOAM/global/argList/argList.C
  - https://github.com/QEF/q-e/blob/develop/Modules/mp_pools.f90
  - https://github.com/gromacs/gromacs/blob/main/src/gromacs/domdec/domdec_setup.cpp
examples:
  - '"system/decomposeParDict" specifies 32 processors but job was started with 48 processors.'
  - invalid number of pools, parent_nproc /= nproc_pool * npool
