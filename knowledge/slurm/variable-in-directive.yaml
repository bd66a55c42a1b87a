title: Shell variables are not expanded in SBATCH lines
symptoms:
  - slurm output file is literally named with the dollar variable
  - variable in my SBATCH directive is not substituted
  - sbatch job name shows the variable name instead of its value
  - sbatch does not expand tilde or $HOME in the output path
  - script arguments have no effect in SBATCH header lines
  - sbatch log is literally called by the unexpanded sample variable
cause: "`#SBATCH` lines are comments to the shell. sbatch reads them as plain text, so `$VAR`, `$1` and `~` stay as typed."
changes:
  - by: user
    do: Put such options on the command line, as in `sbatch -J "$name" job.sh`. In file names use `%x` (job name), `%j` (job id), `%u` (user) and `%A_%a` (array job and index).
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
