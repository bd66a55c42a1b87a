entry: slurm/cgroup-disabled-but-used
tested_on: Slurm 24.11
scenario: 815a96dbace8
remedy: '453287239831'
verdict: diagnosed
output: |
  slurmd: CPU frequency setting not configured for this node
  slurmd: fatal: init: CgroupPlugin=disabled in cgroup.conf is not compatible with task/cgroup.
