title: The Maui or Moab daemon is not answering
match:
  - "no service listening at"
  - "cannot send request to server {server} (server may not be running)"
  - phrase: "cannot connect to '{host}' port"
    with_any: [showq, checkjob, maui, moab, "42559"]
symptoms:
  - showq and checkjob cannot connect but qstat works, and no Torque jobs start
  - Maui stopped and Torque jobs pile up in the queue
  - maui daemon is dead after the reboot
cause: Nothing answers on the scheduler's port (42559 by default). The daemon has stopped, or the client's configuration names the wrong host. Running jobs go on; new ones do not start.
steps:
  - do: If `qstat` still works, only the scheduler is down. Tell the administrators; queued jobs are kept.
    run: qstat -B
  - by: admin
    do: On the scheduler host, see whether it runs. If not, the end of log/maui.log or log/moab.log tells why it stopped.
    run: pgrep -a 'maui|moab'
changes:
  - by: admin
    when: the daemon is not running
    do: Start Maui (or start Moab with `systemctl start moab`).
    apply: service maui start
    basis: suggested
  - by: admin
    when: the daemon runs
    do: Make `SERVERHOST` and `SERVERPORT` in the client's maui.cfg (`SCHEDCFG` in moab.cfg) match the server's, and allow that port from the client.
    basis: upstream
sources:
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/14.5troubleshootingclients.rst
  - https://github.com/cBio/cbio-cluster/issues/69
examples: 'ERROR:    cannot send request to server head1:42559 (server may not be running)'
