config: Epilog=/etc/slurm/epilog
files: {/etc/slurm/epilog: "#!/bin/sh\n"}
paste: sleep 1; grep -i epilog /var/log/slurm/slurmd.log
values: {epilog: /etc/slurm/epilog}
