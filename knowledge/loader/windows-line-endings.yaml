title: The script has Windows line endings
match:
  - "slurm_script: line {line}: $'': command not found"
  - "bash^M: bad interpreter"
  - "sh^M: bad interpreter"
  - "python^M: bad interpreter"
  - "python3^M: bad interpreter"
  - "perl^M: bad interpreter"
  - phrase: "line {line}: $'': command not found"
    with_any: [".sh: line", slurm_script, mom_priv, job_scripts, bashrc]
  - "^M: bad interpreter"
  - "^M: command not found"
  - "bash: -^M: invalid option"
  - phrase: "set: pipefail"
    with_any: [invalid option name]
  - "line {line}: set: -: invalid option"
symptoms:
  - script edited on Windows will not run on the cluster
cause: Each line ends in a carriage return, which Linux takes as part of the command or interpreter name.
steps:
  - do: "`CRLF line terminators` confirms it."
    run: file {script}
changes:
  - by: user
    do: Convert the file, and set your editor to save with LF endings.
    apply: sed -i 's/\r$//' {script}
    basis: reproduced
    tested_on: glibc 2.41
sources:
  - https://github.com/nesi/support-docs/blob/main/docs/Getting_Started/FAQs/Converting_From_Windows_Style_to_UNIX_Style_Line_Endings.md
  - https://github.com/CESNET/metacentrum-user-docs/blob/main/content/docs/support/faqs.mdx
  - https://github.com/UCL-ARC/mkdocs-rc-docs/blob/master/mkdocs-project-dir/docs/Supplementary/Troubleshooting.md
examples:
  - "-bash: ./run.sh: /bin/bash^M: bad interpreter: No such file or directory"
  - "run.sh: line 2: $'\\r': command not found"
  - "./run.sh: ^M: command not found"
  - "/bin/bash: -^M: invalid option"
  - "run.sh: line 2: set: pipefail: invalid option name"
counterexamples:
  - "run.sh: line 2: R: command not found"
