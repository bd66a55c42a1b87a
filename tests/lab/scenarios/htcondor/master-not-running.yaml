root: systemctl stop condor
by: root
job: condor_reconfig
