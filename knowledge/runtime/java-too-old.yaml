title: The job's Java is older than the program needs
match:
  - phrase: "UnsupportedClassVersionError"
    with_any: [slurm, sbatch, qsub, module load, nextflow, snakemake, gatk, picard, snpeff, broadinstitute, hpc]
  - phrase: "Cannot find Java or it's a wrong version"
    with_any: [nextflow, NXF_, make sure that Java]
cause: The node's default Java is older than the one that the program was built for. Class file version 55 needs Java 11, 61 needs 17, and 65 needs 21.
steps:
  - do: See which one the job gets.
    run: java -version
changes:
  - by: user
    do: Add a `module load` of a newer Java to the job, and unset an old `JAVA_HOME`.
    basis: suggested
sources: https://github.com/nesi/support-docs/blob/main/docs/Software/Available_Applications/Java.md
examples: "java.lang.UnsupportedClassVersionError: picard/cmdline/PicardCommandLine has been compiled by a more recent version of the Java Runtime"
