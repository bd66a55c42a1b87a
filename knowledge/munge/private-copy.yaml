title: A private copy of Slurm and MUNGE hides the site's
match:
  - phrase: "{prefix}/var/run/munge/munge.socket.2\": No such file or directory"
    with_any: [opt/spack/, /envs/, miniconda, miniforge, anaconda]
    unless: ['access "/var/run/munge', 'access "/usr/local/var', 'connect to "/var/run/munge']
cause: Spack or conda installed its own Slurm client and MUNGE library, usually as a dependency of MPI. That library looks for munged's socket under its own prefix, where no daemon runs.
steps:
  - do: The first one listed should be the site's.
    run: type -a srun sbatch
changes:
  - by: user
    do: Unload that package, or call the system's srun by its full path.
    basis: suggested
  - by: user
    when: Spack built it
    do: "Declare the site's Slurm in packages.yaml (`spack external find --not-buildable slurm`), and rebuild the MPI library."
    basis: suggested
sources: https://github.com/geoschem/GCHP/issues/254
examples: 'srun: error: Munge encode failed: Failed to access "/home/alice/spack/opt/spack/linux-x86_64/munge-0.5.15-abcdefg/var/run/munge/munge.socket.2": No such file or directory'
counterexamples: |
  (/home/alice/miniconda3/envs/a) $ sinfo
  sinfo: error: Munge encode failed: Failed to access "/var/run/munge/munge.socket.2": No such file or directory
