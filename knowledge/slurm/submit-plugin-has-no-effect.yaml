title: Changes to job_submit.lua have no effect
symptoms:
  - job_submit.lua is never called when jobs are submitted
  - slurm keeps applying the old rules after I edited job_submit.lua
  - my lua submit plugin does not reject or modify any job
  - job_submit.lua should set a default partition but nothing happens
cause: The plugin is not enabled, or the script is not beside the controller's slurm.conf. If an edit breaks the script, slurmctld goes on with the last version that loaded.
steps:
  - by: admin
    do: On the controller, check the setting and the syntax, then look for `lua` in its log.
    run: scontrol show config | grep JobSubmitPlugins; luac -p /etc/slurm/job_submit.lua
changes:
  - by: admin
    do: Enable it once the script is valid; slurmctld will not start with a broken one.
    file: slurm.conf
    where: keep any other plugins
    set: JobSubmitPlugins=lua
    apply: systemctl restart slurmctld
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/html/job_submit_plugins.shtml
