config: TaskProlog=/etc/slurm/task-prolog
files: {/etc/slurm/task-prolog: "#!/bin/bash\necho export SCRATCH=/tmp\n"}
values: {prolog: /etc/slurm/task-prolog}
