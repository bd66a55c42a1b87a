title: The PBS job started in the home directory and missed its files
match:
  - phrase: "mom_priv/jobs/{script} line {line}: ./{program} No such file or directory"
symptoms:
  - my PBS job cannot find files by relative path
  - qsub runs my PBS script in my home directory
  - PBS job writes its results to home instead of the submit directory
  - script works by hand but misses its input files under PBS
  - working directory is wrong when Torque runs my job
  - PBS job cannot find an input file lying next to the script
cause: PBS runs a copy of the script from its spool, starting in your home directory, so relative paths and `$(dirname $0)` point elsewhere.
steps:
  - do: Add `pwd` to the script to see where it runs.
changes:
  - by: user
    do: Change to the directory you submitted from.
    file: job script
    where: after the last PBS directive
    add: cd "$PBS_O_WORKDIR"
    basis: upstream
sources: https://github.com/openpbs/openpbs/blob/master/doc/man1/qsub.1B
examples: '/var/spool/torque/mom_priv/jobs/812.head1.SC: line 9: ./solver: No such file or directory'
