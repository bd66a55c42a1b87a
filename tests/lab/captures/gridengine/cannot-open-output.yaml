entry: gridengine/cannot-open-output
tested_on: Grid Engine 8.1
scenario: 4a895e5629a7
remedy: 62a4b361c6a1
verdict: diagnosed
output: |
  Your job 1 ("job.sh") has been submitted
  job-ID  prior   name       user         state submit/start at     queue                          slots ja-task-ID
  -----------------------------------------------------------------------------------------------------------------
        1 0.50000 job.sh     alice        Eqw   01/02/2027 13:33:59                                    1
  ==============================================================
  job_number:                 1
  exec_file:                  job_scripts/1
  submission_time:            Sat Jan  2 13:33:59 2027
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
  stdout_path_list:           NONE:NONE:logs/job.out
  jobshare:                   0
  env_list:                   TERM=NONE
  script_file:                job.sh
  binding:                    NONE
  job_type:                   NONE
  error reason          1:      01/02/2027 13:34:00 [2001:970]: error: can't open output file "/home/alice/logs/job.out": No such file or directory
  scheduling info:            Job is in error state
