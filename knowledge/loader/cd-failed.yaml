title: The script could not change directory
weight: broad
match:
  - "cd: {path}: No such file"
  - "cd: can't cd to {path}"
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
gives_way_to: [loader/windows-line-endings, slurm/*, pbs/*, gridengine/*, lsf/*, htcondor/*]
cause: A name shown as `$'...\r'` means that the script has Windows line endings. Otherwise the path is misspelt, holds an unset variable, or is not mounted on this node. The script goes on in the wrong directory, so later errors follow from this one.
steps:
  - do: "`CRLF line terminators` means Windows line endings."
    run: file {script}
  - do: Otherwise, look for the directory from inside a job.
    run: ls -ld {path}
changes:
  - by: user
    when: the name ends in `\r`
    do: Convert the script, and set your editor to save with LF endings.
    apply: sed -i 's/\r$//' {script}
    basis: suggested
  - by: user
    do: Use a full path on shared storage, and write `cd DIR || exit 1` so that the job stops there.
    basis: suggested
sources:
  - https://github.com/nesi/support-docs/blob/main/docs/Getting_Started/FAQs/Converting_From_Windows_Style_to_UNIX_Style_Line_Endings.md
  - https://github.com/EPCCed/eidf-docs/blob/main/docs/safe-haven-services/open-ondemand/files.md
examples:
  - "cd: $'/tmp\\r': No such file"
  - "run.sh: line 7: cd: /work/alice/run3: No such file or directory"
