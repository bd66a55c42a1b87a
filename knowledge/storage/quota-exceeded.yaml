title: A disk quota is used up
weight: broad
match:
  - Disk quota exceeded
  - "operation {operation} to node {nid} failed: rc = -122"
  - "Unexpected error while saving file: {detail...} disk I/O error"
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, session key, keyring]
gives_way_to: [slurm/*, htcondor/*, python/*, apptainer/*]
symptoms:
  - my home directory is over quota
  - deleted files but still over disk quota
  - cannot write files although under my quota
  - du shows much less than the quota says I use
  - conda and pip caches filled my home directory
  - cannot create files, I hit the inode or file count limit
  - cannot create files in scratch after unpacking a dataset, far below my terabytes
  - cannot save anything or start OnDemand since my home hit its limit
cause: You, your group or the project reached a limit on space or on the number of files. Hidden caches and conda environments are the usual reason in home.
steps:
  - do: Look for `*` beside blocks or files. Use `lfs quota -h -u $USER PATH` on Lustre and `mmlsquota` on GPFS, and check the group's too.
    run: quota -s
  - do: Find what is large, hidden directories included; `--inodes` counts files.
    run: du -xh --max-depth=1 ~ | sort -h | tail
changes:
  - by: user
    do: Delete or move data, pack small files into archives, and clear caches.
    apply:
      - conda clean --all
      - pip cache purge
    basis: suggested
  - by: user
    do: Give files the project's group with `chgrp`, so that they count against its quota.
    when: only your personal group is over its limit
    basis: suggested
  - by: user
    when: "the path is a cache in home"
    do: "Move it to project or scratch space with `APPTAINER_CACHEDIR`, `CONDA_PKGS_DIRS`, `HF_HOME` or `XDG_CACHE_HOME`."
    basis: suggested
sources:
  - https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/faq/disk-quota-exceeded.md
  - https://github.com/eth-cscs/cscs-docs/blob/main/docs/access/jupyterlab.md
examples:
  - "cp: cannot create regular file '/home/alice/out.dat': Disk quota exceeded"
  - "Unexpected error while saving file: notes.ipynb disk I/O error"
