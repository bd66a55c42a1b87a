title: The job used more cores than it requested
match:
  - "CPU usage exceeded request_cpus"
cause: The node holds jobs whose load passes their `request_cpus`. Thread pools that size themselves to the whole machine are the usual reason.
steps:
  - do: Compare use and request.
    run: condor_q {job} -af CpusUsage RequestCpus
changes:
  - by: user
    do: Request the cores that the program uses, or set its own thread or process count to the request.
    file: submit file
    set: request_cpus = {cores}
    values: {cores: the number of threads that the program runs}
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/param_info.in
examples:
  - "Error from slot1_3@cn04: CPU usage exceeded request_cpus"
