rig: slurm
script: samtools
user: mkdir -p tools/bin; cp /usr/bin/true tools/bin/samtools
values: {directory: /home/alice/tools/bin}
