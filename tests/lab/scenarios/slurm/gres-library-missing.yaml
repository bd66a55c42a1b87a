files: {/etc/slurm/gres.conf: "AutoDetect=nvml\n"}
root: |
  sed -i '1i GresTypes=gpu' /etc/slurm/slurm.conf
  systemctl restart slurmctld
job: systemctl restart slurmd && journalctl -u slurmd
by: root
values: {gpu_nodes: "gpu[01-04]"}
