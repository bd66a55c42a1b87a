title: The batch script is binary, UTF-16 or too large
match:
  - controller does not allow scripts that
  - phrase: contain a NULL character
    with_any: [sbatch]
  - phrase: Script file {file} is too large
    with_any: [sbatch]
  - Script from STDIN is too big
  - Pathname of a file, directory or other parameter too long
cause: Slurm stores the script and its options in the controller, so it refuses NUL bytes, scripts above `max_script_size` (4 MB by default) and overlong names, paths or command lines.
steps:
  - do: See the type and size. If both are ordinary, look for a very long `--job-name`, `--output`, `--comment` or argument list.
    run: file {script}; wc -c {script}
changes:
  - by: user
    do: Submit a short UTF-8 script that calls the program and reads its data from files, and shorten long option values.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/sbatch/sbatch.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples: "sbatch: error: Batch job submission failed: Pathname of a file, directory or other parameter too long"
