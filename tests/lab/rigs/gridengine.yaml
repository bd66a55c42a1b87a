image: bookworm
version: echo Grid Engine $(dpkg-query -W gridengine-master | grep -oE '[0-9]+\.[0-9]+' | head -n 1)
start: |
  export SGE_ROOT=/var/lib/gridengine
  install -d -o sgeadmin /run/gridengine
  echo node01 > $SGE_ROOT/default/common/act_qmaster
  /usr/lib/gridengine/sge_qmaster
  await 'qconf -as node01'
  qconf -sq | sed -E 's/^(qname) .*/\1 all.q/; s/^(hostlist) .*/\1 node01/; s/^(slots) .*/\1 2/
    s/^(load_thresholds|pe_list) .*/\1 NONE/; s,^(shell) .*,\1 /bin/bash,' > /tmp/queue
  qconf -Aq /tmp/queue
  qconf -ssconf | sed -E 's/^(schedule_interval) .*/\1 0:0:1/; s/^(schedd_job_info) .*/\1 true/' > /tmp/scheduler
  qconf -Msconf /tmp/scheduler
  EDITOR="sed -i '/^load_report_time/s/ .*/ 0:0:2/'" qconf -mconf || true
  /usr/lib/gridengine/sge_execd
  await 'qselect -qs u; qstat -f | grep all.q | grep -v -e -NA-'
# qmod exits with 1 even when it has cleared an error, so its words must decide.
login: |
  export SGE_ROOT=/var/lib/gridengine
  qmod() { command qmod "$@" 2>&1 | grep -e cleared -e changed; }
job: sge-job
values: {job: "$(cat job.id 2> /dev/null || echo 1)", queue: all.q}
