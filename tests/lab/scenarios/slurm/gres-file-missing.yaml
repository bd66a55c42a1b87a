root: |
  sed -i 's/CPUs=2/CPUs=2 Gres=gpu:2/; 1i GresTypes=gpu' /etc/slurm/slurm.conf
  ln /dev/gpu0 /dev/nvidia0; ln /dev/gpu1 /dev/nvidia1
  systemctl restart slurmctld slurmd
job: slurm-job --gres=gpu:1 job.sh
paste: journalctl -u slurmd
values: {last: "1"}
