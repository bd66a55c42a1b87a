root: |
  systemctl stop condor
  sed -i '/ROLE: Submit/d' /etc/condor/config.d/50-lab
  systemctl start condor
job: await 5 condor_q
