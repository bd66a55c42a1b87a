entry: gridengine/queue-disabled
tested_on: Grid Engine 8.1
scenario: 1120d38defbf
remedy: 3cbac2e2d6d3
verdict: diagnosed
output: |
  Your job 1 ("job.sh") has been submitted
  job-ID  prior   name       user         state submit/start at     queue                          slots ja-task-ID
  -----------------------------------------------------------------------------------------------------------------
        1 0.50000 job.sh     alice        qw    01/02/2027 13:34:45                                    1
  ==============================================================
  job_number:                 1
  exec_file:                  job_scripts/1
  submission_time:            Sat Jan  2 13:34:45 2027
  owner:                      alice
  uid:                        2001
  group:                      alice
  gid:                        2001
  sge_o_home:                 /home/alice
  sge_o_log_name:             alice
  sge_o_path:                 /usr/local/bin:/usr/bin:/usr/sbin
  sge_o_shell:                /bin/bash
  sge_o_tz:                   UTC
  sge_o_workdir:              /home/alice
  sge_o_host:                 node01
  account:                    sge
  mail_list:                  alice@node01
  notify:                     FALSE
  job_name:                   job.sh
  jobshare:                   0
  env_list:                   TERM=NONE
  script_file:                job.sh
  binding:                    NONE
  job_type:                   NONE
  scheduling info:            queue instance "all.q@node01" dropped because it is disabled
                              All queues dropped because of overload or full
