title: Hydra cannot read the host file
match:
  - "unable to open host file: {file}"
  - phrase: "token {token} not supported at this time"
    with_any: [mpiexec, hostfile, process_mfile_token]
  - phrase: error parsing hostfile
    with_any: [mpiexec@]
  - phrase: "hostfile parsing error"
    with_any: ["mpiexec"]
  - "Unable to convert host file entry to strlist"
  - "Can't open hostfile `{file}'"
  - "No host found in hostfile"
  - "Error parsing hostfile `{file}' line"
  - "unable to open machinefile"
  - "unable to open (or read) hostsfile"
gives_way_to: mpich/scheduler-node-list
cause: The file is missing, or uses Open MPI's `slots=` form. Hydra wants one `host` or `host:count` a line.
steps:
  - do: For "unable to open", see whether the file exists from where mpiexec runs. A relative name is looked up in that directory, so give the full path.
    run: pwd; ls -l {file}
changes:
  - by: user
    do: Correct the path and write lines such as `cn04:16`. Inside a batch job, leave the host file out; Hydra reads the allocation.
    basis: upstream
  - by: user
    when: the file was written for Open MPI
    do: Turn each `host slots=N` into `host:N`. The old file is kept with `.bak` added to its name.
    apply: sed -i.bak -E 's/\s+slots=([0-9]+).*/:\1/' {hostfile}
    basis: reproduced
    tested_on: MPICH 4.0 and MVAPICH 4.1
sources: https://github.com/pmodels/mpich/blob/main/src/pm/hydra/lib/utils/args.c
examples: "[mpiexec@cn01] HYDU_process_mfile_token (utils/args/args.c:299): token slots not supported at this time"
