title: The node's temporary directory is full or unusable
weight: broad
match:
  - cannot create temp file for here-document
  - No usable temporary directory found in
  - cannot create 'R_TempDir'
  - "/tmp/{name}: No space left on device"
  - "No space left on device: '/tmp"
  - /tmp/{name} (No space left on device)
  - "failed to create directory via template"
  - "failed to create file via template"
  - "sort: cannot create temporary file in"
  - "Insufficient space for shared memory file"
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
gives_way_to: [slurm/*, htcondor/*, python/*, apptainer/*, openmpi/*]
symptoms:
  - tmp is full on the compute node
  - jobs leave files in /tmp and fill the node's disk
  - sort or my pipeline runs out of temporary space on the node
  - GATK, Picard or samtools fills up /tmp and then dies
cause: "`/tmp` is small, shared between jobs and often in memory. `TMPDIR` may also name a directory that this node lacks."
steps:
  - do: On that node, check that it exists and has room.
    run: df -h ${TMPDIR:-/tmp}; df -i ${TMPDIR:-/tmp}
changes:
  - by: user
    do: Create a directory on scratch and use it. Java needs `-Djava.io.tmpdir=$TMPDIR` too.
    file: job script
    set: export TMPDIR={scratch_directory}
    basis: suggested
  - by: admin
    do: Clear what ended jobs left, and give each job a private `/tmp` (Slurm's `job_container/tmpfs`).
    basis: suggested
sources:
  - https://github.com/jyyulab/SJARACNe/issues/42
  - https://github.com/nesi/support-docs/blob/main/docs/Software/Available_Applications/GATK.md
  - https://github.com/coreutils/coreutils/blob/master/src/mktemp.c
examples: "bash: cannot create temp file for here-document: No space left on device"
