files:
  /root/busy: |
    kill -STOP $controller
    (sleep 8; kill -CONT $controller) &
    runuser -u alice squeue
    status=$?
    wait
    exit $status
job: controller=$(pgrep -x slurmctld | head -n 1) bash /root/busy
by: root
