# Two execute nodes, of which the job prefers the one whose starters crash.
config: |
  NODE02 = $(STARTD)
  NODE02_ARGS = -local-name NODE02
  NODE02.STARTD_LOG = $(LOG)/StartLog.node02
  NODE02.STARTD_ADDRESS_FILE = $(LOG)/.startd_address.node02
  NODE02_ENVIRONMENT = "_condor_NETWORK_HOSTNAME=node02 _condor_EXECUTE=/var/lib/condor/execute02"
  TRUST_UID_DOMAIN = True
  DC_DAEMON_LIST = + NODE02
  NEGOTIATOR_PRE_JOB_RANK = 0
script: sleep 3
submit: |
  executable = job.sh
  rank = Machine == "node01"
  queue
files:
  # Every starter of node01 gets SIGSEGV once its job runs. Those of node02 are left alone.
  /usr/local/bin/crash-starters: |
    startd=$(pgrep -a condor_startd | awk '!/NODE02/ {print $1}')
    while sleep 0.5; do
      for starter in $(pgrep -P "$startd" condor_starter); do
        pgrep -P "$starter" job.sh && kill -SEGV "$starter"
      done
    done
root: |
  install -d -o condor /var/lib/condor/execute02
  echo 'DAEMON_LIST = $(DAEMON_LIST) NODE02' >> /etc/condor/condor_config.local
  systemctl restart condor
  await 'condor_status -af Machine | grep node01'
  await 'condor_status -af Machine | grep node02'
  bash /usr/local/bin/crash-starters > /dev/null 2>&1 &
job: PATIENCE=15 condor-job; status=$?; condor_rm alice; sleep 3; exit $status
paste: grep -m1 -B6 -A3 'died on signal' /var/log/condor/StartLog
change: requirements
