title: You reached the limit on processes and threads
match:
  - "fork: retry: Resource temporarily unavailable"
  - "fork: Resource temporarily unavailable"
  - "fork: retry: No child processes"
  - "couldn't fork child process: resource temporarily unavailable"
  - fork rejected by pids controller
  - can't start new thread
  - "unable to create thread: Resource temporarily unavailable"
  - unable to create threaded lstat
  - phrase: Resource temporarily unavailable
    with_any: [os.fork, 'std::system_error', pthread_create, create thread, spawn thread, thread_resource_error, fork_exec, _execute_child, cannot fork, fork failed]
  - "unable to fork, possible reason: Resource temporarily unavailable"
  - "return code from pthread_create() is 11"
  - "creation via pthread_create() failed"
  - phrase: "thread creation failed"
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, Fatal exception, temporarily unavailable]
  - phrase: "Failed to create thread"
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, temporarily unavailable]
  - phrase: "failed to spawn thread"
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, temporarily unavailable]
  - "error while creating thread # {number}, error code: 11"
  - phrase: "The global thread pool has not been initialized"
    with_any: [temporarily unavailable, WouldBlock]
  - "failed to execute {shell}: Resource temporarily unavailable"
  - "error=11, Resource temporarily unavailable"
  - "failed to create new OS thread"
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, I failed to, we failed to, tomcat, catalina, springframework, minecraft, hudson.remoting]
gives_way_to: [runtime/openblas-threads, runtime/openmp-thread-creation, runtime/java-native-resources, slurm/*, openmpi/*]
symptoms:
  - cannot log in or start any command while my many threads are running
  - "jobs stall or cannot start subprocesses when many of mine share one node"
cause: Threads count against `ulimit -u` and the cgroup's `pids.max`. Libraries that start one for each core, and remote editors, soon fill a login node's allowance. On a compute node, `ulimit -u` counts all of your jobs there together.
steps:
  - do: "Compare your threads with the limit. If far below, check `ulimit -v`: each thread needs a stack."
    run: ps -L -u $USER | wc -l; ulimit -u
changes:
  - by: user
    do: End leftover processes, run the work in a job, and cap threads.
    apply: export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1
    basis: suggested
  - by: admin
    do: Raise `nproc` in `/etc/security/limits.d`, or `TasksMax` of the user slice or node daemon.
    basis: suggested
sources:
  - https://github.com/envmodules/modules/issues/546
  - https://github.com/JuliaLang/julia/issues/38550
  - https://github.com/alexdobin/STAR/issues/195
examples: "-bash: fork: retry: Resource temporarily unavailable"
