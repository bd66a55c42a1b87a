image: trixie
version: echo HTCondor $(condor_version | grep -m1 -oE '[0-9]+\.[0-9]+' | head -n 1)
start: |
  install -d -m 700 /etc/condor/passwords.d
  install -d -o condor -g condor /run/{,lock/}condor /var/{log,spool}/condor /var/lib/condor/execute
  systemctl start condor
  await 'condor_status -af Name | grep node01 && condor_status -schedd -af Name | grep node01'
config: condor_config.local
job: condor-job
values: {job: "$(cat job.id 2> /dev/null || echo 1)"}
