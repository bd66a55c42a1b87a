config: Prolog=/etc/slurm/prolog
files: {/etc/slurm/prolog: "#!/bin/sh\n"}
paste: grep -i prolog /var/log/slurm/slurmd.log
change: RESUME
values: {prolog: /etc/slurm/prolog}
