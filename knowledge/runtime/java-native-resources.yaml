title: Java ran out of threads or native memory
match:
  - "Cannot create GC thread. Out of system resources"
  - "Cannot create worker GC thread"
  - phrase: "insufficient memory for the Java Runtime Environment to continue"
    with_any: [slurm, sbatch, qsub, bsub, nextflow, snakemake, gatk, picard, login node, hpc, scratch]
  - phrase: "unable to create {new} native thread"
    with_any: [slurm, sbatch, qsub, bsub, nextflow, snakemake, gatk, picard, login node, hpc]
cause: Each Java process sizes its threads and heap for the whole node, so a few of them reach your limit on processes or memory.
steps:
  - do: See both limits where it fails.
    run: ulimit -u -v
changes:
  - by: user
    do: Tell Java its share, and leave room in the job beyond `-Xmx`.
    file: job script
    add: export JAVA_TOOL_OPTIONS="-XX:ActiveProcessorCount=2 -Xmx{size}"
    values: {size: the heap for each Java process such as 4g}
    basis: suggested
sources: https://github.com/crotwell/TauP/issues/44
examples: "# Cannot create GC thread. Out of system resources."
