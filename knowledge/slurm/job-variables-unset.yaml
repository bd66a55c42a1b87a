title: A SLURM_ variable is empty in the job
match:
  - "KeyError: 'SLURM_ARRAY_TASK_ID'"
  - "KeyError: 'SLURM_PROCID'"
  - "KeyError: 'SLURM_LOCALID'"
  - "KeyError: 'SLURM_NTASKS'"
  - "KeyError: 'SLURM_NTASKS_PER_NODE'"
  - "KeyError: 'SLURM_CPUS_PER_TASK'"
  - "KeyError: 'SLURM_JOB_ID'"
  - "KeyError: 'SLURM_JOBID'"
  - "KeyError: 'SLURM_NODELIST'"
  - "KeyError: 'SLURM_JOB_NODELIST'"
  - "KeyError: 'SLURM_GPUS_ON_NODE'"
  - "SLURM_ARRAY_TASK_ID: unbound variable"
  - "SLURM_CPUS_PER_TASK: unbound variable"
  - "SLURM_NTASKS: unbound variable"
  - "SLURM_JOB_ID: unbound variable"
  - "KeyError: 'SLURM_NODEID'"
  - "KeyError: 'SLURM_NNODES'"
  - "KeyError: 'SLURM_JOB_NUM_NODES'"
  - "KeyError: 'SLURM_STEP_NODELIST'"
  - "KeyError: 'SLURM_JOB_GPUS'"
  - "KeyError: 'SLURM_STEP_GPUS'"
  - "KeyError: 'SLURM_SUBMIT_DIR'"
  - "KeyError: 'SLURM_JOB_NAME'"
  - "KeyError: 'SLURM_ARRAY_JOB_ID'"
  - "KeyError: 'SLURM_CPUS_ON_NODE'"
  - "KeyError: 'SLURM_MEM_PER_NODE'"
  - "SLURM_PROCID: unbound variable"
  - "SLURM_LOCALID: unbound variable"
  - "SLURM_JOB_NODELIST: unbound variable"
  - "SLURM_SUBMIT_DIR: unbound variable"
  - "SLURM_GPUS_ON_NODE: unbound variable"
symptoms:
  - SLURM_CPUS_PER_TASK is empty or not set in my job
  - SLURM_ARRAY_TASK_ID is undefined when the script runs
  - SLURM_NTASKS is missing from the job environment
  - SLURM_PROCID is zero for every process
  - slurm variables expand to nothing with sbatch --wrap
  - slurm variables are unset after I ssh to the node
cause: None is set outside a job. Many are set only when the matching option was given (`--cpus-per-task`, `--ntasks`, `--array`), and per-task ones differ only under `srun`. Double quotes around `--wrap` or an unquoted here-document expand them before the job exists, and ssh sessions do not get them.
steps:
  - do: In the job, see which are set.
    run: env | grep ^SLURM_ | cut -d= -f1 | sort
changes:
  - by: user
    do: Give the option explicitly, and use single quotes to delay expansion, as in `srun bash -c 'echo $SLURM_PROCID'`. To enter a running job, use `srun --jobid={job} --overlap --pty bash`.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
examples: "KeyError: 'SLURM_PROCID'"
