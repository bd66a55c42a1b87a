title: The program behind the module command is missing here
match:
  - "libexec/lmod: No such file or directory"
  - "modulecmd: No such file or directory"
  - "modulecmd.tcl: No such file or directory"
  - "modulecmd.tcl\": no such file or directory"
  - "modulecmd: command not found"
  - "libexec/lmod: {interpreter}: bad interpreter"
symptoms:
  - module avail shows different modules on the compute nodes
  - module loads on the login node but is not found in the job
cause: "The job inherited the `module` function from the submitting shell, but the program that it calls is absent from the compute node or container, or was moved by an upgrade after that shell started."
steps:
  - do: Run this on the login node and in a job. A file on the first only means that the node lacks it; on neither, that your shell predates an upgrade.
    run: ls -l $LMOD_CMD $MODULES_CMD
changes:
  - by: user
    when: "the path names a version that is gone"
    do: "Log in again, restart any old `tmux`, `screen` or Jupyter session, and resubmit. Or define the function afresh in the script with `source /etc/profile.d/modules.sh`."
    basis: suggested
  - by: admin
    do: Install Lmod (with Lua) or Environment Modules in the node image at the same path as on the login nodes, or on a shared file system.
    basis: suggested
  - by: user
    do: Meanwhile load the modules before submitting, so the job inherits their paths, and drop `module` lines from the script. Inside a container, use `apptainer exec --cleanenv`.
    basis: suggested
sources:
  - https://github.com/TACC/Lmod/issues/645
  - "https://github.com/pyiron/pyiron_atomistics/issues/1553"
examples: "environment: line 17: /opt/apps/lmod/lmod/libexec/lmod: No such file or directory"
