root: |
  systemctl stop condor
  printf 'SLOT_TYPE_1 = cpus=2\nNUM_SLOTS_TYPE_1 = 4\n' >> /etc/condor/condor_config.local
  systemctl start condor || true
job: await 10 'condor_status -af Name | grep node01'
paste: tail -n 20 /var/log/condor/StartLog
