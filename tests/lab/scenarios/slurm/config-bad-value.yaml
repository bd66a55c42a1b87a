root: sed -i s/CR_Core_Memory/CR_Cores/ /etc/slurm/slurm.conf
job: slurm-restart
by: root
change: none
